#include "draft/bounding.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.h"
#include "draft/spec_writer.h"
#include "draft/stated_facts.h"
#include "draft/statement/plain_text.h"
#include "generators/spec/spec.h"

namespace sharklab::draft {
namespace {

// Empty if the spec accepts the samples and makes inputs of its own.
std::string FaultOf(const std::string& text, std::span<const NamedText> samples) {
  constexpr uint64_t kTries = 12;
  constexpr uint64_t kSmallSize = 6;
  try {
    const std::shared_ptr<choices::Procedure> spec = SpecOf(text, "the draft");
    for (const NamedText& sample : samples) {
      const choices::Made read = spec->Read(0, sample.text);
      if (!read.ok) return Quoted(sample.name) + ", " + read.failure;
    }
    std::string failure;
    for (uint64_t seed = 0; seed < kTries; ++seed) {
      const choices::Made made =
          spec->Make(0, {{.seed = seed, .magnitude = kSmallSize + seed, .hard_limit = 100'000}});
      if (made.ok) return "";
      failure = made.failure;
    }
    return failure;
  } catch (const Error& error) {
    return error.what();
  }
}

std::string CommentOf(std::string_view lead, std::string_view text) {
  constexpr size_t kLongest = 160;
  return fmt::format("# {}: {}\n", lead, Printable(Replaced(text, "\n", " "), kLongest));
}

class Bounder {
 public:
  Bounder(const Table& table, std::span<const NamedText> samples, std::vector<Facts> facts)
      : table_(table), samples_(samples), facts_(std::move(facts)) {
    facts_.resize(table.columns.size());
  }

  void Read(const Statement& statement, const Placing& placing) {
    // A few pasted bounds are silent on everything.
    if (statement.is_whole) topics_ = statement.topics;
    // A guess about one column may clash with a stated bound until its own has been read too.
    std::vector<Constraint> left = statement.constraints;
    std::stable_partition(left.begin(), left.end(),
                          [](const Constraint& one) { return one.kind != Constraint::kTotal; });
    if (!TryAll(left, placing)) {
      for (int round = 0; round < 2; ++round)
        std::erase_if(left, [&](const Constraint& one) { return TryAll({&one, 1}, placing); });
      for (const Constraint& constraint : left)
        Remark(CommentOf("Not used, as the samples do not bear it out", constraint.source));
    }
    if (statement.is_whole && !placing.empty()) RemarkOnLeftovers(statement, placing);
  }

  Draft Run() const {
    const std::string careful = TextWith(facts_, Daring::kCareful);
    const std::string bold = TextWith(facts_, Daring::kBold);
    const bool bold_works = FaultOf(bold, samples_).empty();
    const std::string fault = FaultOf(careful, samples_);
    const bool has_bounds = std::ranges::any_of(facts_, [](const Facts& one) {
      return !one.value.highs.empty() || !one.length.highs.empty();
    });
    if (fault.empty())
      return {remarks_ + careful, bold_works && bold != careful ? bold : "", has_bounds};
    if (bold_works) return {remarks_ + bold};
    throw Error("no spec could be drafted: " + fault);
  }

 private:
  std::string TextWith(const std::vector<Facts>& facts, Daring daring) const {
    return SpecText({table_, facts, daring, topics_});
  }

  void Remark(const std::string& comment) {
    if (!Contains(remarks_, comment)) remarks_ += comment;
  }

  void RemarkOnLeftovers(const Statement& statement, const Placing& placing) {
    if (!table_.layout->arguments.empty()) return;
    std::vector<std::string> names = SkippedNames(statement, placing);
    for (const size_t index : NamelessColumns(placing, table_))
      names.push_back(table_.columns[index].name);
    if (!names.empty())
      Remark(CommentOf("Not matched, so check that each bound is on the right value",
                       Join(names, ", ")));
  }

  void RemarkOnPowers(const Constraint& constraint) {
    for (const Relation& relation : constraint.relations) {
      for (const Formula* const side : {&relation.left, &relation.right}) {
        for (const Mark& mark : side->marks) {
          if (!mark.flattened.empty())
            Remark(
                fmt::format("# The statement's {} is taken for {}.\n", mark.flattened, mark.text));
        }
      }
    }
  }

  bool TryAll(std::span<const Constraint> constraints, const Placing& placing) {
    std::vector<Facts> facts = facts_;
    std::vector<const Constraint*> unplaced;
    for (const Constraint& constraint : constraints) {
      if (!AddFacts(constraint, placing, table_, facts) && !constraint.may_be_about_the_task)
        unplaced.push_back(&constraint);
    }
    if (!FaultOf(TextWith(facts, Daring::kCareful), samples_).empty()) return false;
    facts_ = std::move(facts);
    for (const Constraint& constraint : constraints) RemarkOnPowers(constraint);
    for (const Constraint* const constraint : unplaced)
      Remark(CommentOf("Not understood in full", constraint->source));
    return true;
  }

  const Table& table_;
  std::span<const NamedText> samples_;
  std::vector<Facts> facts_;
  Topics topics_ = Topics::All();
  std::string remarks_;
};

}  // namespace

Statement StatementIn(const NamedText& file) {
  // Each costs a trial of the spec, and no statement has more.
  constexpr size_t kMostConstraints = 200;
  Statement statement = StatementOf(PlainText(TextOfFile(file.name, file.text)));
  if (statement.constraints.size() > kMostConstraints)
    throw Error(fmt::format("{} has over {} constraints; keep only this problem's statement in it",
                            Quoted(file.name), kMostConstraints));
  return statement;
}

Draft Bounded(const Table& table, std::span<const NamedText> samples,
              const PlacedStatement& stated) {
  Bounder bounder(table, samples, stated.facts);
  if (!stated.statement.constraints.empty()) bounder.Read(stated.statement, stated.placing);
  return bounder.Run();
}

}  // namespace sharklab::draft
