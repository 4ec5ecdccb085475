#include "explain/fix/cures.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/text.h"

namespace sharklab::fix {
namespace {

std::vector<size_t> PlacesOf(const Tokens& tokens, std::string_view words) {
  std::vector<size_t> places;
  for (size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].Is(words)) places.push_back(at);
  }
  return places;
}

bool Mentions(const Tokens& tokens, std::string_view words) {
  return !PlacesOf(tokens, words).empty();
}

// The brace that opens its body, or kNone.
size_t BodyOfMain(const Tokens& tokens) {
  for (const size_t name : PlacesOf(tokens, "main")) {
    if (!tokens[name + 1].Is("(")) continue;
    const size_t open = tokens.Find({tokens.Skip(name + 1), tokens.size()}, "{ ;");
    if (tokens[open].Is("{")) return open;
  }
  return kNone;
}

// On a line of its own if that token starts one, and with the same indentation.
Change StatementBefore(const Tokens& tokens, size_t at, std::string_view statement) {
  const size_t begin = tokens[at].begin;
  const std::string_view before = tokens.source().substr(0, begin);
  const std::string_view lead = before.substr(before.rfind('\n') + 1);
  const bool starts_a_line = lead.find_first_not_of(" \t") == std::string_view::npos;
  return {begin, begin,
          starts_a_line ? fmt::format("{}\n{}", statement, lead) : fmt::format("{} ", statement)};
}

Change InPlaceOf(const Tokens& tokens, Span span, std::string text) {
  return {tokens[span.first].begin, tokens[span.end - 1].end(), std::move(text)};
}

// Each flushes the output, which takes a call to the system.
std::vector<Change> WithoutEndl(const Tokens& tokens) {
  std::vector<Change> changes;
  for (const size_t at : PlacesOf(tokens, "endl")) {
    const size_t first = tokens[at - 1].Is("::") ? at - 2 : at;
    if (tokens[first - 1].Is("<<")) changes.push_back(InPlaceOf(tokens, {first, at + 1}, "'\\n'"));
  }
  return changes;
}

// Tied to the output, each read flushes it too. C's own calls would lose their order among those of
// an unsynchronised stream.
std::vector<Change> WithQuickStreams(const Tokens& tokens) {
  const size_t body = BodyOfMain(tokens);
  if (body == kNone || !Mentions(tokens, "cin")) return {};
  const bool mixes = Mentions(tokens, "scanf getchar gets fgets") ||
                     (Mentions(tokens, "cout") && Mentions(tokens, "printf puts putchar"));
  std::vector<std::string> statements;
  if (!mixes && !Mentions(tokens, "sync_with_stdio"))
    statements.emplace_back("std::ios::sync_with_stdio(false);");
  const auto is_untied = [&](size_t at) { return tokens[at - 1].Is(". ->"); };
  if (std::ranges::none_of(PlacesOf(tokens, "tie"), is_untied))
    statements.emplace_back("std::cin.tie(nullptr);");
  if (statements.empty()) return {};
  return {StatementBefore(tokens, body + 1, Join(statements, " "))};
}

// A container that is a parameter is copied at each call.
std::vector<Change> WithReferences(const Tokens& tokens) {
  std::vector<Change> changes;
  for (const size_t open : PlacesOf(tokens, "(")) {
    if (!tokens[tokens.Skip(open)].Is("{") || tokens[open - 1].kind == Token::kKeyword) continue;
    for (const Span parameter : tokens.Split(tokens.Inside(open), ",")) {
      const size_t name = parameter.end - 1;
      if (parameter.end < parameter.first + 2 || tokens[name].kind != Token::kName) continue;
      const size_t type = tokens[name - 1].in_type || tokens[name - 1].Is("> >>")
                              ? tokens.Find(parameter, "<") - 1
                              : name - 1;
      if (tokens[type].Is("vector string set map multiset unordered_map unordered_set deque"))
        changes.push_back({tokens[name - 1].end(), tokens[name - 1].end(), "&"});
    }
  }
  return changes;
}

// `x in a` looks through the whole of a list.
std::vector<Change> WithASet(const Tokens& tokens, std::string_view name) {
  std::vector<Change> changes;
  for (const size_t at : PlacesOf(tokens, name)) {
    if (tokens[at + 1].Is(".") && tokens[at + 2].Is("append"))
      changes.push_back(InPlaceOf(tokens, {at + 2, at + 3}, "add"));
    if (!tokens[at + 1].Is("=")) continue;
    const size_t value = at + 2;
    if (tokens[value].Is("list sorted"))
      changes.push_back(InPlaceOf(tokens, {value, value + 1}, "set"));
    if (!tokens[value].Is("[")) continue;
    const std::string_view items = tokens.TextOf(tokens.Inside(value));
    changes.push_back(InPlaceOf(tokens, {value, tokens.Skip(value)},
                                items.empty() ? "set()" : fmt::format("{{{}}}", items)));
  }
  return changes;
}

// The names after an `in` that asks, as against one that belongs to a `for`.
std::set<std::string_view> SearchedNames(const Tokens& tokens) {
  std::set<std::string_view> names;
  bool in_a_for = false;
  for (size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].Is("for")) in_a_for = true;
    if (!tokens[at].Is("in") || std::exchange(in_a_for, false)) continue;
    if (tokens[at + 1].kind == Token::kName && !tokens[at + 2].Is("( [ ."))
      names.insert(tokens[at + 1].text);
  }
  return names;
}

}  // namespace

void AddCppCures(const Tokens& tokens, std::vector<Cure>& cures) {
  const std::vector<Change> endl = WithoutEndl(tokens);
  const std::vector<Change> streams = WithQuickStreams(tokens);
  // Either alone is seldom enough where a program has both faults.
  std::vector<Change> both = streams;
  both.insert(both.end(), endl.begin(), endl.end());
  cures.push_back({Cure::kReadingOrPrinting, both});
  cures.push_back({Cure::kSolving, WithReferences(tokens)});
}

void AddJavaCures(const Tokens& tokens, std::vector<Cure>& cures) {
  const size_t body = BodyOfMain(tokens);
  if (body == kNone || !Mentions(tokens, "println printf print")) return;
  cures.push_back(
      {Cure::kReadingOrPrinting,
       {StatementBefore(tokens, body + 1,
                        "System.setOut(new java.io.PrintStream(new "
                        "java.io.BufferedOutputStream(System.out, 1 << 16)));"),
        StatementBefore(tokens, body + 1,
                        "Runtime.getRuntime().addShutdownHook(new Thread(System.out::flush));")}});
}

void AddPythonCures(const Tokens& tokens, std::vector<Cure>& cures) {
  for (const std::string_view name : SearchedNames(tokens))
    cures.push_back({Cure::kSolving, WithASet(tokens, name)});
  if (!Mentions(tokens, "input") || Mentions(tokens, "readline")) return;
  // The first leaves the end of the line on, which matters only where text is read.
  for (const char* reader : {"sys.stdin.readline", "lambda: sys.stdin.readline().rstrip('\\n')"})
    cures.push_back({Cure::kReadingOrPrinting,
                     {StatementBefore(tokens, 0, fmt::format("import sys\ninput = {}", reader))}});
}

std::vector<Cure> CuresFor(const Tokens& tokens, const Phrasebook& book) {
  std::vector<Cure> cures;
  if (book.add_cures != nullptr) book.add_cures(tokens, cures);
  std::erase_if(cures, [](const Cure& cure) { return cure.changes.empty(); });
  return cures;
}

}  // namespace sharklab::fix
