sharklab_library(explain
  SOURCES detection_rates.cc diagnose.cc diagnose_program.cc explain.cc fit.cc traits.cc
          baby/mistakes.cc baby/simulator.cc teen/mistakes.cc teen/simulator.cc extra_text.cc
          patterns.cc trace.cc
          fix/candidates.cc fix/clues.cc fix/cures.cc fix/edit_check.cc fix/edit_trials.cc
          fix/fix_search.cc fix/fixes.cc fix/known_cases.cc fix/line_coverage.cc fix/patch.cc
          fix/schemata.cc fix/screening.cc fix/suspects.cc
          fix/edits/conditions.cc fix/edits/edit_list.cc fix/edits/editor.cc fix/edits/flow.cc
          fix/edits/kinds.cc fix/edits/missing.cc fix/edits/numbers.cc fix/edits/operators.cc
          fix/edits/parts.cc fix/edits/phrases.cc fix/edits/results.cc fix/edits/statements.cc
          fix/edits/texts.cc fix/edits/variables.cc fix/edits/widenings.cc
          fix/phrasebooks/c.cc fix/phrasebooks/java.cc fix/phrasebooks/javascript.cc
          fix/phrasebooks/python.cc fix/phrasebooks/python_outline.cc fix/phrasebooks/shared.cc
  USES sharklab_stress sharklab_generators Boost::headers ZLIB::ZLIB)
sharklab_embed(explain
  kNativeHarness fix/harness/native.c
  kJavaHarness fix/harness/SharklabHarness.java
  kJavaScriptHarness fix/harness/harness.js
  kJavaScriptReadGuard fix/harness/read_guard.js
  kJavaScriptSieve fix/harness/sieve.js
  kPythonHarness fix/harness/harness.py
  kPythonOutline fix/harness/outline.py)
sharklab_tests(explain
  SOURCES patterns_test.cc trace_test.cc fix/clues_test.cc fix/cures_test.cc fix/patch_test.cc
          fix/fix_search_test.cc fix/screening_test.cc fix/suspects_test.cc
          fix/edits/edit_list_test.cc fix/edits/kinds_test.cc
  USES sharklab_explain)
