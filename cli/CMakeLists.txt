sharklab_library(cli
  SOURCES arguments.cc bench.cc bench_entries.cc bench_plan.cc case_paths.cc commands.cc compare.cc
          custom_problem.cc flags.cc gen.cc help.cc hunt.cc list.cc mistakes.cc problems.cc
          programs.cc report_file.cc solve.cc stress.cc test.cc values.cc
  USES sharklab_report Boost::program_options)
sharklab_tests(cli SOURCES values_test.cc USES sharklab_cli)

add_executable(sharklab main.cc)
target_link_libraries(sharklab PRIVATE sharklab_cli)
set_target_properties(sharklab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
