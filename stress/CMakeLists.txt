sharklab_library(stress
  SOURCES case_files.cc first_failure.cc judge.cc minimize.cc one_number.cc stress_program.cc
          time_score.cc
          baby/mistakes.cc baby/simulator.cc teen/mistakes.cc teen/simulator.cc
          custom/checker.cc custom/custom_cases.cc custom/generator_calls.cc custom/helper.cc
          custom/output_match.cc custom/text_steps.cc
          diagnosis/catch_rates.cc diagnosis/diagnose.cc diagnosis/diagnose_program.cc
          diagnosis/fit.cc diagnosis/traits.cc
  USES sharklab_generators sharklab_runner)
sharklab_tests(stress
  SOURCES case_files_test.cc first_failure_test.cc shrink_test.cc solvers_test.cc
          custom/custom_test.cc diagnosis/diagnose_test.cc
  USES sharklab_stress)
