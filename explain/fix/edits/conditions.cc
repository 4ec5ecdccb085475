// New conditions. Each kind here forces something to happen always or never. Where that cures
// failing cases, GuardedEdits makes it happen under each small test in turn.
#include <algorithm>
#include <array>

#include "base/text.h"
#include "explain/fix/edits/kinds.h"

namespace sharklab::fix {
namespace {

constexpr int kCostOfForcing = 3;
// These come before all other edits, since they also show which conditions are not needed at all.
constexpr int kCostOfForcingACondition = 1;

void Force(Editor& editor, Edit edit, Guard guard) {
  edit.guard = std::make_shared<const Guard>(std::move(guard));
  editor.Add(std::move(edit));
}

void ForceText(Editor& editor, Span span, std::string_view text, decltype(Guard::add) add,
               int cost = kCostOfForcing) {
  const Statement* const statement = editor.outline.StatementAt(span.first);
  Force(editor, editor.EditOf({editor.ChangeOf(span, text)}, cost),
        {span.first, statement != nullptr ? statement->span : span, std::move(add)});
}

// The site itself, the tests of choices within it, and comparisons that it hands on.
std::vector<Span> ConditionsIn(const Editor& editor, const Site& site) {
  const Tokens& tokens = editor.tokens;
  std::vector<Span> conditions;
  if (site.kind == Site::kCondition) conditions.push_back(site.span);
  for (size_t at = site.span.first; at < site.span.end; ++at) {
    if (tokens[at].Is("?") && !tokens[at].in_type)
      conditions.push_back(LeftOperand(tokens, at, site.span));
    if (tokens[at].Is("if")) conditions.push_back(RightOperand(tokens, at, site.span));
  }
  for (const Span result : ResultsOf(editor, site)) {
    const bool compares = tokens.Find(result, syntax::kComparisons) < result.end;
    if (compares && Looseness(tokens, result) > 0) conditions.push_back(result);
  }
  std::erase_if(conditions, [](Span span) { return span.empty(); });
  return conditions;
}

void JoinTest(Editor& editor, Span condition, bool narrows, const std::string& test) {
  const std::string old = editor.Operand(condition, narrows ? syntax::kBindsAsAnd : 1);
  const Form word = narrows ? editor.forms.both : editor.forms.either;
  // A test that prevents a crash must come first.
  const bool goes_first = editor.clues.Shows(Symptom::kCrash);
  editor.Replace(condition,
                 fmt::format("{} {} {}", goes_first ? test : old, word, goes_first ? old : test),
                 1);
}

void ForcedCondition(Editor& editor, const Site& site) {
  if (site.kind == Site::kFixed) return;
  for (const Span condition : ConditionsIn(editor, site)) {
    for (const bool narrows : {true, false}) {
      ForceText(
          editor, condition, narrows ? editor.forms.no : editor.forms.yes,
          [condition, narrows](Editor& later, const std::string& test) {
            JoinTest(later, condition, narrows, test);
          },
          kCostOfForcingACondition);
    }
  }
}

// As in `prime = true`, which should depend on something.
void ForcedTruth(Editor& editor, const Site& site) {
  const Forms& forms = editor.forms;
  for (const Span result : ResultsOf(editor, site)) {
    const std::string_view text = editor.tokens.TextOf(result);
    if (text != forms.yes && text != forms.no) continue;
    ForceText(editor, result, text == forms.yes ? forms.no : forms.yes,
              [result](Editor& later, const std::string& test) { later.Replace(result, test, 1); });
  }
}

void SkippedStatement(Editor& editor, const Statement& statement) {
  const Statement* const owner = editor.outline.OwnerOf(statement);
  if (statement.kind != Statement::kPlain || editor.SiteOf(statement.span) == nullptr ||
      !editor.Takes({&statement}))
    return;
  // The only statement of a branch is guarded by that branch's condition.
  const bool is_alone = editor.outline.blocks[statement.block].statements.size() == 1;
  if (owner != nullptr && owner->kind == Statement::kBranch && is_alone &&
      owner->bodies.size() == 1)
    return;
  const auto guard = [span = statement.span](Editor& later, const std::string& test) {
    later.Replace(span, later.Written(later.forms.guarded, test, later.tokens.TextOf(span)), 1);
  };
  Force(editor, editor.Dropped(statement, kCostOfForcing),
        {statement.span.first, statement.span, guard});
}

void SkippedRound(Editor& editor, const Statement& loop) {
  if (loop.kind != Statement::kLoop || loop.bodies.empty()) return;
  const Block& body = editor.outline.blocks[loop.bodies[0]];
  if (body.statements.size() < 2) return;
  const Slot start = editor.StartOf(body);
  if (!editor.Takes(start)) return;
  const auto guard = [start](Editor& later, const std::string& test) {
    later.Insert(start, later.Written(later.forms.guarded, test, "continue"), 1);
  };
  // A bare jump would leave code that a compiler refuses as unreachable.
  const std::string jump = editor.Written(editor.forms.guarded, editor.forms.yes, "continue");
  Force(editor, editor.Inserted(start, jump + std::string(editor.forms.terminator), kCostOfForcing),
        {start.neighbour->span.first, loop.span, guard});
}

bool Prints(const Tokens& tokens, Span code) {
  for (size_t at = code.first; at < code.end; at = tokens.Skip(at)) {
    if (tokens[at].Is("cout log puts write return") || Contains(tokens[at].text, "print"))
      return true;
  }
  return false;
}

// A special case has an answer of its own, such as 0, -1 or "No".
void ForcedAnswer(Editor& editor, const Site& site) {
  constexpr double kLargestSpecialNumber = 3;
  const Tokens& tokens = editor.tokens;
  if (editor.clues.wrong_words.empty() || !Prints(tokens, site.span)) return;
  const std::string& word = editor.clues.wrong_words[0].expected;
  const std::optional<double> number = NumberIn<double>(word);
  // Any other number would only name the finding.
  if (number ? std::abs(*number) > kLargestSpecialNumber
             : !Contains(tokens.source(), word) || Contains(word, "\""))
    return;
  const std::string answer = number ? word : '"' + word + '"';
  for (const Span result : ResultsOf(editor, site)) {
    const bool is_format =
        tokens[result.first].kind == Token::kString && Contains(tokens[result.first].text, "%");
    if (is_format) continue;
    editor.Replace(result, answer, kCostOfForcing);
    ForceText(editor, result, answer, [result, answer](Editor& later, const std::string& test) {
      const std::string choice =
          later.Written(later.forms.choice, test, answer, later.tokens.TextOf(result));
      later.Replace(result, later.tokens[result.first - 1].Is("<<") ? "(" + choice + ")" : choice,
                    1);
    });
  }
}

// The large numbers that the program has no name for.
std::vector<std::string> InfinitiesIn(const Editor& editor) {
  constexpr size_t kMostInfinities = 2;
  constexpr double kLeastInfinity = 1000;
  std::vector<std::string> texts;
  for (const Site& site : editor.outline.sites) {
    for (const Span result : ResultsOf(editor, site)) {
      const std::string text(editor.tokens.TextOf(result));
      const bool is_huge = editor.tokens[result.first].kind == Token::kNumber &&
                           (std::atof(text.c_str()) >= kLeastInfinity || Contains(text, "**"));
      const bool is_named =
          Contains(text, "inf") || Contains(text, "_MAX") || Contains(text, "MAX_VALUE");
      if ((is_huge || is_named) && texts.size() < kMostInfinities &&
          std::ranges::count(texts, text) == 0)
        texts.push_back(editor.Operand(result, syntax::kBindsAsSum));
    }
  }
  return texts;
}

// No test holds a number from the input, so none can merely name the finding.
std::vector<std::string> TestsOver(const Editor& editor, const std::vector<std::string>& terms) {
  const Form equal = editor.forms.equal;
  const Form unequal = editor.forms.unequal;
  using Comparison = std::pair<std::string_view, std::string_view>;
  const auto with_constants = std::to_array<Comparison>({{">", "0"},
                                                         {equal, "0"},
                                                         {unequal, "0"},
                                                         {">=", "0"},
                                                         {"<", "0"},
                                                         {"<=", "0"},
                                                         {">", "1"},
                                                         {equal, "1"},
                                                         {unequal, "1"},
                                                         {"<=", "1"},
                                                         {equal, "-1"},
                                                         {unequal, "-1"},
                                                         {">", "2"},
                                                         {equal, "2"},
                                                         {unequal, "2"},
                                                         {"<=", "2"}});
  std::vector<std::string> tests;
  for (const auto& [sign, constant] : with_constants) {
    for (const std::string& term : terms)
      tests.push_back(fmt::format("{} {} {}", term, sign, constant));
  }
  for (size_t other = 1; other < terms.size(); ++other) {
    for (size_t one = 0; one < other; ++one) {
      for (const std::string_view sign :
           {equal, unequal, Form("<"), Form("<="), Form(">"), Form(">=")})
        tests.push_back(fmt::format("{} {} {}", terms[one], sign, terms[other]));
    }
  }
  const std::vector<std::string> infinities = InfinitiesIn(editor);
  for (const std::string& term : terms) {
    for (const Form sign : {equal, unequal}) {
      tests.push_back(fmt::format("{} % 2 {} 0", term, sign));
      for (const std::string& infinity : infinities)
        tests.push_back(fmt::format("{} {} {}", term, sign, infinity));
    }
  }
  return tests;
}

}  // namespace

std::vector<Kind> ConditionKinds() {
  return {{"forced condition", ForcedCondition},
          {"forced truth", ForcedTruth},
          {"skipped statement", SkippedStatement},
          {"skipped round", SkippedRound},
          {"forced answer", ForcedAnswer}};
}

std::vector<Edit> GuardedEdits(const Code& code, const Guard& guard) {
  EditList edits(EditLimits().bytes);
  Editor editor(code, edits);
  editor.guesses = true;
  for (const std::string& test : TestsOver(editor, TermsAt(editor, guard.at, guard.about)))
    guard.add(editor, test);
  return edits.TakeDistinct(code.outline.tokens.source());
}

}  // namespace sharklab::fix
