#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/text.h"
#include "bench/sweeps.h"
#include "report/bench_report.h"
#include "report/bench_words.h"
#include "report/profile_text.h"

namespace sharklab {
namespace {

constexpr size_t kNameWidth = 24;

std::string ShortName(const EntryResult& entry) {
  const std::string_view mark = KindMark(entry);
  return Fitted(Printable(entry.name), kNameWidth - mark.size()) + std::string(mark);
}

// On a log scale, since entries differ by thousands of times.
std::string Bar(double time, const WorkloadResult& workload) {
  constexpr double kWidth = 16;
  double least = time;
  double most = time;
  for (const EntryResult& entry : workload.entries) {
    if (entry.samples_ns.empty()) continue;
    least = std::min(least, entry.time_ns.median);
    most = std::max(most, entry.time_ns.median);
  }
  std::string bar;
  const double length = kWidth * std::log(2 * time / least) / std::log(2 * most / least);
  for (long i = 0; i < std::max(1L, std::lround(length)); ++i) bar += "█";
  return bar;
}

std::string FaultText(const EntryResult& entry, const std::string& where, const Style& style) {
  if (entry.verdict == Verdict::kAC) return "";
  if (entry.excused) return Indented(Wrapped(ShortName(entry) + where + ": " + entry.fault, 78));
  return Indented(Wrapped(fmt::format("{}{}: {}, {}", ShortName(entry), where,
                                      style.Bad(Code(entry.verdict)), Printable(entry.fault, 300)),
                          78));
}

std::string Remark(const EntryResult& entry, const std::string& text) {
  return text.empty() ? "" : Indented(Wrapped(ShortName(entry) + ": " + Printable(text), 78));
}

std::vector<std::string> RowOfEntry(const WorkloadResult& workload, const EntryResult& entry,
                                    const Style& style) {
  if (entry.samples_ns.empty()) {
    return {"-",
            ShortName(entry),
            entry.is_faulty() ? style.Bad(Code(entry.verdict)) : "not timed",
            "",
            "",
            ""};
  }
  const Estimate& time = entry.time_ns;
  const double spread = std::max(time.high - time.median, time.median - time.low) / time.median;
  return {entry.rank ? std::to_string(*entry.rank) : "",
          ShortName(entry),
          NanosecondsText(time.median),
          entry.samples_ns.size() < kFewestRounds ? "±?" : fmt::format("±{:.0f}%", 100 * spread),
          SpeedupText(entry),
          Bar(time.median, workload)};
}

std::string RankingText(const BenchResult& result, const WorkloadResult& workload,
                        const Style& style) {
  constexpr std::ptrdiff_t kTypicalColumn = 4;
  const WorkloadResult* const typical = TypicalBeside(result, workload);
  TextRows rows = {{"#", "entry", typical != nullptr ? "worst" : "median", "99%",
                    Fitted("vs " + Printable(result.baseline), 12), "time, log scale"}};
  if (typical != nullptr) rows[0].insert(rows[0].begin() + kTypicalColumn, "typical");
  std::string details;
  for (const EntryResult& entry : workload.entries) {
    std::vector<std::string>& row = rows.emplace_back(RowOfEntry(workload, entry, style));
    if (typical != nullptr) row.insert(row.begin() + kTypicalColumn, TypicalText(*typical, entry));
    std::vector<std::string> remarks = RemarksOn(result, workload, entry);
    if (entry.cold && !entry.samples_ns.empty())
      remarks.insert(remarks.begin(), "cold " + ColdText(*entry.cold));
    details += FaultText(entry, "", style) + Remark(entry, Join(remarks, "; "));
  }
  return style.Bold(Fitted(Printable(WorkloadCaption(result, workload)), 80)) + '\n' +
         Table(rows, typical != nullptr ? "rlrrrrl" : "rlrrrl") + details;
}

// Its times are in another table, or mean nothing. A fault on it must still be seen.
bool NeedsNoTable(const BenchResult& result, const WorkloadResult& workload) {
  if (std::ranges::any_of(workload.entries, &EntryResult::is_faulty)) return false;
  return workload.too_small ||
         std::ranges::any_of(result.workloads, [&](const WorkloadResult& other) {
           return TypicalBeside(result, other) == &workload;
         });
}

std::string SweepText(const BenchResult& result, const Sweep& sweep, const Style& style) {
  constexpr size_t kMostColumns = 5;
  const size_t count = std::min(kMostColumns, sweep.sizes.size());
  const auto shown = [&](size_t column) {
    return column * (sweep.sizes.size() - 1) / std::max<size_t>(1, count - 1);
  };
  TextRows rows = {{"entry"}};
  for (size_t i = 0; i < count; ++i) rows[0].push_back(fmt::format("N={}", sweep.sizes[shown(i)]));
  rows[0].emplace_back("growth");
  std::string details;
  const TextRows cells = SweepRows(sweep);
  for (const SweptEntry& swept : sweep.entries) {
    const size_t column = rows.size();
    rows.push_back({ShortName(*swept.by_size.back())});
    for (size_t i = 0; i < count; ++i) rows.back().push_back(cells[1 + shown(i)][column]);
    rows.back().push_back(cells.back()[column]);

    std::string first_fault;
    for (size_t i = 0; i < sweep.sizes.size() && first_fault.empty(); ++i) {
      first_fault = FaultText(*swept.by_size[i], fmt::format(" at N={}", sweep.sizes[i]), style);
    }
    details += Remark(*swept.by_size.back(), GrowthText(result, swept)) + first_fault;
  }
  return style.Bold(result.problem + " " + sweep.workload + ": median time as N grows") + '\n' +
         Table(rows, "l" + std::string(count + 1, 'r')) + details;
}

}  // namespace

std::string BenchText(const BenchResult& result, const Style& style) {
  std::vector<std::string> sections;
  for (const Sweep& sweep : SweepsOf(result)) sections.push_back(SweepText(result, sweep, style));
  for (const WorkloadResult& workload : result.workloads) {
    if (result.sweep) continue;
    if (!NeedsNoTable(result, workload)) {
      sections.push_back(RankingText(result, workload, style));
    } else if (workload.too_small) {
      sections.push_back(Wrapped(Printable(WorkloadCaption(result, workload)) + "."));
    }
  }
  for (const WorkloadResult& workload : result.workloads) {
    for (const EntryResult& entry : workload.entries) {
      if (entry.profile)
        sections.push_back(
            ProfileText(Printable(ProfileHeading(workload, entry)), *entry.profile, style));
    }
  }
  std::string footnotes =
      result.interrupted ? "Interrupted: only finished rounds are shown. A rank needs 8 of them.\n"
                         : "";
  const auto has_a_table = [&](const WorkloadResult& one) { return !NeedsNoTable(result, one); };
  for (const std::string& note : Footnotes(result, has_a_table)) footnotes += note + '\n';
  if (Contains(Join(sections, ""), ": cold "))
    footnotes += "Cold figures are for a program's slowest input, against its limits.\n";
  if (!footnotes.empty()) sections.push_back(footnotes);
  return Join(sections, "\n");
}

}  // namespace sharklab
