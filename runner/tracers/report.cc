#include "runner/tracers/report.h"

#include "base/text.h"

namespace sharklab {
namespace {

constexpr char kRowStart = 30;
constexpr char kCellStart = 31;

std::optional<TracedVariable> VariableIn(std::string_view record) {
  const size_t first_row = std::min(record.size(), record.find(kRowStart));
  const std::vector<std::string_view> words = Words(record.substr(0, first_row));
  if (words.size() != 4 || words[3].size() != 2) return std::nullopt;
  TracedValue value{.shape = words[3][0] == 'g'   ? TracedValue::kGrid
                             : words[3][0] == 'l' ? TracedValue::kList
                                                  : TracedValue::kSingle,
                    .goes_on = words[3][1] == '+'};
  for (const char byte : record.substr(first_row)) {
    if (byte == kRowStart) {
      value.rows.emplace_back();
    } else if (byte == kCellStart) {
      value.rows.back().emplace_back();
    } else if (!value.rows.back().empty()) {
      value.rows.back().back() += byte;
    }
  }
  return TracedVariable{std::string(words[2]), NumberIn<int>(words[1]).value_or(0),
                        std::move(value)};
}

void AddRecord(std::string_view record, TracedRun& run) {
  constexpr std::string_view kKinds = "SCLRU";  // in the order of TraceEvent::Kind
  if (record.empty()) return;
  if (record == "!") run.cut_short = true;
  if (const size_t kind = kKinds.find(record[0]); kind != std::string_view::npos) {
    if (const std::optional<int> line = NumberIn<int>(Trim(record.substr(1))))
      run.events.push_back({static_cast<TraceEvent::Kind>(kind), *line});
  }
  if (record[0] != '=' || run.events.empty()) return;
  if (std::optional<TracedVariable> variable = VariableIn(record))
    run.events.back().variables.push_back(std::move(*variable));
}

}  // namespace

TracedRun TracedRunIn(Outcome outcome) {
  TracedRun run;
  std::string own_output;
  std::string_view rest = outcome.out;
  for (size_t open = 0; (open = rest.find('\1')) != std::string_view::npos;) {
    own_output += rest.substr(0, open);
    const size_t close = std::min(rest.size(), rest.find('\2', open));
    AddRecord(rest.substr(open + 1, close - open - 1), run);
    rest.remove_prefix(std::min(rest.size(), close + 1));
  }
  outcome.out = own_output.append(rest);
  run.outcome = std::move(outcome);
  return run;
}

}  // namespace sharklab
