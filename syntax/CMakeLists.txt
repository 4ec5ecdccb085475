sharklab_library(syntax
  SOURCES brace_outline.cc changes.cc declarations.cc expressions.cc grammar.cc outline.cc reads.cc tokens.cc
          types.cc signatures/entries.cc signatures/javascript.cc signatures/python.cc
          signatures/scanning.cc signatures/typed.cc signatures/value_types.cc
  USES sharklab_base)
sharklab_tests(syntax SOURCES changes_test.cc outline_test.cc reads_test.cc signatures/signature_test.cc tokens_test.cc USES sharklab_syntax)
if(SHARKLAB_FUZZ)
  add_executable(syntax_fuzzer syntax_fuzzer.cc)
  target_link_libraries(syntax_fuzzer PRIVATE sharklab_syntax)
  target_link_options(syntax_fuzzer PRIVATE -fsanitize=fuzzer)
else()
  # Compiled in every build, so that it cannot rot.
  sharklab_library(syntax_fuzzer SOURCES syntax_fuzzer.cc USES sharklab_syntax)
endif()
