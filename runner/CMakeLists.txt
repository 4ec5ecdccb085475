# Never sanitized: its own memory is the floor of every measurement.
add_executable(launcher process/launcher.cc process/process_tree.cc)
target_link_libraries(launcher PRIVATE sharklab_warnings)
target_link_options(launcher PRIVATE -s -Wl,--as-needed -Wl,--gc-sections -static-libgcc)
target_compile_options(launcher PRIVATE -fno-exceptions)

sharklab_library(runner
  SOURCES cold_executor.cc ending.cc file_watch.cc helper.cc interaction.cc judgement.cc machine.cc subject.cc variant.cc
          cold_run.cc adapters/short_helpers.cc
          adapters/calls.cc adapters/native_mains.cc adapters/untyped_mains.cc
          process/dialogue.cc
          process/process.cc process/process_tree.cc
          build/cache_space.cc
          build/builder.cc build/cache.cc build/dependencies.cc build/local_files.cc
          build/source_build.cc build/source_text.cc build/toolchain.cc
          build/dialects.cc
          build/flag_paths.cc build/precompiled.cc
          build/user_source.cc
          probes/assembly.cc probes/program_probe.cc probes/report.cc
          samplers/program_sampler.cc samplers/report.cc
          tracers/braces.cc tracers/report.cc
          twins/infinity.cc twins/literals.cc twins/wide_c.cc
          languages/choice.cc
          hosts/warm_executor.cc hosts/warm_host.cc
          languages/c.cc languages/c_hints.cc languages/java.cc languages/java_source.cc
          languages/javascript.cc languages/language.cc languages/python.cc languages/rust.cc
          languages/csharp.cc languages/go.cc languages/ruby.cc
  USES sharklab_core sharklab_syntax)
sharklab_embed(runner
  kLauncher launcher
  kProtocol hosts/protocol.h
  kNativeHost hosts/host.c
  kPythonHost hosts/host.py
  kJavaScriptHost hosts/host.js
  kJavaHost hosts/SharklabHost.java
  kNativeProbe probes/probe.c
  kPythonInstrumenter probes/instrument.py
  kPythonProbe probes/sharklab_probe.py
  kJavaScriptInstrumenter probes/instrument.js
  kJavaScriptProbe probes/probe.js
  kNativeSampler samplers/sampler.c
  kPythonSampler samplers/sharklab_sampler.py
  kJavaScriptSampler samplers/sampler.js
  kJavaSampler samplers/SharklabSampler.java
  kShortHelperMain adapters/short_helpers.py
  kCCaller adapters/callers/sharklab_call.h
  kCppCaller adapters/callers/sharklab_call_cpp.h
  kPythonCaller adapters/callers/sharklab_call.py
  kJavaScriptCaller adapters/callers/call.js
  kJavaCaller adapters/callers/SharklabCall.java
  kJavaListNode adapters/callers/ListNode.java
  kJavaTreeNode adapters/callers/TreeNode.java
  kJavaPair adapters/callers/Pair.java
  kNativeTracer tracers/sharklab_tracer.h
  kCppTracer tracers/sharklab_tracer_cpp.h
  kPythonTracer tracers/sharklab_tracer.py
  kJavaScriptTracer tracers/tracer.js
  kJavaTracer java_tools/sharklab/Tracer.java
  kJavaDraft java_tools/Draft.java
  kJavaSourceEditor java_tools/SourceEditor.java
  kJavaInstrumenter java_tools/Instrument.java
  kJavaWidener java_tools/Widen.java
  kJavaProbe java_tools/sharklab/Probe.java
  kJavaProbeThreads java_tools/sharklab/Threads.java
  kJavaWide java_tools/sharklab/Wide.java)
sharklab_tests(runner
  SOURCES languages/java_source_test.cc build/local_files_test.cc hosts/warm_executor_test.cc
          build/builder_test.cc
          build/dialects_test.cc
          hosts/java_host_test.cc hosts/native_host_test.cc hosts/python_host_test.cc
          hosts/javascript_host_test.cc hosts/protocol_test.cc build/dependencies_test.cc
          build/cache_space_test.cc probes/probe_test.cc samplers/sampler_test.cc twins/twins_test.cc
          tracers/tracer_test.cc
  USES sharklab_runner)
