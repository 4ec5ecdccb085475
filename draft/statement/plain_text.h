#pragma once

#include <string>
#include <string_view>

// A statement in one notation, however it was saved or pasted: ASCII signs such as <= and *, ^ for
// an exponent and _ for a subscript.
namespace sharklab::draft {

// The text of a page, with a line for each block.
std::string TextOfHtml(const std::string& html);

// For text with any mix of TeX, Markdown and Unicode's signs.
std::string PlainText(std::string_view text);

// Of a file that may be HTML.
std::string TextOfFile(const std::string& name, const std::string& text);

}  // namespace sharklab::draft
