#include "generators/spec/interpreter.h"

#include <fmt/core.h>

#include "base/at_scope_end.h"
#include "base/error.h"
#include "base/text.h"
#include "generators/spec/calls.h"
#include "generators/spec/graphs.h"
#include "generators/spec/items.h"
#include "generators/spec/parts.h"

namespace sharklab::spec {
namespace {

// It has ended its own lines.
bool IsAGrid(const Statement& line) {
  return !line.items.empty() && line.items[0].lengths.size() == 2;
}

class Interpreter {
 public:
  Interpreter(const Spec& spec, Tape tape, const choices::Script& script, bool with_spans = false)
      : spec_(spec),
        plain_(script.settings.plain),
        state_(spec.variables),
        tape_(std::move(tape)),
        chooser_(script),
        spans_(spec, with_spans),
        items_(spec, state_, tape_, chooser_, spans_) {}

  void NotePiecesIn(std::vector<Piece>& pieces) { pieces_ = &pieces; }

  choices::Made Run() {
    const bool ran = Run(spec_.statements);
    choices::Made made{.ok = ran && (!tape_.reads() || tape_.AtEnd()),
                       .choices = std::move(chooser_.choices()),
                       .progress = chooser_.count()};
    if (made.ok) {
      made.text = tape_.TakeText();
      if (spans_.on()) made.spans = spans_.Take();
    } else if (ran) {
      tape_.Separate(false);
      made.failure = fmt::format("line {}: the input should have ended, but goes on with {}",
                                 tape_.LineAt(tape_.mark().at), tape_.WhatFollows());
    } else {
      made.failure = FailureText();
    }
    return made;
  }

 private:
  struct Mark {
    Tape::Mark tape;
    State::Mark state;
    uint64_t choices = 0;
    size_t pieces = 0;
  };
  struct Failure {
    const Statement* statement = nullptr;
    size_t at = 0;
    std::string why;  // empty for a condition that does not hold
  };

  static constexpr int kTries = 40;

  Mark Here() const {
    return {tape_.mark(), state_.mark(), chooser_.count(),
            pieces_ == nullptr ? 0 : pieces_->size()};
  }

  void Undo(const Mark& mark) {
    tape_.Undo(mark.tape);
    state_.Undo(mark.state);
    chooser_.Rewind(mark.choices);
    spans_.Rewind(mark.choices);
    if (pieces_ != nullptr) pieces_->resize(mark.pieces);
  }

  // False if it is not worth it.
  bool TryAgainFrom(const Mark& mark) {
    constexpr uint64_t kAllowance = 20'000;
    furthest_ = std::max(furthest_, chooser_.count());
    const uint64_t lost = chooser_.count() - mark.choices;
    if (tape_.reads() || !chooser_.draws() || failure_.why == choices::kTooLarge ||
        (wasted_ += lost + 1) > kAllowance + 6 * furthest_)
      return false;
    Undo(mark);
    chooser_.Shake(lost + 2);
    return true;
  }

  std::string FailureText() const {
    const Statement& statement = *failure_.statement;
    if (failure_.why == choices::kTooLarge) return failure_.why;
    if (!tape_.reads())
      return fmt::format("line {}, {}{}{}", statement.line, Quoted(statement.source),
                         failure_.why.empty() ? "" : ": ", failure_.why);
    return fmt::format(
        "line {}: {} (line {} of the spec)", tape_.LineAt(failure_.at),
        failure_.why.empty() ? Quoted(statement.source) + " does not hold" : failure_.why,
        statement.line);
  }

  bool Run(const Block& block) {
    const size_t base = marks_.size();
    const AtScopeEnd leave([&] { marks_.resize(base); });
    for (size_t at = 0, tries = 0; at < block.size();) {
      marks_.resize(base + at);
      marks_.push_back(Here());
      if (Run(block[at], at + 1 < block.size() ? &block[at + 1] : nullptr)) {
        ++at;
        continue;
      }
      const std::optional<size_t> cause = CauseOfFailure(std::span(block).first(at + 1), tries++);
      if (!cause || tries > kTries || !TryAgainFrom(marks_[base + (at = *cause)])) return false;
    }
    return true;
  }

  // A statement whose choices may have led to the failure of the last: the latest, and then any.
  std::optional<size_t> CauseOfFailure(std::span<const Statement> run, size_t tries) {
    std::optional<size_t> cause;
    int seen = 0;
    for (size_t at = 0; at < run.size(); ++at) {
      const Statement& statement = run[at];
      const bool branches =
          at + 1 == run.size() && (statement.kind == Statement::kOneOf ||
                                   statement.count.hidden() || !statement.items.empty());
      if (!branches && (statement.chooses & failed_needs_).none()) continue;
      if (tries < 2 || chooser_.random().Below(++seen) == 0) cause = at;
    }
    return cause;
  }

  bool Run(const Statement& statement, const Statement* next) {
    items_.CountStep();
    items_.failure.clear();
    const uint64_t failures = failures_;
    try {
      if (Execute(statement, next)) return true;
    } catch (const Undefined& undefined) {
      items_.Fail(undefined.because);
    }
    const bool own = failures_ == failures || !items_.failure.empty();
    failed_needs_ = own ? statement.needs : failed_needs_ | statement.needs;
    ++failures_;
    // A condition is about the line before it.
    const size_t at =
        tape_.mark().at - (statement.kind == Statement::kRequire && tape_.mark().at > 0 ? 1 : 0);
    if (own) failure_ = {&statement, at, std::exchange(items_.failure, "")};
    return false;
  }

  bool Execute(const Statement& statement, const Statement* next) {
    switch (statement.kind) {
      case Statement::kLine:
        return Columns(statement) && (IsAGrid(statement) || EndLine(statement));
      case Statement::kEdges:
        return Graph(statement);
      case Statement::kRepeat:
        return tape_.reads() && statement.count.hidden() ? ReadRounds(statement, next)
                                                         : Repeat(statement);
      case Statement::kOneOf:
        return OneOf(statement);
      case Statement::kRequire:
        return state_.Evaluate(statement.expression) != 0;
      case Statement::kLet:
        spans_.Let(statement.variable, statement.expression);
        return state_.Set(statement.variable, state_.Integer(statement.expression)), true;
      case Statement::kIf:
        break;
    }
    const size_t branch = state_.Evaluate(statement.expression) != 0 ? 0 : 1;
    return branch == statement.blocks.size() || Run(statement.blocks[branch]);
  }

  bool Columns(const Statement& statement) {
    return std::ranges::all_of(statement.items, [&](const Item& item) {
      const size_t begin = tape_.mark().at;
      if (!items_.Run(item)) return false;
      if (pieces_ != nullptr)
        pieces_->push_back(
            {.item = &item, .begin = begin, .end = tape_.mark().at, .in_a_round = level_ > 0});
      return !spec_.call || item.joins_next || item.lengths.size() == 2 || items_.EndLine();
    });
  }

  // For a call, each item has ended a line of its own.
  bool EndLine(const Statement& statement) {
    return (spec_.call && !statement.items.empty()) || items_.EndLine();
  }

  // Calls `round` for each of up to `count` rounds, while it returns true.
  template <typename Round>
  int64_t InRounds(const Statement& statement, int64_t count, const Round& round) {
    const AtScopeEnd leave([this, outer = state_.round, row = state_.row] {
      state_.round = outer, state_.row = row, --level_;
    });
    state_.EnterRepeat(statement.inner_variables, level_++);
    const uint64_t serial = ++serials_;
    const size_t counter = chooser_.count() - 1;  // if the count is hidden
    std::vector<size_t> starts;
    spans_.Start(starts, chooser_.count());
    int64_t number = 0;
    for (; number < count; ++number) {
      items_.CountStep();
      state_.round = {state_.row = number, count, serial};
      if (pieces_ != nullptr)
        pieces_->push_back(
            {.begin = tape_.mark().at, .end = tape_.mark().at, .round_of = &statement});
      if (!items_.HasRoomFor(0) ||
          (++rounds_ > 2 * choices::kMostChoices && !items_.Fail(choices::kTooLarge)) ||
          !round(number))
        break;
      spans_.Start(starts, chooser_.count());
    }
    if (statement.kind == Statement::kEdges) {
      spans_.Graph(statement.edges, starts);
    } else if (statement.count.hidden()) {
      spans_.ListOfHiddenLength(counter, starts);
    } else {
      spans_.List(statement.count.range.low, starts);
    }
    return number;
  }

  bool Repeat(const Statement& statement) {
    const Length& length = statement.count;
    int64_t count = state_.Integer(length.range.low);
    if (length.hidden()) {
      const int64_t most = state_.Integer(length.range.high);
      if ((count = std::max<int64_t>(0, count)) > most)
        return items_.Fail("the range of the count is empty");
      count = chooser_.Next(chooser_.At(length.site), count, most);
    }
    if (count < 0) return items_.Fail("the count is negative");
    if (count > static_cast<int64_t>(choices::kMostChoices)) return items_.Fail(choices::kTooLarge);
    return count == InRounds(statement, count, [&](int64_t /*number*/) {
             const Mark start = Here();
             for (int tries = 0; Run(statement.blocks[0]); ++tries) {
               if (statement.terminator.empty() ||
                   !tape_.WrittenSince(start.tape).starts_with(statement.terminator))
                 return true;
               if (tries == kTries || !TryAgainFrom(start))
                 return items_.Fail("a round looks like the line that ends the repeat");
             }
             return false;
           });
  }

  // Until the input ends, or the next statement fits.
  bool ReadRounds(const Statement& statement, const Statement* next) {
    const int64_t least = std::max<int64_t>(0, state_.Integer(statement.count.range.low));
    const int64_t most = state_.Integer(statement.count.range.high);
    const uint64_t place = chooser_.count();
    chooser_.Note({0, least, most, statement.count.site});
    bool ended = false;
    const int64_t count = InRounds(statement, most, [&](int64_t number) {
      const Mark start = Here();
      ended = number >= least &&
              (tape_.AtEnd() ||
               (next != nullptr && next->kind == Statement::kLine && Run(*next, nullptr)));
      Undo(start);
      if (ended || Run(statement.blocks[0])) return !ended;
      // What follows a block that it ends is for the statements after that block.
      ended = number >= least && (next == nullptr ? level_ > 1 : next->kind != Statement::kLine);
      if (ended) Undo(start);
      return false;
    });
    chooser_.choices()[place].value = count;
    return ended || (count == most && count >= least);
  }

  bool OneOf(const Statement& statement) {
    const int64_t last = std::ssize(statement.blocks) - 1;
    if (!tape_.reads())
      return Run(statement.blocks[chooser_.Next(chooser_.At(statement.site), 0, last)]);
    const Mark start = Here();
    Failure furthest;
    bool tied = false;
    for (int64_t which = 0; which <= last; ++which) {
      chooser_.Note({which, 0, last, statement.site});
      if (Run(statement.blocks[which])) return true;
      tied = which > 0 && (failure_.at == furthest.at || (tied && failure_.at < furthest.at));
      if (which == 0 || failure_.at > furthest.at) furthest = failure_;
      Undo(start);
    }
    failure_ = tied ? Failure{&statement, furthest.at, "it fits none of the lines to choose from"}
                    : furthest;
    return false;
  }

  bool Graph(const Statement& statement) {
    const Edges& edges = statement.edges;
    const int64_t vertices = state_.Integer(edges.vertices);
    const int64_t count = state_.Integer(edges.count);
    if (const char* const why = WhyImpossible(edges.kind, vertices, count)) return items_.Fail(why);
    if (!items_.HasRoomFor(2 * Wide{count}) ||
        (vertices > static_cast<int64_t>(choices::kMostChoices) &&
         !items_.Fail(choices::kTooLarge)))
      return false;
    const int64_t first = edges.first_vertex;
    const int64_t last = first + vertices - 1;
    const Item end{.name = "a vertex",
                   .source = fmt::format("{}..{}", first, last),
                   .site = edges.site,
                   .ranges = {{{.number = first}, {.number = last}}},
                   .has_numbers = true};
    if (tape_.reads()) {
      const size_t begin = tape_.mark().at;
      if (!ReadEdges(statement, end, static_cast<int>(vertices), count)) return false;
      if (pieces_ != nullptr)
        pieces_->push_back({nullptr, &edges, begin, tape_.mark().at, vertices});
      return true;
    }

    std::vector<Edge> wanted;
    const auto replayed = [&](SiteId site) {
      return static_cast<int>(chooser_.Propose(chooser_.At(site), first, last) - first);
    };
    while (std::ssize(wanted) < count && chooser_.At(edges.site).replaying()) {
      const int from = replayed(edges.site);
      wanted.emplace_back(from, replayed(edges.site + 1));
    }
    const std::vector<Edge> made =
        MakeGraph(edges.kind, static_cast<int>(vertices), count, wanted, chooser_.random(), plain_);
    return count == InRounds(statement, count, [&](int64_t number) {
             for (const SiteId side : {0, 1}) {
               const int64_t vertex =
                   first + (side == 0 ? made[number].first : made[number].second);
               tape_.Separate(false);
               tape_.Write(end, vertex);
               chooser_.Note({vertex, first, last, edges.site + side});
             }
             return Columns(statement) && EndLine(statement);
           });
  }

  bool ReadEdges(const Statement& statement, Item end, int vertices, int64_t count) {
    const Edges& edges = statement.edges;
    GraphCheck check(edges.kind, vertices);
    const auto read_end = [&](SiteId side, int& vertex) {
      end.site = edges.site + side;
      return items_.Run(end) &&
             (vertex = static_cast<int>(chooser_.choices().back().value - edges.first_vertex),
              true);
    };
    const auto is_fine = [&](const char* why) { return why == nullptr || items_.Fail(why); };
    return count == InRounds(statement, count, [&](int64_t number) {
             Edge edge;
             return read_end(0, edge.first) && read_end(1, edge.second) &&
                    is_fine(check.Add(edge)) && (number + 1 < count || is_fine(check.Finish())) &&
                    Columns(statement) && EndLine(statement);
           });
  }

  const Spec& spec_;
  bool plain_;
  State state_;
  Tape tape_;
  choices::Chooser chooser_;
  SpanRecorder spans_;
  Items items_;
  std::vector<Mark> marks_;  // of the statements so far, in each open block
  std::vector<Piece>* pieces_ = nullptr;
  size_t level_ = 0;
  uint64_t serials_ = 0;
  uint64_t rounds_ = 0;
  Failure failure_;
  Names failed_needs_;
  uint64_t failures_ = 0;
  uint64_t furthest_ = 0;
  uint64_t wasted_ = 0;
};

choices::Made ReadInput(const Spec& spec, std::string_view text, bool with_spans) {
  if (!spec.call) return Interpreter(spec, Tape(spec, text), {}, with_spans).Run();
  std::string plain;
  try {
    plain = PlainOfCall(spec, text);
  } catch (const Error& error) {
    return {.failure = error.what()};
  }
  choices::Made read = Interpreter(spec, Tape(spec, plain), {}, with_spans).Run();
  // The lines of the plain text are not those of the input.
  if (read.failure.starts_with("line ")) read.failure.erase(0, read.failure.find(": ") + 2);
  return read;
}

}  // namespace

choices::Made Make(const Spec& spec, const choices::Script& script) {
  Interpreter interpreter(spec, Tape(spec), script);
  std::vector<Piece> pieces;
  if (spec.call) interpreter.NotePiecesIn(pieces);
  choices::Made made = interpreter.Run();
  if (spec.call && made.ok) made.text = JsonOfCall(spec, made.text, pieces);
  return made;
}

choices::Made Read(const Spec& spec, std::string_view text) { return ReadInput(spec, text, false); }

choices::Made Outline(const Spec& spec, std::string_view text) {
  return ReadInput(spec, text, true);
}

std::vector<InputPart> PartsOf(const Spec& spec, std::string_view text) {
  if (!Read(spec, text).ok) return {};
  const std::string plain = spec.call ? PlainOfCall(spec, text) : std::string(text);
  std::vector<Piece> pieces;
  const choices::Script script;
  Interpreter interpreter(spec, Tape(spec, plain), script);
  interpreter.NotePiecesIn(pieces);
  interpreter.Run();
  return PartsFrom(spec, plain, pieces);
}

}  // namespace sharklab::spec
