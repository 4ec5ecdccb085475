#include "report/page.h"

#include <fmt/core.h>

#include "base/text.h"
#include "report/embedded.h"

namespace sharklab {

std::string Escaped(std::string_view text) {
  std::string escaped;
  for (const char c : Printable(text)) {
    escaped += Contains("<>&\"'", {&c, 1}) ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return escaped;
}

std::string HtmlTable(const TextRows& rows) {
  std::string table = "<div class=\"scrolls\"><table>\n";
  for (const std::vector<std::string>& row : rows) {
    table += "<tr>";
    for (const std::string& cell : row)
      table += (&row == rows.data() ? "<th>" : "<td>") + Escaped(cell);
    table += '\n';
  }
  return table + "</table></div>\n";
}

std::string Page(std::string_view title, std::string_view body) {
  return fmt::format(R"({0}
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{1}</title>
<style>
{2}</style>
<main>
<h1>{1}</h1>
{3}</main>
</html>
)",
                     kPageStart, Escaped(title), embedded::kPageStyle, body);
}

}  // namespace sharklab
