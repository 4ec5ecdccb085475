#include "report/bench_words.h"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/core.h>

#include "base/text.h"
#include "report/profile_text.h"

namespace sharklab {

std::string NanosecondsText(double nanoseconds) { return TimeText(nanoseconds / 1e9); }

std::string RatioText(double ratio) {
  if (ratio < 0.1) return fmt::format("1/{:.0f}x", 1 / ratio);
  return fmt::format("{:.{}f}x", ratio, ratio >= 100 ? 0 : ratio >= 10 ? 1 : 2);
}

std::string SpeedupText(const EntryResult& entry) {
  return entry.speedup ? RatioText(entry.speedup->median) + (entry.unreliable ? "?" : "") : "";
}

std::string_view KindName(const EntryResult& entry) {
  constexpr std::array kNames = {"solver", "warm", "cold"};
  return entry.is_floor ? "floor" : kNames[static_cast<size_t>(entry.kind)];
}

std::string_view KindMark(const EntryResult& entry) {
  constexpr std::array kMarks = {" *", "", " +"};
  return entry.samples_ns.empty() ? "" : kMarks[static_cast<size_t>(entry.kind)];
}

namespace {

void AddFootnotesOf(const EntryResult& entry, const WorkloadResult& workload,
                    std::set<std::string>& notes) {
  if (entry.is_faulty() && entry.verdict != Verdict::kCE)
    notes.insert("For a small input on which an entry fails, run 'sharklab stress' on it.");
  if (entry.samples_ns.empty()) return;
  notes.insert("A median is a typical time. It is 99% sure to be within the ± beside it.");
  if (entry.kind == EntryKind::kSolver) {
    notes.insert("* A solver: its CPU time is for solving alone, without reading the input.");
  }
  if (entry.kind == EntryKind::kWarm)
    notes.insert("Programs were timed warm: the CPU time of reading, solving and printing.");
  if (entry.kind == EntryKind::kCold && !workload.only_cold.empty()) {
    notes.insert("+ Timed cold, start-up included, as are all programs if one is not kept warm.");
  }
  if (entry.unreliable)
    notes.insert("? Unreliable: the machine was too busy or too noisy to tell.");
  if (workload.use == Shape::kSearched)
    notes.insert("On 'worst', all entries ran on all inputs, and each is ranked by its slowest.");
  if (entry.is_floor) notes.insert("An empty program shows the least that its language can take.");
}

}  // namespace

std::vector<std::string> Footnotes(const BenchResult& result,
                                   const std::function<bool(const WorkloadResult&)>& is_shown) {
  std::set<std::string> notes;
  for (const WorkloadResult& workload : result.workloads) {
    if (!is_shown(workload)) continue;
    if (workload.boards_per_round < workload.boards && !result.sweep) {
      notes.insert(
          fmt::format("A slow entry limits each round to the next few {}s, the same for all.",
                      result.input_noun));
      notes.insert("To time more of them, leave out the slowest program or raise --rounds.");
    }
    for (const EntryResult& entry : workload.entries) {
      AddFootnotesOf(entry, workload, notes);
    }
  }
  return {notes.begin(), notes.end()};
}

std::string WorkloadCaption(const BenchResult& result, const WorkloadResult& workload) {
  std::string caption = fmt::format("{} {}: {}", result.problem, workload.Label(),
                                    Counted(workload.boards, result.input_noun));
  if (workload.boards_per_round < workload.boards)
    caption += fmt::format(", {} in each round", workload.boards_per_round);
  if (workload.left_out > 0)
    caption += fmt::format(", and {} tiny left out", Grouped(workload.left_out));
  if (workload.too_small) caption += ", too small to rank by";
  if (result.interrupted && static_cast<int>(workload.rounds) < result.rounds)
    caption += ", " + Counted(workload.rounds, "round") + " finished";
  return caption;
}

std::string MachineCaption(const BenchResult& result) {
  const Machine& machine = result.machine;
  return fmt::format(
      "Medians of {} rounds with 99% intervals, seed {}. {}, {}; {}; {} {}; sharklab {} ({}); {}.",
      result.rounds, result.seed, machine.cpu, Counted(machine.cores, "core"), machine.system,
      machine.compiler, machine.flags, machine.version, machine.commit, machine.date.substr(0, 10));
}

std::string ColdText(const ColdFigures& cold) {
  return fmt::format("{} of {}, {} of {}", TimeText(cold.seconds), TimeText(cold.limits.seconds),
                     MemoryText(cold.peak_bytes), MemoryText(cold.limits.memory_bytes));
}

const WorkloadResult* TypicalBeside(const BenchResult& result, const WorkloadResult& workload) {
  const auto typical = std::ranges::find(result.workloads, Shape::kTypical, &WorkloadResult::use);
  const bool has_one = workload.use == Shape::kSearched && typical != result.workloads.end();
  return has_one && !result.sweep && !typical->too_small ? &*typical : nullptr;
}

std::string TypicalText(const WorkloadResult& typical, const EntryResult& entry) {
  const EntryResult& same = *std::ranges::find(typical.entries, entry.name, &EntryResult::name);
  if (!same.samples_ns.empty()) return NanosecondsText(same.time_ns.median);
  return same.verdict == Verdict::kAC ? "" : std::string(Code(same.verdict));
}

std::vector<std::string> RemarksOn(const BenchResult& result, const WorkloadResult& workload,
                                   const EntryResult& entry) {
  constexpr double kFarQuicker = 20;
  std::vector<std::string> remarks;
  if (entry.is_floor || entry.samples_ns.empty()) return remarks;
  if (!entry.slowest_is.empty()) remarks.push_back("slowest on " + entry.slowest_is);
  if (entry.trivial)
    remarks.emplace_back("these inputs are trivial for it: an empty program takes nearly as long");
  if (const WorkloadResult* const typical = TypicalBeside(result, workload)) {
    const EntryResult& same = *std::ranges::find(typical->entries, entry.name, &EntryResult::name);
    if (!same.samples_ns.empty() && kFarQuicker * same.time_ns.median < entry.time_ns.median)
      remarks.emplace_back("beside that, random inputs are trivial for it");
  }
  return remarks;
}

std::string GrowthText(const BenchResult& result, const SweptEntry& swept) {
  if (!swept.growth || swept.by_size.back()->is_floor) return "";
  if (swept.by_size.back()->trivial)
    return "these inputs are trivial for it, so they show no growth";
  const Growth& growth = *swept.growth;
  std::string order = "grows as " + OrderText(growth, result.size_name);
  if (swept.counted) {
    const Growth of_times{.exponent = swept.counted->exponent_of_times};
    return fmt::format("{}, as the runs of line {} do; at these sizes its times show only {}",
                       order, swept.counted->line, OrderText(of_times, result.size_name));
  }
  if (growth.base) return order;
  if (growth.orders == std::vector{Order::kConstant}) return "does not grow with these inputs";
  return fmt::format("{}; the exponent is from {:.2f} to {:.2f}", order, growth.low, growth.high);
}

std::string ProfileHeading(const WorkloadResult& workload, const EntryResult& entry) {
  return fmt::format("Hot lines of {}, on its slowest input of {}", entry.name, workload.Label());
}

TextRows SweepRows(const Sweep& sweep) {
  TextRows rows(sweep.sizes.size() + 2, {"N"});
  for (size_t i = 0; i < sweep.sizes.size(); ++i) rows[i + 1][0] = std::to_string(sweep.sizes[i]);
  rows.back()[0] = "Growth";
  for (const SweptEntry& swept : sweep.entries) {
    rows[0].push_back(swept.name + std::string(KindMark(*swept.by_size.back())));
    for (size_t i = 0; i < sweep.sizes.size(); ++i) {
      const EntryResult& entry = *swept.by_size[i];
      rows[i + 1].push_back(entry.samples_ns.empty() ? std::string(Code(entry.verdict))
                                                     : NanosecondsText(entry.time_ns.median));
    }
    rows.back().push_back(swept.growth ? fmt::format("N^{:.1f}", swept.growth->exponent) : "");
  }
  return rows;
}

TextRows FullRows(const BenchResult& result, const WorkloadResult& workload) {
  TextRows rows = {{"Rank", "Entry", "Median", "Interval", "Speed against " + result.baseline,
                    "Slowest input, cold"}};
  bool any_cold = false;
  for (const EntryResult& entry : workload.entries) {
    std::vector<std::string>& row = rows.emplace_back(rows[0].size());
    row[0] = entry.rank ? std::to_string(*entry.rank) : "";
    row[1] = entry.name + std::string(KindMark(entry));
    if (entry.samples_ns.empty()) {
      row[2] = Code(entry.verdict);
      row[3] = entry.fault;
      continue;
    }
    row[2] = NanosecondsText(entry.time_ns.median);
    row[3] = entry.samples_ns.size() < kFewestRounds ? "too few rounds"
                                                     : NanosecondsText(entry.time_ns.low) + " to " +
                                                           NanosecondsText(entry.time_ns.high);
    if (const std::optional<Estimate>& speedup = entry.speedup) {
      row[4] = fmt::format("{} ({} to {})", SpeedupText(entry), RatioText(speedup->low),
                           RatioText(speedup->high));
    }
    if (entry.cold) row[5] = ColdText(*entry.cold);
    any_cold |= entry.cold.has_value();
  }
  for (std::vector<std::string>& row : rows) row.resize(row.size() - (any_cold ? 0 : 1));
  return rows;
}

}  // namespace sharklab
