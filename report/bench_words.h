#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bench/sweeps.h"
#include "report/table.h"

// Wording that the formats of a bench result share. Nothing here is escaped for any of them.
namespace sharklab {

std::string NanosecondsText(double nanoseconds);
std::string RatioText(double ratio);

// Against the baseline, with a ? if it is unreliable; empty if there is none.
std::string SpeedupText(const EntryResult& entry);
// "solver", "warm", "cold" or "floor".
std::string_view KindName(const EntryResult& entry);

// " *" or " +" where an entry's time covers less or more than a warm program's; else nothing.
std::string_view KindMark(const EntryResult& entry);
// What the marks and floors in `result` mean.
std::vector<std::string> Footnotes(
    const BenchResult& result, const std::function<bool(const WorkloadResult&)>& is_shown =
                                   [](const WorkloadResult&) { return true; });

std::string WorkloadCaption(const BenchResult& result, const WorkloadResult& workload);
std::string MachineCaption(const BenchResult& result);
std::string ColdText(const ColdFigures& cold);

// The workload whose times are shown beside those of this one, if there is one.
const WorkloadResult* TypicalBeside(const BenchResult& result, const WorkloadResult& workload);
std::string TypicalText(const WorkloadResult& typical, const EntryResult& entry);
// Each of these two completes "mine.cpp: ".
std::vector<std::string> RemarksOn(const BenchResult& result, const WorkloadResult& workload,
                                   const EntryResult& entry);
std::string GrowthText(const BenchResult& result, const SweptEntry& swept);
std::string ProfileHeading(const WorkloadResult& workload, const EntryResult& entry);

// A column for each entry: its name, its time or verdict at each size, and its growth.
TextRows SweepRows(const Sweep& sweep);

// Everything about a workload's entries, under a row of headings.
TextRows FullRows(const BenchResult& result, const WorkloadResult& workload);

}  // namespace sharklab
