#pragma once

#include "report/reports.h"
#include "stress/line_up.h"

// The report of a stress run of several programs.
namespace sharklab {

inline constexpr std::string_view kProgramsCsvMark = "program,verdict,group,";

struct ProgramsReport {
  std::vector<StressReport> programs;       // in the order in which they were named
  std::vector<std::vector<size_t>> groups;  // of those that fail in the same way
  bool compared_with_each_other = false;    // for want of a reference
  std::vector<Difference> differences;
  Notes notes;
  bool interrupted = false;

  // A verdict's code, or DIFF if it has only been seen to differ from another.
  std::string_view CodeOf(size_t program) const;
  // That of the first that is not AC.
  std::string_view code() const;
  // Counted from 1. Empty if it has not failed on any input.
  std::optional<size_t> GroupOf(size_t program) const;
};

std::string ProgramsText(const ProgramsReport& report, const Style& style);
std::string ProgramsJson(const ProgramsReport& report);
std::string ProgramsCsv(const ProgramsReport& report);
std::string ProgramsPage(const ProgramsReport& report);

}  // namespace sharklab
