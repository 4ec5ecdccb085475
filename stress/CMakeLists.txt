sharklab_library(stress
  SOURCES annealer.cc audit.cc case_loop.cc confirm.cc finding_files.cc first_failure.cc
          generate.cc hunt.cc minimize.cc oracle.cc sanitizer_pass.cc schedule.cc shrink.cc solve.cc
          stress.cc test.cc verify.cc
  USES sharklab_core)
sharklab_tests(stress
  SOURCES finding_files_test.cc first_failure_test.cc hunt_test.cc schedule_test.cc shrink_test.cc
          stress_test.cc
  USES sharklab_stress)
