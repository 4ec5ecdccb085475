sharklab_tests(end_to_end
  SOURCES workspace.cc bench_test.cc commands_test.cc custom_test.cc diagnosis_test.cc
          examples_test.cc findings_test.cc format1_test.cc hunt_test.cc install_test.cc
          replay_test.cc search_test.cc shards_test.cc source_files_test.cc verdicts_test.cc
          builds_test.cc watch_test.cc machine_test.cc stale_test.cc warm_test.cc case_files_test.cc
          specs_test.cc packages_test.cc interactive_test.cc languages_test.cc fix_test.cc
          manual_test.cc evidence_test.cc judges_test.cc slowness_test.cc trace_test.cc
          functions_test.cc short_form_test.cc receive_test.cc several_programs_test.cc
  USES sharklab_base nlohmann_json::nlohmann_json)
if(SHARKLAB_TESTS)
  string(REPLACE "," "" sanitizers "${SHARKLAB_SANITIZE}")
  add_dependencies(end_to_end_tests sharklab)
  target_compile_definitions(end_to_end_tests PRIVATE
    SHARKLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    SHARKLAB_SANITIZED=$<BOOL:${sanitizers}>)
endif()
