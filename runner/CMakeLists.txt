# Never sanitized: its own memory is the floor of every measurement.
add_executable(launcher launcher/launcher.cc launcher/process_tree.cc)
target_link_libraries(launcher PRIVATE sharklab_warnings)
target_link_options(launcher PRIVATE -s -Wl,--as-needed -Wl,--gc-sections -static-libgcc)
target_compile_options(launcher PRIVATE -fno-exceptions)

sharklab_library(runner
  SOURCES cache.cc cold_runner.cc ending.cc fleet.cc process.cc
          compile/builder.cc compile/hints.cc compile/java_source.cc compile/languages.cc
          compile/local_files.cc compile/source_text.cc compile/toolchain.cc
          warm/confirmed_runner.cc warm/warm_host.cc
  USES sharklab_base)
sharklab_embed(runner kLauncher launcher)
sharklab_embed(runner kNativeHost hosts/host.c)
sharklab_embed(runner kPythonHost hosts/host.py)
sharklab_embed(runner kJavaHost hosts/SharklabHost.java)
sharklab_tests(runner
  SOURCES compile/java_source_test.cc compile/local_files_test.cc warm/confirmed_runner_test.cc
          warm/java_host_test.cc warm/native_host_test.cc warm/python_host_test.cc
  USES sharklab_runner)
if(SHARKLAB_TESTS)
  target_compile_definitions(runner_tests PRIVATE SHARKLAB_BINARY_DIR="${PROJECT_BINARY_DIR}")
endif()
