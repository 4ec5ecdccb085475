#include "draft/statement/statement.h"

#include <algorithm>
#include <array>
#include <set>

#include "base/text.h"

namespace sharklab::draft {
namespace {

enum class Section { kLegend, kInput, kLimits, kOther };

struct Heading {
  std::string_view words;  // that it starts with
  Section section;
};

// The first that fits is taken.
constexpr auto kHeadings =
    std::to_array<Heading>({{"入力例", Section::kOther},     {"입출력", Section::kOther},
                            {"input", Section::kInput},      {"입력", Section::kInput},
                            {"入力", Section::kInput},       {"constraint", Section::kLimits},
                            {"limits", Section::kLimits},    {"제한", Section::kLimits},
                            {"制約", Section::kLimits},      {"output", Section::kOther},
                            {"출력", Section::kOther},       {"出力", Section::kOther},
                            {"example", Section::kOther},    {"sample", Section::kOther},
                            {"예제", Section::kOther},       {"note", Section::kOther},
                            {"힌트", Section::kOther},       {"subtask", Section::kOther},
                            {"서브태스크", Section::kOther}, {"小課題", Section::kOther},
                            {"部分点", Section::kOther},     {"scoring", Section::kOther},
                            {"follow", Section::kOther},     {"solution", Section::kOther},
                            {"problem", Section::kLegend},   {"문제", Section::kLegend},
                            {"問題文", Section::kLegend},    {"description", Section::kLegend}});

std::optional<Section> SectionBegunBy(const Sentence& sentence) {
  constexpr size_t kMostMarks =
      14;  // as in "INPUT FORMAT (input arrives from the terminal / stdin):"
  constexpr size_t kMostWords = 3;
  size_t first = sentence.first;
  while (first < sentence.end && sentence.marks[first].kind == Mark::kSign) ++first;
  const std::string text = Lowered(std::string(sentence.TextOf(first, sentence.end)));
  const bool is_a_line = sentence.marks[sentence.end].text != ".";
  if (!is_a_line || sentence.end - first > kMostMarks ||
      Words(text.substr(0, text.find('('))).size() > kMostWords)
    return std::nullopt;
  const auto* const heading = std::ranges::find_if(
      kHeadings, [&](const Heading& one) { return text.starts_with(one.words); });
  return heading == kHeadings.end() ? std::nullopt : std::optional(heading->section);
}

std::vector<Quantity> QuantitiesIn(const Constraint& constraint) {
  std::vector<Quantity> quantities;
  for (const Relation& relation : constraint.relations) {
    for (const Formula* const side : {&relation.left, &relation.right}) {
      for (const Mark& mark : side->marks) {
        if (mark.kind == Mark::kName) quantities.push_back(mark.quantity);
      }
    }
  }
  return quantities;
}

class StatementReader {
 public:
  explicit StatementReader(std::string_view text) : marks_(MarksOf(text)) {
    Section section = Section::kLegend;
    for (size_t first = 0, end = 0; end < marks_.size(); ++end) {
      if (marks_[end].kind != Mark::kBreak) continue;
      const Sentence sentence{text, marks_, first, end};
      section = SectionBegunBy(sentence).value_or(section);
      if (first < end) sentences_.emplace_back(sentence, section);
      first = end + 1;
    }
    for (size_t at = 0; at < marks_.size(); ++at) NoteCounterAt(at);
    // With no headings, all that was pasted is about the input.
    const auto is_of_the_input = [](const auto& one) {
      return one.second == Section::kInput || one.second == Section::kLimits;
    };
    statement_.is_whole = std::ranges::any_of(sentences_, is_of_the_input);
    if (statement_.is_whole) return;
    for (auto& [sentence, its_section] : sentences_) {
      if (its_section == Section::kLegend) its_section = Section::kInput;
    }
  }

  Statement Run() {
    for (const auto& [sentence, section] : sentences_) {
      if (section == Section::kInput || section == Section::kLimits) Add(ChainsIn(sentence));
    }
    const std::vector<std::string> names = names_;
    for (const auto& [sentence, section] : sentences_) {
      if (section == Section::kInput || section == Section::kLimits)
        Add(PhrasesIn(sentence, names));
    }
    for (const auto& [sentence, section] : sentences_) {
      if (section == Section::kLegend) AddFromLegend(ChainsIn(sentence));
    }
    for (const auto& [sentence, section] : sentences_) {
      if (section != Section::kOther) NoteTopicsOf(sentence, statement_.topics);
    }
    for (const Section section : {Section::kInput, Section::kLimits, Section::kLegend})
      AddMentions(section);
    return std::move(statement_);
  }

 private:
  void Add(std::vector<Constraint> constraints) {
    for (Constraint& constraint : constraints) {
      // `1 <= i <= n` only says which elements are meant.
      const std::vector<Quantity> quantities = QuantitiesIn(constraint);
      if (std::ranges::any_of(quantities,
                              [&](const Quantity& one) { return indices_.contains(one.name); }) &&
          std::ranges::all_of(quantities,
                              [](const Quantity& one) { return one.subscripts.empty(); }))
        continue;
      for (const Quantity& quantity : quantities) {
        const bool is_a_nameless_total =
            constraint.kind == Constraint::kTotal && quantity.name[0] == '?';
        if (indices_.contains(quantity.name) || is_a_nameless_total) continue;
        names_.push_back(quantity.name);
        if (!quantity.subscripts.empty() && !plain_.contains(quantity.name))
          subscripted_.insert(quantity.name);
        if (quantity.subscripts.empty() && quantity.aspect != Quantity::kLength)
          plain_.insert(quantity.name);
      }
      statement_.constraints.push_back(std::move(constraint));
    }
  }

  // Some judges give the bounds in the story. Its other inequalities are about the task.
  void AddFromLegend(std::vector<Constraint> constraints) {
    std::erase_if(constraints, [&](const Constraint& constraint) {
      const auto bounds_a_new_name = [&](const Relation& relation) {
        const Quantity* const name = relation.left.quantity();
        return name != nullptr && relation.sign <= Relation::kLess &&
               constraint.relations.size() > 1 && std::ranges::count(names_, name->name) == 0 &&
               name->name != "i" && name->name != "j";
      };
      return std::ranges::none_of(constraint.relations, bounds_a_new_name);
    });
    for (Constraint& constraint : constraints)
      constraint.may_be_about_the_task = std::ranges::none_of(
          constraint.relations, [](const Relation& one) { return one.right.constant.has_value(); });
    Add(std::move(constraints));
  }

  void NoteCounterAt(size_t at) {
    for (const std::string& index : marks_[at].quantity.subscripts) {
      if (index == "i" || index == "j") indices_.insert(index);
      counters_.insert(index.substr(0, index.find_first_of("+-")));
    }
    if (marks_[at].kind != Mark::kName) return;
    const std::string& next = marks_[at + 1].text;
    if (Contains(" lines integers numbers strings characters test ", " " + next + " ") ||
        next.starts_with("개") || next.starts_with("줄") || next.starts_with("行"))
      counters_.insert(marks_[at].text);
  }

  void AddMention(const std::string& name, size_t at, bool has_subscript) {
    if (std::ranges::count(statement_.mentions, name, &Mention::name) == 0)
      statement_.mentions.push_back(
          {name, at, has_subscript || subscripted_.contains(name), counters_.contains(name)});
  }

  void MentionAt(size_t at, Section section) {
    const Quantity& quantity = marks_[at].quantity;
    std::string name = quantity.name;
    // a_1 starts the list that is bounded as a_i.
    const bool starts_a_list = name.size() == 2 && (name[1] == '1' || name[1] == '0') &&
                               std::ranges::count(names_, name) == 0;
    if (starts_a_list) name.resize(1);
    const bool has_subscript = starts_a_list || !quantity.subscripts.empty();
    if (!has_subscript && (subscripted_.contains(name) || IsAnArticle(marks_, at))) return;
    // One with no bound still has its place in the order.
    const bool is_a_symbol = name.size() == 1 && section == Section::kInput && name != "i" &&
                             name != "j" && !marks_[at + 1].Is("-") &&
                             (at == 0 || !marks_[at - 1].Is("'"));
    if (is_a_symbol || std::ranges::count(names_, name) > 0) AddMention(name, at, has_subscript);
    // As in "a_1, a_2, ..., a_n", and not in "a_1 b_1".
    const size_t next = marks_[at + 1].Is(",") ? at + 2 : at + 1;
    const bool is_written_out = marks_[next].Is("...") || marks_[next].quantity.name == name + "2";
    for (Mention& mention : statement_.mentions)
      mention.is_a_list = mention.is_a_list || (mention.name == name && starts_a_list &&
                                                is_written_out && section == Section::kInput);
  }

  void AddMentions(Section wanted) {
    for (const auto& [sentence, section] : sentences_) {
      for (size_t at = sentence.first; section == wanted && at < sentence.end; ++at) {
        if (marks_[at].kind == Mark::kName) MentionAt(at, section);
        const std::string unnamed = "?" + std::to_string(at);
        if (std::ranges::count(names_, unnamed) > 0) AddMention(unnamed, at, false);
      }
    }
  }

  const std::vector<Mark> marks_;
  std::vector<std::pair<Sentence, Section>> sentences_;
  std::set<std::string> indices_;
  std::set<std::string> counters_;
  std::vector<std::string> names_;  // that are bounded
  std::set<std::string> subscripted_;
  std::set<std::string> plain_;  // that are bounded with no subscript, before any with one
  Statement statement_;
};

}  // namespace

Statement StatementOf(std::string_view text) { return StatementReader(text).Run(); }

}  // namespace sharklab::draft
