#include <fmt/core.h>

#include "base/text.h"
#include "report/bench_report.h"
#include "report/table.h"

namespace sharklab {

std::string BenchText(const BenchResult& result, const Style& style) {
  std::vector<std::string> sections;
  for (const WorkloadResult& workload : result.workloads) {
    TextRows rows = {{"#", "entry", "per board", "vs " + result.baseline}};
    for (const EntryResult& entry : workload.entries) {
      if (!entry.rank) {
        rows.push_back({"-", entry.name, style.Bad(Code(entry.verdict)) + " " + entry.fault});
        continue;
      }
      rows.push_back({std::to_string(*entry.rank), entry.name, TimeText(entry.time_ns.median / 1e9),
                      entry.speedup ? fmt::format("{:.1f}x", entry.speedup->median) : ""});
    }
    sections.push_back(fmt::format("{}: N={}, {}\n{}",
                                   style.Bold(result.problem + " " + workload.name), workload.size,
                                   Counted(workload.boards, "board"), Table(rows, "rlrr")));
  }
  return Join(sections, "\n");
}

}  // namespace sharklab
