#include "explain/fix/edits/kinds.h"

namespace sharklab::fix {
namespace {

// Calls a kind of edit at each of its places.
struct Walker {
  Editor& editor;
  const EditLimits& limits;

  bool Covers(const Site& site) const {
    editor.CheckTime();
    const Statement* const statement = editor.outline.StatementAt(site.span.first);
    return statement == nullptr || limits.covers(*statement);
  }

  void operator()(AtToken make) const {
    for (const Site& site : editor.outline.sites) {
      if (!Covers(site)) continue;
      for (size_t at = site.span.first; at < site.span.end; ++at) {
        editor.CheckTime();
        make(editor, site, at);
      }
    }
  }

  void operator()(AtSite make) const {
    for (const Site& site : editor.outline.sites) {
      if (Covers(site)) make(editor, site);
    }
  }

  void operator()(AtStatement make) const {
    for (const Statement& statement : editor.outline.statements) {
      editor.CheckTime();
      if (limits.covers(statement)) make(editor, statement);
    }
  }

  void operator()(AtProgram make) const { make(editor); }
};

}  // namespace

std::vector<Kind> AllKinds() {
  std::vector<Kind> all;
  // Of edits that cost the same, those of an earlier kind are preferred.
  for (const auto kinds_of :
       {ConditionKinds, TextKinds, OperatorKinds, NumberKinds, WideningKinds, VariableKinds,
        PhraseKinds, ResultKinds, StatementKinds, MissingKinds})
    std::ranges::copy(kinds_of(), std::back_inserter(all));
  return all;
}

Proposals EditsOf(const Code& code, std::span<const Kind> kinds, const EditLimits& limits) {
  const TimeLimit time(limits.seconds);
  EditList edits(limits.bytes);
  Editor editor(code, edits);
  bool cut_short = false;
  for (const Kind& kind : kinds) {
    // One kind that has no end must not take the time of the others. Most take next to none.
    constexpr double kShareOfTheRest = 0.25;
    editor.guesses = kind.is_deep;
    const auto make = [&] { std::visit(Walker{editor, limits}, kind.make); };
    if (!edits.Collect(make, kShareOfTheRest * time.SecondsLeft())) cut_short = true;
  }
  return {edits.TakeDistinct(code.outline.tokens.source()), cut_short};
}

}  // namespace sharklab::fix
