sharklab_library(cli
  SOURCES arguments.cc bench.cc commands.cc compare.cc flags.cc gen.cc help.cc hunt.cc list.cc
          mistakes.cc report_file.cc requests.cc solve.cc stress.cc test.cc watch.cc
          audit.cc init.cc listener.cc receive.cc settings.cc stress_programs.cc stress_run.cc
  USES sharklab_report sharklab_problems Boost::program_options PkgConfig::httplib)

add_executable(sharklab main.cc)
target_link_libraries(sharklab PRIVATE sharklab_cli)
set_target_properties(sharklab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(sharklab_manual manual_main.cc)
target_link_libraries(sharklab_manual PRIVATE sharklab_cli)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/sharklab.1 ${PROJECT_BINARY_DIR}/sharklab.bash
  COMMAND sharklab_manual man ${PROJECT_BINARY_DIR}/sharklab.1
  COMMAND sharklab_manual bash ${PROJECT_BINARY_DIR}/sharklab.bash
  DEPENDS sharklab_manual
  VERBATIM)
add_custom_target(manual ALL
  DEPENDS ${PROJECT_BINARY_DIR}/sharklab.1 ${PROJECT_BINARY_DIR}/sharklab.bash)
# So that `cmake --install` works after any build of the program.
add_dependencies(sharklab manual sharklab-gbench)

# For scripts/results alone.
set(slowed _ZN8sharklab4baby15SolveByLevelBfsERKNS0_5BoardE)
add_executable(slowed_sharklab EXCLUDE_FROM_ALL main.cc ../bench/calibration/slowed_level_bfs.cc)
target_link_libraries(slowed_sharklab PRIVATE sharklab_cli)
target_compile_definitions(slowed_sharklab PRIVATE SHARKLAB_SLOWED="${slowed}")
target_link_options(slowed_sharklab PRIVATE -Wl,--wrap=${slowed})
set_target_properties(slowed_sharklab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
