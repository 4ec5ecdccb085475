#include "generators/spec/scope.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/names.h"
#include "base/text.h"

namespace sharklab::spec {

void Scope::Open(bool repeats) { blocks_.push_back({++serials_, repeats}); }

void Scope::Close() { blocks_.pop_back(); }

size_t Scope::LevelOf(const Path& path, size_t length) {
  return std::ranges::count(std::span(path).first(length), true, &Opened::repeats);
}

size_t Scope::SharedWith(size_t variable) const {
  return std::ranges::mismatch(blocks_, homes_[variable]).in1 - blocks_.begin();
}

std::optional<size_t> Scope::Find(const std::string& name) const {
  for (size_t index = spec_.variables.size(); index-- > 0;) {
    if (spec_.variables[index].name == name) return index;
  }
  return std::nullopt;
}

size_t Scope::Declare(const Line& line, const Token& name, Variable variable) {
  variable.name = name.text;
  variable.line = line.number();
  variable.level = level();
  if (const std::optional<size_t> known = name.text.empty() ? std::nullopt : Find(name.text)) {
    Variable& old = spec_.variables[*known];
    const size_t shared = SharedWith(*known);
    if (shared == homes_[*known].size())
      line.Fail(name.column, fmt::format("{} already names a value on line {}; choose another name",
                                         Quoted(name.text), old.line));
    // In two branches of one repeat, a name is one list afterwards.
    if (LevelOf(blocks_, shared) == old.level && old.level == variable.level &&
        old.rank == variable.rank && old.places == variable.places &&
        old.is_let == variable.is_let) {
      homes_[*known] = blocks_;
      old.needs |= variable.needs;
      return *known;
    }
  }
  if (homes_.size() == kMostNames)
    line.Fail(name.column,
              fmt::format("a spec has at most {} names; use a list or a repeat", kMostNames));
  variable.needs.set(homes_.size());
  homes_.push_back(blocks_);
  spec_.variables.push_back(std::move(variable));
  return homes_.size() - 1;
}

std::optional<size_t> Scope::Counter(const std::string& name) const {
  const std::optional<size_t> known = Find(name);
  return known && spec_.variables[*known].is_let && SharedWith(*known) == homes_[*known].size()
             ? known
             : std::nullopt;
}

Expression Scope::Refer(const Line& line, const Token& name) {
  const std::optional<size_t> known = Find(name.text);
  if (!known) {
    std::vector<std::string> names = NamesOf(spec_.variables);
    std::erase(names, "");
    auto meant = std::ranges::find(names, Lowered(name.text), Lowered);
    // Any short name is near every other.
    if (meant == names.end() && name.text.size() > 2)
      meant = std::ranges::find(names, NearestName(name.text, names).value_or(""));
    const std::string mend =
        meant != names.end() ? "did you mean " + Quoted(*meant) + "?"
        : Contains(" string str char grid ", " " + Lowered(name.text) + " ")
            ? "text is written as in s[n]: chars \"a-z\", and a grid as in g[n][m]: chars \"#.\""
            : fmt::format(
                  "give it bounds of its own first, as in '{0}: 1..100', or to print the word "
                  "write \"{0}\"{1}",
                  Printable(name.text, 30),
                  names.empty() ? "" : ". The names so far are " + Join(names, ", "));
    line.Fail(name.column, Quoted(name.text, 30) + " has no value yet; " + mend);
  }
  Variable& variable = spec_.variables[*known];
  const size_t shared = SharedWith(*known);
  const size_t level = LevelOf(blocks_, shared);
  if (level == variable.level && shared < homes_[*known].size())
    line.Fail(name.column,
              Quoted(name.text) + " has a value in only one branch; use it inside that branch");
  variable.used = true;
  variable.kept = variable.kept || level < variable.level;
  return {.kind = Expression::kName,
          .variable = *known,
          .level = level,
          .places = variable.places,
          .rank = level < variable.level ? 1 : variable.rank,
          .is_text = variable.is_text,
          .column = name.column,
          .needs = variable.needs};
}

Expression Scope::Text(const Line& line, const Token& text) {
  if (text.text.empty() || (Trim(text.text) != text.text && !line.TookOneBetween("&")))
    line.Fail(text.column,
              "a word cannot be empty, or start or end with a space; items are parted by one space "
              "already");
  std::vector<std::string>& words = spec_.words;
  const bool one_character = Utf8Length(text.text) == text.text.size();
  const int64_t index = std::ranges::find(words, text.text) - words.begin();
  if (!one_character && index == std::ssize(words)) words.push_back(text.text);
  return {
      .number = one_character ? kFirstCharacter + FirstCharacter(text.text) : kFirstWord + index,
      .is_text = true,
      .column = text.column};
}

}  // namespace sharklab::spec
