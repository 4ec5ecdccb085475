#pragma once

#include <span>
#include <string>
#include <vector>

#include "bench/comparison.h"
#include "core/problem.h"
#include "explain/detection_rates.h"
#include "explain/explain.h"
#include "explain/fix/fixes.h"
#include "explain/trace.h"
#include "report/notes_text.h"
#include "report/terminal.h"
#include "stress/audit.h"
#include "stress/hunt.h"
#include "stress/result.h"
#include "stress/test.h"

// Each command's result as text and as JSON. Those of bench are in bench_report.h.
namespace sharklab {

std::string TestText(const TestResult& result, const std::optional<Trace>& trace,
                     const Style& style);
std::string TestJson(const TestResult& result, const std::optional<Trace>& trace);

std::string AuditText(const AuditResult& result, const Style& style);
std::string AuditJson(const AuditResult& result);
std::string AuditPage(const AuditResult& result);

struct StressReport {
  StressResult result;
  Explanation explanation;
  std::string replay;  // a command that shows the failure again
  bool can_fix = false;
  std::optional<FixResult> fixes;
  std::optional<Trace> trace;
  bool trace_is_short = false;   // as it is when nobody has asked for it
  std::vector<InputPart> parts;  // of the finding, for a page
  // If the finding is of extra text, the run that looked past it.
  std::shared_ptr<const StressReport> past_extra_text;
  std::string draft;                // the spec, if it was drafted for this run
  bool draft_lacks_bounds = false;  // no statement gave any
  // After a pass: a failure on an input that goes further than the draft, and may well be illegal.
  std::optional<Finding> beyond_draft;
};

// Notes are left out of the text; they go to stderr.
std::string StressText(const StressReport& report, const Style& style);
std::string FixesText(const std::string& program, const FixResult& result, const Style& style);
// Why the line is suspected, in a clause.
std::string SuspicionText(const SuspectLine& suspect);
// A sentence for each.
std::vector<std::string> PatternTexts(const Patterns& patterns);
// For a finding that has one.
std::string ReferenceWarningText(const Finding& finding);
// A failure as it is first seen, while it is still to be shrunk.
std::string FirstSightText(const Finding& finding);
std::string DraftText(const std::string& spec);
std::string StressJson(const StressReport& report);

std::string HuntText(const HuntResult& result, const Style& style);
std::string HuntJson(const HuntResult& result);

std::string ComparisonText(const Comparison& comparison, const Style& style);
std::string ComparisonJson(const Comparison& comparison);

struct DetectionResult {
  std::string problem;
  DetectionPlan plan;
  std::vector<DetectionRow> rows;
};

std::string DetectionText(const DetectionResult& result);
std::string DetectionJson(const DetectionResult& result);

// The problems with their parts, and the languages as they are installed here.
std::string ListingText(std::span<const Problem> problems, std::span<const LibraryEntry> library,
                        const Style& style);
std::string ListingJson(std::span<const Problem> problems, std::span<const LibraryEntry> library);
std::string LibraryText(std::span<const LibraryEntry> library);

}  // namespace sharklab
