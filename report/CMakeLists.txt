sharklab_library(report
  SOURCES bench_json.cc bench_text.cc excerpts.cc hunt_report.cc listing.cc stress_json.cc stress_text.cc
          table.cc terminal.cc test_report.cc
  USES sharklab_stress sharklab_bench nlohmann_json::nlohmann_json)
sharklab_tests(report SOURCES table_test.cc USES sharklab_report)
