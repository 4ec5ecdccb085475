#include "draft/calls/examples.h"

#include <algorithm>
#include <regex>

#include "base/json_values.h"
#include "base/text.h"
#include "draft/statement/plain_text.h"

namespace sharklab::draft {
namespace {

using JsonTexts = std::vector<std::string>;

bool HeadsATable(const std::string& line) {
  return line.starts_with("입출력 예") || line.starts_with("예제 입출력");
}

std::vector<std::string> CellsOf(const std::string& line) {
  const std::string parted =
      Replaced(Replaced(line, "\t", "\n"), line.starts_with('|') ? "|" : "\n", "\n");
  std::vector<std::string> cells;
  for (const std::string_view cell : Lines(Trim(parted))) cells.emplace_back(Trim(cell));
  return cells;
}

// A table may number its examples, and explain each.
bool HeadsNoValues(std::string_view title) { return title == "예제" || title == "설명"; }

// Without Markdown's marks, which stand outside strings.
std::string WithoutMarks(std::string_view line) {
  std::string bare;
  bool in_a_string = false;
  for (size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    in_a_string = in_a_string != (c == '"' && !bare.ends_with('\\'));
    const bool leads = Trim(bare).empty() && Contains("#>*", {&c, 1});
    // A lone star may be part of a string that has no quotes.
    const bool is_bold =
        line.substr(at).starts_with("**") || line.substr(0, at + 1).ends_with("**");
    if (in_a_string || !(leads || is_bold || Contains("`\\", {&c, 1}))) bare += c;
  }
  return std::string(Trim(Replaced(bare, "\u00a0", " ")));
}

// What follows that word and its colon; empty unless the line starts with it.
std::optional<std::string_view> AfterLabel(std::string_view line, std::string_view label) {
  if (!line.starts_with(label)) return std::nullopt;
  line = Trim(line.substr(label.size()));
  if (line.starts_with(':')) return line.substr(1);
  return line.empty() || line.starts_with('[') ? std::optional(line) : std::nullopt;
}

// Those that the longest run of lines from there makes, where the first line is `first`.
JsonTexts ValuesFrom(std::string_view first, std::span<const std::string> later, size_t wanted) {
  constexpr size_t kMostLines = 60;
  std::string text(first);
  for (size_t at = 0;; text += '\n' + later[at++]) {
    const std::optional<JsonTexts> values = JsonValuesIn(text);
    if (values && values->size() == wanted) return *values;
    if (at == std::min(kMostLines, later.size()) || (values && values->size() > wanted)) return {};
  }
}

std::vector<Example> LabelledExamples(std::span<const std::string> lines, size_t arity) {
  std::vector<Example> examples;
  bool lacks_an_answer = false;
  for (size_t at = 0; at < lines.size(); ++at) {
    if (const std::optional<std::string_view> input = AfterLabel(lines[at], "Input")) {
      const JsonTexts values = ValuesFrom(*input, lines.subspan(at + 1), arity);
      if ((lacks_an_answer = !values.empty())) examples.push_back({Join(values, "\n") + '\n'});
    }
    const std::optional<std::string_view> output = AfterLabel(lines[at], "Output");
    if (output && std::exchange(lacks_an_answer, false))
      examples.back().answer = Join(ValuesFrom(*output, lines.subspan(at + 1), 1), "");
  }
  return examples;
}

// Some tables leave out the quotes of their strings.
JsonTexts ValuesOfRow(const std::string& line, std::span<const std::string> titles,
                      const syntax::Function& function) {
  const size_t arity = function.parameters.size();
  std::vector<std::string> cells = CellsOf(line);
  for (size_t at = std::min(cells.size(), titles.size()); at-- > 0;) {
    if (HeadsNoValues(titles[at])) cells.erase(cells.begin() + static_cast<ptrdiff_t>(at));
  }
  if (cells.size() != arity + 1) return JsonValuesIn(line).value_or(JsonTexts());
  JsonTexts values;
  for (size_t index = 0; index <= arity; ++index) {
    const syntax::ValueType& type =
        index < arity ? function.parameters[index].type : function.result;
    const std::string& cell = cells[index];
    const JsonTexts own = JsonValuesIn(cell).value_or(JsonTexts());
    const bool is_text = type.kind == syntax::ValueType::kText && type.depth == 0;
    const bool is_bare = own.empty() || (is_text && (own.size() != 1 || !own[0].starts_with('"')));
    if (is_bare && cell.starts_with('[') && !is_text) return {};
    std::ranges::copy(is_bare ? JsonValuesIn('"' + cell + '"').value_or(JsonTexts()) : own,
                      std::back_inserter(values));
  }
  return values;
}

std::vector<Example> TabledExamples(std::span<const std::string> lines,
                                    const syntax::Function& function) {
  const auto heading = std::ranges::find_if(lines, HeadsATable);
  std::vector<Example> examples;
  std::vector<std::string> titles;
  for (const std::string& line : std::span(std::min(heading + 1, lines.end()), lines.end())) {
    if (line.find_first_not_of("|-: \t") == std::string::npos) continue;
    if (titles.empty()) {
      titles = CellsOf(line);
      continue;
    }
    JsonTexts values = ValuesOfRow(line, titles, function);
    if (values.size() != function.parameters.size() + 1) break;
    const std::string answer = values.back();
    values.pop_back();
    examples.push_back({Join(values, "\n") + '\n', answer});
  }
  return examples;
}

std::vector<std::string> BareLinesOf(const NamedText& statement) {
  // No statement has more, and they are looked through more than once.
  constexpr size_t kMostLines = 3000;
  const std::string text = TextOfFile(statement.name, statement.text);
  std::vector<std::string> lines;
  for (const std::string_view line : Lines(text)) {
    if (lines.size() < kMostLines && line.size() < kMostSampleBytes)
      lines.push_back(WithoutMarks(line));
  }
  return lines;
}

// In `nums = [1], k = 2`, or in the head of a table, without that of its results.
std::vector<std::string> NamesOfArguments(std::span<const std::string> lines) {
  static const std::regex kAssigned(R"((?:^|,)\s?(\w{1,40}) ?=)");
  std::vector<std::string> names;
  for (size_t at = 0; at < lines.size() && names.empty(); ++at) {
    const std::string input(AfterLabel(lines[at], "Input").value_or(""));
    for (std::sregex_iterator one(input.begin(), input.end(), kAssigned), end; one != end; ++one)
      names.push_back(one->str(1));
    if (!HeadsATable(lines[at])) continue;
    const auto head = std::ranges::find_if_not(lines.subspan(at + 1), &std::string::empty);
    const std::string cells = head == lines.end() ? "" : Replaced(*head, "|", " ");
    for (const std::string_view name : Words(cells)) {
      if (!HeadsNoValues(name)) names.emplace_back(name);
    }
    if (!names.empty()) names.pop_back();
  }
  return names;
}

}  // namespace

syntax::Signature WithStatedNames(syntax::Signature signature, const NamedText& statement) {
  const std::vector<std::string> names = NamesOfArguments(BareLinesOf(statement));
  std::vector<syntax::Parameter>& parameters = signature.entry.parameters;
  const auto is_plain = [](const std::string& name) {
    return std::ranges::all_of(name,
                               [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; });
  };
  if (names.size() != parameters.size() || !std::ranges::all_of(names, is_plain)) return signature;
  for (size_t index = 0; index < names.size(); ++index) parameters[index].name = names[index];
  return signature;
}

std::vector<Example> ExamplesIn(const NamedText& statement, const syntax::Signature& signature) {
  const std::vector<std::string> lines = BareLinesOf(statement);
  std::vector<Example> examples =
      LabelledExamples(lines, signature.is_driven() ? 2 : signature.entry.parameters.size());
  if (examples.empty()) examples = TabledExamples(lines, signature.entry);
  for (Example& example : examples) example.answer += example.answer.empty() ? "" : "\n";
  return examples;
}

}  // namespace sharklab::draft
