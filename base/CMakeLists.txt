sharklab_library(base
  SOURCES clock.cc encoding.cc files.cc interrupt.cc json_values.cc names.cc text.cc workers.cc
  USES fmt::fmt Threads::Threads nlohmann_json::nlohmann_json)
sharklab_tests(base
  SOURCES background_test.cc
          clock_test.cc encoding_test.cc files_test.cc json_values_test.cc names_test.cc random_test.cc text_test.cc workers_test.cc
  USES sharklab_base)
