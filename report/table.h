#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// Layout of plain text.
namespace sharklab {

// Columns taken on a terminal: Hangul and CJK take two, and colour codes none.
size_t DisplayWidth(std::string_view text);

// At most `width` columns, with its middle replaced by an ellipsis if need be.
std::string Fitted(std::string_view text, size_t width);

std::string Indented(std::string_view text, size_t spaces = 2);

// Breaks at spaces to fit `width` columns. Every line ends in a newline.
std::string Wrapped(std::string_view text, size_t width = 80);

// One cell of a CSV file. A spreadsheet would run one that starts like a formula, quoted or not, so
// that gets an apostrophe.
std::string CsvText(std::string_view text);

using TextRows = std::vector<std::vector<std::string>>;

// A row for each line of `text`, with `label` before the first.
void AddRows(TextRows& rows, std::string label, const std::string& text);

// `alignment` has an 'l' or an 'r' for each column. The last cell of a row that is short of
// columns runs on over the rest.
std::string Table(const TextRows& rows, std::string_view alignment);

}  // namespace sharklab
