#include "explain/trace.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/program_source.h"

namespace sharklab {
namespace {

using VariableKey = std::pair<std::string, int>;

// The rows and columns of a variable that ever hold anything but its filler.
struct UsedCells {
  std::optional<std::string> filler;  // its last cell, as it was first seen
  size_t rows = 1;
  size_t columns = 1;
};

// An array with room for the largest input is mostly unused on a small one.
bool MayBeOversized(const TracedValue& value) {
  constexpr size_t kLongestWhole = 16;
  if (value.shape == TracedValue::kSingle || value.rows.empty() || value.rows.back().empty())
    return false;
  return value.goes_on || value.rows.size() > kLongestWhole || value.rows[0].size() > kLongestWhole;
}

void NoteUse(const TracedValue& value, UsedCells& used) {
  if (!used.filler) used.filler = value.rows.back().back();
  for (size_t row = 0; row < value.rows.size(); ++row) {
    for (size_t column = 0; column < value.rows[row].size(); ++column) {
      if (value.rows[row][column] == used.filler) continue;
      used.rows = std::max(used.rows, row + 1);
      used.columns = std::max(used.columns, column + 1);
    }
  }
}

void Crop(TracedValue& value, const UsedCells& used) {
  value.goes_on = value.goes_on || value.rows.size() > used.rows;
  value.rows.resize(std::min(value.rows.size(), used.rows));
  for (std::vector<std::string>& row : value.rows) {
    value.goes_on = value.goes_on || row.size() > used.columns;
    row.resize(std::min(row.size(), used.columns));
  }
}

void CropUnusedCells(std::vector<TraceEvent>& events) {
  std::map<VariableKey, UsedCells> used;
  std::vector<TracedVariable*> oversized;
  for (TraceEvent& event : events) {
    for (TracedVariable& variable : event.variables) {
      if (!MayBeOversized(variable.value)) continue;
      NoteUse(variable.value, used[{variable.name, variable.identity}]);
      oversized.push_back(&variable);
    }
  }
  for (TracedVariable* const variable : oversized)
    Crop(variable->value, used[{variable->name, variable->identity}]);
}

// What the steps from `first` up to `end` come to.
TraceStep Summary(const std::vector<TraceStep>& steps, size_t first, size_t end, size_t rounds) {
  TraceStep summary{.kind = TraceEvent::kRound, .line = steps[first].line, .rounds = rounds};
  for (size_t at = first; at < end; ++at) {
    for (const TraceChange& change : steps[at].changes) {
      const auto known = std::ranges::find_if(summary.changes, [&](const TraceChange& one) {
        return one.name == change.name && one.identity == change.identity;
      });
      if (known == summary.changes.end()) {
        summary.changes.push_back(change);
      } else {
        known->value = change.value;
      }
    }
  }
  std::erase_if(summary.changes,
                [](const TraceChange& change) { return change.before == change.value; });
  return summary;
}

// Where the rounds start, of the run of a loop that starts at `start`.
std::vector<size_t> RoundsOfLoop(const std::vector<TraceStep>& steps, size_t start) {
  std::vector<size_t> rounds;
  for (size_t at = start + 1; at < steps.size(); ++at) {
    if (steps[at].line != steps[start].line) continue;
    if (steps[at].kind == TraceEvent::kLoop) break;
    if (steps[at].kind == TraceEvent::kRound) rounds.push_back(at);
  }
  return rounds;
}

}  // namespace

std::vector<TraceStep> StepsOf(std::vector<TraceEvent> events) {
  CropUnusedCells(events);
  std::map<VariableKey, TracedValue> known;
  std::vector<TraceStep> steps;
  for (TraceEvent& event : events) {
    TraceStep& step = steps.emplace_back(TraceStep{event.kind, event.line});
    for (TracedVariable& variable : event.variables) {
      const auto [old, is_new] =
          known.try_emplace({variable.name, variable.identity}, variable.value);
      // Each call has parameters of its own.
      const bool is_given =
          event.kind == TraceEvent::kCall && variable.value.shape == TracedValue::kSingle;
      if (!is_new && !is_given && old->second == variable.value) continue;
      step.changes.push_back({variable.name, variable.identity, variable.value,
                              is_new ? std::nullopt : std::optional(old->second)});
      old->second = std::move(variable.value);
    }
  }
  return steps;
}

std::vector<TraceStep> WithoutIdleRounds(const std::vector<TraceStep>& steps) {
  std::vector<TraceStep> kept;
  for (TraceStep step : steps) {
    if (step.kind == TraceEvent::kStatement && step.changes.empty()) continue;
    const bool follows_an_idle_round = step.kind == TraceEvent::kRound && !kept.empty() &&
                                       kept.back().kind == TraceEvent::kRound &&
                                       kept.back().line == step.line;
    if (follows_an_idle_round) {
      step = Summary({kept.back(), step}, 0, 2, 0);
      step.idle_rounds = kept.back().idle_rounds + 1;
      kept.pop_back();
    }
    kept.push_back(std::move(step));
  }
  return kept;
}

std::vector<TraceStep> Folded(const std::vector<TraceStep>& steps, size_t kept) {
  struct Fold {
    size_t end = 0;
    size_t rounds = 0;
  };
  std::map<size_t, Fold> folds;  // by their first step
  std::vector<TraceStep> folded;
  for (size_t at = 0; at < steps.size();) {
    if (const auto fold = folds.find(at); fold != folds.end()) {
      folded.push_back(Summary(steps, at, fold->second.end, fold->second.rounds));
      at = fold->second.end;
      continue;
    }
    if (steps[at].kind == TraceEvent::kLoop) {
      const std::vector<size_t> rounds = RoundsOfLoop(steps, at);
      // One round is no longer than its summary.
      for (size_t round = kept; round + 1 < rounds.size() && rounds.size() > kept + 2; ++round) {
        folds[rounds[kept]].end = rounds.back();
        folds[rounds[kept]].rounds += 1 + steps[rounds[round]].idle_rounds;
      }
    }
    folded.push_back(steps[at++]);
  }
  return folded;
}

Trace TraceOf(const Executor& program, const Input& input, const std::string& input_file) {
  const ProgramSource* const source = program.source();
  if (source == nullptr) return {.why_none = "it takes a program's source, and no interactor"};
  Trace trace{.source = source->text(),
              .debugger = input_file.empty() ? "" : source->DebuggerCommand(input_file)};
  try {
    std::optional<TracedRun> run = source->Trace(input);
    if (!run) {
      trace.why_none = "it takes C, C++, Python 3, Java or JavaScript";
      return trace;
    }
    trace.steps = StepsOf(std::move(run->events));
    trace.cut_short = run->cut_short;
    trace.outcome = std::move(run->outcome);
  } catch (const Error& error) {
    trace.why_none = error.what();
  }
  return trace;
}

}  // namespace sharklab
