// The parts of a program that several kinds of edit look for.
#include <algorithm>
#include <set>

#include "base/text.h"
#include "explain/fix/edits/kinds.h"

namespace sharklab::fix {
namespace {

void AddOnce(std::vector<std::string>& terms, std::string_view term) {
  if (std::ranges::count(terms, term) == 0) terms.emplace_back(term);
}

// Such as `a[i - 1]`, where all of its names can be seen from `at`.
bool IsAnElementInSight(const Outline& outline, Span value, size_t at) {
  const Tokens& tokens = outline.tokens;
  if (!tokens[value.first + 1].Is("[") || !tokens[value.end - 1].Is("]")) return false;
  if (Mentions(tokens, value, ": ++ -- =")) return false;
  for (size_t name = value.first; name < value.end; ++name) {
    if (tokens[name].kind == Token::kName && outline.VariableAt(tokens[name].text, at) == nullptr)
      return false;
  }
  return true;
}

}  // namespace

Span CodeOf(const Tokens& tokens, const Site& site) {
  return {site.span.first, site.span.end - (tokens[site.span.end - 1].Is(";") ? 1 : 0)};
}

std::vector<Span> ResultsOf(const Editor& editor, const Site& site) {
  const Tokens& tokens = editor.tokens;
  const Span code = CodeOf(tokens, site);
  std::vector<Span> results;
  const size_t sign = tokens.Find(code, syntax::kAssignments);
  if (site.kind == Site::kValue && !site.declared_type.empty()) {
    results = {code};
  } else if (site.kind != Site::kStatement) {
    return {};
  } else if (tokens[code.first].Is("return")) {
    results = {{code.first + 1, code.end}};
  } else if (sign < code.end) {
    results = tokens.Split({sign + 1, code.end}, ",");
  } else if (tokens.Find(code, "cout") < code.end) {
    results = tokens.Split({tokens.Find(code, "<<") + 1, code.end}, "<<");
  } else if (const size_t open = tokens[code.end - 1].partner;
             tokens[code.end - 1].Is(")") && open != kNone) {
    results = tokens.Split(tokens.Inside(open), ",");
  }
  std::erase_if(results, [&](Span result) {
    return result.empty() || tokens.Find(result, "= endl") < result.end;
  });
  return results;
}

std::vector<std::string> TermsAt(const Editor& editor, size_t at, Span about) {
  // Tests are made of each pair, so these are few.
  constexpr size_t kMostNumbers = 7;
  constexpr size_t kMostElements = 3;
  constexpr size_t kMostContainers = 2;
  const Outline& outline = editor.outline;
  std::vector<std::string> numbers;
  std::vector<std::string> lengths;
  size_t containers = 0;
  for (const Variable* const variable : outline.VariablesNear(at, kMostVariablesOffered)) {
    if (outline.IsNumber(*variable) && numbers.size() < kMostNumbers)
      numbers.emplace_back(variable->name);
    if (!outline.IsContainer(*variable) || containers++ >= kMostContainers) continue;
    for (const Form length : editor.forms.lengths)
      lengths.push_back(editor.Written(length, variable->name));
  }
  std::vector<std::string> elements;
  for (size_t first = about.first; first < about.end && elements.size() < kMostElements; ++first) {
    const Span value = ValueFrom(editor.tokens, first, about);
    if (outline.VariableNamedAt(first) != nullptr && IsAnElementInSight(outline, value, at))
      AddOnce(elements, editor.tokens.TextOf(value));
  }
  // So that a test reads `a[i] <= k`, and not the other way round.
  std::vector<std::string> terms;
  for (const std::vector<std::string>& more : {elements, numbers, lengths})
    terms.insert(terms.end(), more.begin(), more.end());
  return terms;
}

std::vector<std::string> MirrorsOf(const Outline& outline, Span code) {
  constexpr size_t kMostVariables = 4;
  const Tokens& tokens = outline.tokens;
  std::map<const Variable*, std::vector<size_t>> uses;
  for (size_t at = code.first; at < code.end; ++at) {
    const Variable* const variable = outline.VariableNamedAt(at);
    if (variable != nullptr && !tokens[at + 1].Is("[ . -> (")) uses[variable].push_back(at);
  }
  if (uses.size() > kMostVariables) return {};
  const size_t start = tokens[code.first].begin;
  const auto rename = [&](const std::vector<size_t>& places, const Variable* to,
                          std::vector<Change>& changes) {
    for (const size_t at : places)
      changes.push_back(
          {tokens[at].begin - start, tokens[at].end() - start, std::string(to->name)});
  };
  std::vector<std::string> mirrors;
  for (auto one = uses.begin(); one != uses.end(); ++one) {
    for (auto other = std::next(one); other != uses.end(); ++other) {
      if (one->first->type != other->first->type) continue;
      std::vector<Change> changes;
      rename(one->second, other->first, changes);
      rename(other->second, one->first, changes);
      mirrors.push_back(Applied(tokens.TextOf(code), changes));
    }
  }
  return mirrors;
}

std::vector<std::string_view> ModuliOf(const Tokens& tokens) {
  constexpr size_t kMostModuli = 4;
  std::vector<std::string_view> moduli;
  for (size_t at = 0; at < tokens.size() && moduli.size() < kMostModuli; ++at) {
    const Token& token = tokens[at];
    const bool is_word = token.kind == Token::kName || token.kind == Token::kNumber;
    const bool divides = tokens[at - 1].Is("% %=") && is_word && !tokens[at + 1].Is("( [ . **");
    if ((divides || token.Is("MOD mod Mod")) && std::ranges::count(moduli, token.text) == 0)
      moduli.push_back(token.text);
  }
  return moduli;
}

}  // namespace sharklab::fix
