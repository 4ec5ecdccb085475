sharklab_library(draft
  SOURCES bounding.cc draft.cc spec_writer.cc stated_facts.cc
          calls/arguments.cc calls/call_draft.cc calls/examples.cc calls/names.cc
          layout/choice.cc layout/columns.cc layout/kinds.cc layout/layout.cc layout/search.cc
          layout/steps.cc
          statement/chains.cc statement/formula.cc statement/html.cc statement/marks.cc
          statement/phrases.cc statement/placing.cc statement/plain_text.cc statement/statement.cc
          values/facts.cc values/graphs.cc values/numbers.cc values/orders.cc values/texts.cc
  USES sharklab_generators sharklab_syntax)
target_link_libraries(sharklab_draft PRIVATE PkgConfig::gumbo)
sharklab_tests(draft SOURCES calls/call_draft_test.cc draft_test.cc statement_test.cc USES sharklab_draft)
if(SHARKLAB_FUZZ)
  add_executable(draft_fuzzer draft_fuzzer.cc)
  target_link_libraries(draft_fuzzer PRIVATE sharklab_draft)
  target_link_options(draft_fuzzer PRIVATE -fsanitize=fuzzer)
else()
  # Compiled in every build, so that it cannot rot.
  sharklab_library(draft_fuzzer SOURCES draft_fuzzer.cc USES sharklab_draft)
endif()
