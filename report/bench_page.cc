#include "base/text.h"
#include "report/bench_report.h"
#include "report/bench_words.h"
#include "report/charts.h"
#include "report/page.h"
#include "report/profile_text.h"

namespace sharklab {
namespace {

std::string Figure(const Chart& chart) {
  return "<div class=\"scrolls figure\">" + Stacked({chart}, {}) + "</div>\n";
}

std::vector<Chart> GrowthCharts(const BenchResult& result) {
  std::vector<Chart> charts;
  for (const Sweep& sweep : SweepsOf(result)) {
    charts.push_back(GrowthChart(result.problem + " " + sweep.workload + ": growth with N", sweep));
  }
  return charts;
}

}  // namespace

std::string BenchSvg(const BenchResult& result) {
  std::vector<Chart> charts = GrowthCharts(result);
  std::vector<std::string> notes = Footnotes(result);
  if (result.sweep) return Stacked(charts, notes);
  for (const WorkloadResult& workload : result.workloads) {
    charts.push_back(RankingChart(WorkloadCaption(result, workload), workload));
  }
  notes.insert(notes.begin(), "Median time with its 99% interval, and speed against " +
                                  Fitted(result.baseline, 30) + ".");
  return Stacked(charts, notes);
}

std::string BenchPage(const BenchResult& result) {
  std::string body = "<p class=\"faint\">" + Escaped(MachineCaption(result)) + "</p>\n";
  for (const std::string& note : Footnotes(result)) body += "<p>" + Escaped(note) + "</p>\n";
  for (const std::string& note : NoteTexts(result.notes))
    body += "<p>Note: " + Escaped(note) + ".</p>\n";
  const auto remark = [&](const std::string& name, const std::string& text) {
    if (!text.empty()) body += "<p>" + Escaped(name + ": " + text) + ".</p>\n";
  };
  const std::vector<Chart> charts = GrowthCharts(result);
  const std::vector<Sweep> sweeps = SweepsOf(result);
  for (size_t i = 0; i < sweeps.size(); ++i) {
    body += Figure(charts[i]);
    for (const SweptEntry& swept : sweeps[i].entries) remark(swept.name, GrowthText(result, swept));
  }
  const std::vector<WorkloadResult>& all = result.workloads;
  for (size_t i = 0; i < all.size(); ++i) {
    // Of a sweep, only the largest size is ranked here.
    if (result.sweep && i + 1 < all.size() && all[i + 1].name == all[i].name) continue;
    body += Figure(RankingChart(WorkloadCaption(result, all[i]), all[i])) +
            HtmlTable(FullRows(result, all[i]));
    for (const EntryResult& entry : all[i].entries)
      remark(entry.name, Join(RemarksOn(result, all[i], entry), "; "));
    for (const EntryResult& entry : all[i].entries) {
      if (entry.profile) body += ProfileHtml(ProfileHeading(all[i], entry), *entry.profile);
    }
  }
  return Page("sharklab bench " + result.problem, body);
}

}  // namespace sharklab
