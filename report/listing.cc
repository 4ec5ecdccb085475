#include "report/listing.h"

#include <fmt/core.h>

#include "base/names.h"
#include "base/text.h"
#include "report/json_document.h"
#include "report/table.h"

namespace sharklab {

std::string ListingText(const Listing& listing, const Style& style) {
  std::vector<std::string> sections;
  for (const ListedProblem& problem : listing.problems) {
    TextRows rows;
    for (const ListedGroup& group : problem.groups) {
      rows.push_back({group.key});
      for (const ListedItem& item : group.items)
        AddRows(rows, "  " + item.name, Wrapped(item.description, 50));
    }
    sections.push_back(fmt::format("{}: {} (Baekjoon {}), {}, {}\n{}", style.Bold(problem.name),
                                   problem.title, problem.number, TimeText(problem.limits.seconds),
                                   MemoryText(problem.limits.memory_bytes),
                                   Indented(Table(rows, "ll"))));
  }
  TextRows rows;
  for (const ListedLanguage& language : listing.languages) {
    rows.push_back({language.name, language.extensions, language.warm ? "warm" : "cold",
                    language.tool.empty() ? "not found; install " + language.package
                                          : Printable(language.tool)});
  }
  sections.push_back(style.Bold("languages") + "\n" + Indented(Table(rows, "llll")));
  return Join(sections, "\n");
}

std::string ListingJson(const Listing& listing) {
  Json problems;
  for (const ListedProblem& problem : listing.problems) {
    Json& entry = problems[problem.name] = {{"number", problem.number}, {"title", problem.title}};
    for (const ListedGroup& group : problem.groups) entry[group.key] = NamesOf(group.items);
  }
  Json languages;
  for (const ListedLanguage& language : listing.languages) {
    languages[language.name] = {{"found", !language.tool.empty()}, {"warm", language.warm}};
  }
  return JsonDocument({{"problems", problems}, {"languages", languages}});
}

}  // namespace sharklab
