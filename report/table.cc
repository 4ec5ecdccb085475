#include "report/table.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/text.h"

namespace sharklab {
namespace {

std::vector<std::string_view> Characters(std::string_view text) {
  std::vector<std::string_view> characters;
  while (!text.empty()) {
    const bool colour_code = text.starts_with("\x1b[") && Contains(text, "m");
    const size_t length = colour_code ? text.find('m') + 1 : std::max<size_t>(1, Utf8Length(text));
    characters.push_back(text.substr(0, length));
    text.remove_prefix(length);
  }
  return characters;
}

size_t WidthOf(std::string_view character) {
  if (character[0] == '\x1b') return 0;
  // fmt knows which characters are wide, and shows it by padding them less.
  return character.size() < 3 ? 1 : 2 - (fmt::formatted_size("{:2}", character) - character.size());
}

}  // namespace

size_t DisplayWidth(std::string_view text) {
  size_t width = 0;
  for (const std::string_view character : Characters(text)) width += WidthOf(character);
  return width;
}

std::string Fitted(std::string_view text, size_t width) {
  if (DisplayWidth(text) <= width) return std::string(text);
  const std::vector<std::string_view> characters = Characters(text);
  std::string head;
  std::string tail;
  size_t used = 1;
  for (auto at = characters.begin(); used + WidthOf(*at) <= width / 3 + 1; ++at) {
    head += *at;
    used += WidthOf(*at);
  }
  for (auto at = characters.rbegin(); used + WidthOf(*at) <= width; ++at) {
    tail.insert(0, *at);
    used += WidthOf(*at);
  }
  return head + "…" + tail;
}

std::string Indented(std::string_view text, size_t spaces) {
  std::string indented;
  for (const std::string_view line : Lines(text)) {
    indented += fmt::format("{:{}}{}\n", "", line.empty() ? 0 : spaces, line);
  }
  return indented;
}

std::string Wrapped(std::string_view text, size_t width) {
  std::string wrapped;
  size_t used = 0;
  for (const std::string_view word : Words(text)) {
    const bool fits = used + 1 + DisplayWidth(word) <= width;
    if (used > 0) wrapped += fits ? ' ' : '\n';
    used = (used > 0 && fits ? used + 1 : 0) + DisplayWidth(word);
    wrapped += word;
  }
  return wrapped + '\n';
}

void AddRows(TextRows& rows, std::string label, const std::string& text) {
  for (const std::string_view line : Lines(text)) {
    rows.push_back({std::exchange(label, ""), std::string(line)});
  }
}

std::string CsvText(std::string_view text) {
  std::string cell = !text.empty() && Contains("=+-@\t\n ", text.substr(0, 1)) ? "\"'" : "\"";
  for (const char c : Printable(text)) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

std::string Table(const TextRows& rows, std::string_view alignment) {
  const auto runs_on = [&](const std::vector<std::string>& row, size_t column) {
    return row.size() < alignment.size() && column + 1 == row.size();
  };
  std::vector<size_t> widths(alignment.size());
  for (const auto& row : rows) {
    for (size_t column = 0; column < row.size() && !runs_on(row, column); ++column) {
      widths[column] = std::max(widths[column], DisplayWidth(row[column]));
    }
  }
  std::string table;
  for (const auto& row : rows) {
    std::string line;
    for (size_t column = 0; column < row.size(); ++column) {
      const size_t spare = runs_on(row, column) ? 0 : widths[column] - DisplayWidth(row[column]);
      const size_t before = alignment[column] == 'r' ? spare : 0;
      line += std::string(before, ' ') + row[column] + std::string(spare - before + 2, ' ');
    }
    table += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return table;
}

}  // namespace sharklab
