#include "report/bench_report.h"
#include "report/json_document.h"

namespace sharklab {
namespace {

Json MachineJson(const Machine& machine) {
  return {{"cpu", machine.cpu},           {"cores", machine.cores}, {"system", machine.system},
          {"compiler", machine.compiler}, {"flags", machine.flags}, {"version", machine.version},
          {"commit", machine.commit},     {"date", machine.date}};
}

Json EntryJson(const EntryResult& entry) {
  const bool timed = !entry.samples_ns.empty();
  const auto interval = [](const Estimate& estimate) { return Json{estimate.low, estimate.high}; };
  return {{"name", entry.name},
          {"verdict", Code(entry.verdict)},
          {"fault", entry.fault},
          {"median_ns", timed ? Json(entry.time_ns.median) : Json()},
          {"interval_ns", timed ? interval(entry.time_ns) : Json()},
          {"rank", OrNull(entry.rank)},
          {"speedup", entry.speedup ? Json(entry.speedup->median) : Json()},
          {"speedup_interval", entry.speedup ? interval(*entry.speedup) : Json()},
          {"samples_ns", entry.samples_ns}};
}

}  // namespace

std::string BenchJson(const BenchResult& result) {
  Json workloads = Json::array();
  for (const WorkloadResult& workload : result.workloads) {
    Json entries = Json::array();
    for (const EntryResult& entry : workload.entries) entries.push_back(EntryJson(entry));
    workloads.push_back({{"name", workload.name},
                         {"size", workload.size},
                         {"hash", workload.hash},
                         {"boards", workload.boards},
                         {"entries", entries}});
  }
  return JsonDocument({{"problem", result.problem},
                       {"baseline", result.baseline},
                       {"seed", std::to_string(result.seed)},
                       {"rounds", result.rounds},
                       {"machine", MachineJson(result.machine)},
                       {"interrupted", result.interrupted},
                       {"notes", result.notes},
                       {"workloads", workloads}});
}

}  // namespace sharklab
