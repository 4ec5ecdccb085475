sharklab_library(problems
  SOURCES assemble.cc baby.cc finding_names.cc text_inputs.cc helper_set.cc overrides.cc package_tests.cc problems.cc teen.cc
          drafting.cc functions.cc new_folder.cc checkers/value_checker.cc
          packages/companion.cc packages/loose_samples.cc packages/working_folder.cc
          packages/domjudge.cc packages/kattis.cc packages/kattis_data.cc
          packages/kattis_programs.cc packages/kattis_submissions.cc packages/library.cc
          packages/library_checker.cc packages/named_files.cc packages/package.cc
          packages/polygon.cc packages/settings.cc
          checkers/number_checker.cc checkers/program_checker.cc checkers/token_checker.cc
  USES sharklab_draft sharklab_explain)
target_link_libraries(sharklab_problems PRIVATE
  ${YAML_CPP_LIBRARIES} tomlplusplus::tomlplusplus pugixml::pugixml nlohmann_json::nlohmann_json)
sharklab_embed(problems
  kCellHeader ../boards/cell.h
  kBabyTypes ../boards/baby/types.h
  kTeenTypes ../boards/teen/types.h
  kBabyVariant variants/baby.h
  kTeenVariant variants/teen.h
  kVariantMain variants/main.h)
sharklab_tests(problems
  SOURCES diagnosis_test.cc solvers_test.cc checkers/token_checker_test.cc checkers/value_checker_test.cc
          packages/loose_samples_test.cc packages/kattis_test.cc packages/library_checker_test.cc packages/library_test.cc
          packages/named_files_test.cc packages/polygon_test.cc packages/settings_test.cc
  USES sharklab_problems)
# GCC 12 raises this falsely where a Problem is made with designated initialisers.
target_compile_options(sharklab_problems PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
