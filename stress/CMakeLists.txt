sharklab_library(stress
  SOURCES annealer.cc audit.cc case_loop.cc fault_finder.cc finding_files.cc first_failure.cc
          generate.cc hunt.cc line_up.cc minimize.cc one_test.cc reruns.cc samples.cc sanitizer_pass.cc
          schedule.cc shrink.cc solve.cc stress.cc surprises.cc tally.cc test.cc verify.cc
          corpus.cc guidance.cc guided_search.cc second_look.cc twin_pass.cc watched_program.cc
  USES sharklab_profile)
sharklab_tests(stress
  SOURCES guidance_test.cc twin_pass_test.cc
          audit_test.cc distinct_count_test.cc finding_files_test.cc first_failure_test.cc
          hunt_test.cc line_up_test.cc schedule_test.cc shrink_test.cc stress_test.cc
  USES sharklab_stress)
