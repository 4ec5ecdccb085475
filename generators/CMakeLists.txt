sharklab_library(generators
  SOURCES baby/catalog.cc baby/corridors.cc baby/enumerate.cc baby/extremes.cc baby/objectives.cc
          baby/painting.cc baby/records.cc baby/scattered.cc baby/suite.cc baby/ties.cc
          baby/worst.cc
          teen/catalog.cc teen/extremes.cc teen/families.cc teen/objectives.cc teen/records.cc
          teen/suite.cc
          text/generator_calls.cc text/generator_search.cc text/text_domain.cc
          text/many_tests.cc text/text_mutation.cc text/text_steps.cc text/validators.cc
          choices/alphabet.cc choices/bound_fit.cc choices/footholds.cc choices/learning.cc
          choices/prober.cc choices/reach.cc choices/repairs.cc validator/literals.cc
          choices/trades.cc spec/spans.cc
          choices/counted.cc choices/explorer.cc choices/searches.cc choices/simpler.cc
          choices/scaling.cc choices/workloads.cc
          choices/survey.cc validator/backwards.cc
          choices/classic_graphs.cc choices/classic_lists.cc choices/classics.cc choices/killers.cc
          choices/mutations.cc text/text_mutator.cc
          spec/analysis.cc spec/arrange.cc spec/evaluate.cc spec/expression_parser.cc spec/graphs.cc
          spec/interpreter.cc spec/parts.cc spec/item_parser.cc spec/items.cc spec/lexer.cc spec/parser.cc
          spec/binary_trees.cc spec/call_parser.cc spec/call_reader.cc spec/call_writer.cc
          spec/scope.cc spec/spec.cc spec/tape.cc
  USES sharklab_runner sharklab_naive sharklab_solvers)
sharklab_embed(generators
  kTestlib validator/testlib.h
  kTestlibText validator/testlib_text.h
  kValidatorProcess validator/process.h
  kValidatorInput validator/input.h
  kNumberForms validator/numbers.h
  kDecimals validator/decimals.h
  kLimits choices/limits.h
  kPattern validator/pattern.h
  kChooser choices/chooser.h
  kScales choices/scales.h
  kScript choices/script.h
  kRandom ../base/random.h)
sharklab_tests(generators
  SOURCES board_stream_test.cc extremes_test.cc baby/families_test.cc teen/families_test.cc
          choices/classics_test.cc text/text_mutator_test.cc
          text/many_tests_test.cc text/text_test.cc spec/calls_test.cc spec/spec_test.cc spec/evaluate_test.cc
          choices/chooser_test.cc choices/counted_test.cc choices/explorer_test.cc
          choices/simpler_test.cc choices/survey_test.cc
          choices/scales_test.cc choices/scaling_test.cc choices/trades_test.cc spec/spans_test.cc
          validator/learning_test.cc validator/literals_test.cc
          validator/backwards_test.cc validator/input_test.cc validator/pattern_test.cc
          validator/testlib_test.cc
  USES sharklab_generators)
if(SHARKLAB_TESTS)
  target_compile_definitions(generators_tests PRIVATE SHARKLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endif()
if(SHARKLAB_FUZZ)
  add_executable(spec_fuzzer spec/spec_fuzzer.cc)
  target_link_libraries(spec_fuzzer PRIVATE sharklab_generators)
  target_link_options(spec_fuzzer PRIVATE -fsanitize=fuzzer)
else()
  # Compiled in every build, so that it cannot rot.
  sharklab_library(spec_fuzzer SOURCES spec/spec_fuzzer.cc USES sharklab_generators)
endif()
