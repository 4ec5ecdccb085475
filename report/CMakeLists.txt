sharklab_library(report
  SOURCES bench_json.cc bench_page.cc bench_tables.cc bench_text.cc bench_words.cc detection_report.cc
          charts.cc comparison_report.cc diagnosis_text.cc excerpts.cc hunt_report.cc listing.cc
          page.cc replay_page.cc replay_text.cc stress_json.cc stress_text.cc table.cc terminal.cc
          test_report.cc audit_report.cc coverage_text.cc notes_text.cc fix_text.cc profile_text.cc
          folder_report.cc programs_report.cc trace_page.cc trace_text.cc
  USES sharklab_problems sharklab_bench nlohmann_json::nlohmann_json)
sharklab_embed(report
  kChartStyle pages/chart.css
  kInputDrawer pages/drawings.html
  kTracePlayer pages/trace.html
  kPageStyle pages/page.css
  kReplayPlayer pages/replay.html)
sharklab_tests(report SOURCES bench_report_test.cc table_test.cc USES sharklab_report)
