#pragma once

#include <string>
#include <string_view>

#include "report/table.h"

// One offline HTML page.
namespace sharklab {

// Every page starts with this, which is how sharklab knows that it may replace one.
inline constexpr std::string_view kPageStart = "<!doctype html><!-- sharklab -->";

// Any bytes as text, safe in an element or a quoted attribute of HTML or SVG.
std::string Escaped(std::string_view text);

// The first row is its head.
std::string HtmlTable(const TextRows& rows);

// `title` is text and `body` is markup.
std::string Page(std::string_view title, std::string_view body);

}  // namespace sharklab
