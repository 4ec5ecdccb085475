// CSV and Markdown.

#include <fmt/core.h>

#include "base/text.h"
#include "bench/sweeps.h"
#include "report/bench_report.h"
#include "report/bench_words.h"

namespace sharklab {
namespace {

std::string CsvEstimate(const std::optional<Estimate>& estimate) {
  if (!estimate) return ",,";
  return fmt::format("{:.6g},{:.6g},{:.6g}", estimate->median, estimate->low, estimate->high);
}

std::string MarkdownText(std::string_view text) {
  std::string escaped;
  for (const char c : Printable(text)) {
    if (Contains("\\`*_[]<>|&~$!#@", {&c, 1})) escaped += '\\';
    escaped += c == '\n' ? ' ' : c;
  }
  return escaped;
}

std::string MarkdownTable(const TextRows& rows) {
  std::string table;
  for (const std::vector<std::string>& row : rows) {
    for (const std::string& cell : row) table += "| " + MarkdownText(cell) + " ";
    table += "|\n";
    if (&row == rows.data())
      table += "|" + Join(std::vector<std::string>(row.size(), "---|"), "") + '\n';
  }
  return table + '\n';
}

}  // namespace

std::string BenchCsv(const BenchResult& result) {
  std::string csv = std::string(kCsvMark) +
                    "median_ns,low_ns,high_ns,speedup,speedup_low,speedup_high,cold_seconds,"
                    "peak_bytes,fault,unreliable\r\n";
  for (const WorkloadResult& workload : result.workloads) {
    for (const EntryResult& entry : workload.entries) {
      csv += fmt::format(
          "{},{},{},{},{},{},{},{},{},{},{}\r\n", CsvText(workload.name), workload.size,
          CsvText(entry.name), KindName(entry), entry.is_floor ? "" : Code(entry.verdict),
          entry.rank ? std::to_string(*entry.rank) : "",
          CsvEstimate(entry.samples_ns.empty() ? std::nullopt : std::optional(entry.time_ns)),
          CsvEstimate(entry.speedup),
          entry.cold ? fmt::format("{:.6g},{}", entry.cold->seconds, entry.cold->peak_bytes) : ",",
          CsvText(entry.fault), entry.unreliable);
    }
  }
  return csv;
}

std::string BenchMarkdown(const BenchResult& result) {
  std::string text = std::string(kMarkdownMark) + "\n\n";
  const auto add = [&](const std::string& heading, const TextRows& rows) {
    text += "### " + MarkdownText(heading) + "\n\n" + MarkdownTable(rows);
  };
  for (const Sweep& sweep : SweepsOf(result)) {
    add(result.problem + " " + sweep.workload, SweepRows(sweep));
  }
  for (const WorkloadResult& workload : result.workloads) {
    if (!result.sweep) add(WorkloadCaption(result, workload), FullRows(result, workload));
  }
  for (const std::string& note : Footnotes(result)) {
    text += (note[0] == '+' ? "\\" : "") + MarkdownText(note) + "\n\n";
  }
  return text + MarkdownText(MachineCaption(result)) + '\n';
}

}  // namespace sharklab
