#include "syntax/outline.h"

#include <algorithm>

#include "base/text.h"
#include "syntax/expressions.h"

namespace sharklab::syntax {
namespace {

bool IsUsedAsAContainer(const Tokens& tokens, size_t at, const Grammar& grammar) {
  const Token& next = tokens[at + 1];
  const bool is_made = next.Is("=") && tokens[at + 2].Is(grammar.container_makers);
  const bool is_looked_into = tokens[at - 1].Is("in of") && !next.Is("(");
  const bool is_measured = tokens[at - 2].Is("len sum sorted") && next.Is(")");
  return next.Is("[ .") || is_made || is_looked_into || is_measured;
}

size_t DistanceToNearest(const std::vector<size_t>& sorted, size_t at) {
  const auto later = std::ranges::lower_bound(sorted, at);
  const size_t forward = later == sorted.end() ? kNone : *later - at;
  return later == sorted.begin() ? forward : std::min(forward, at - *std::prev(later));
}

bool NamesPlumbing(std::string_view name) {
  const std::string lowered = Lowered(std::string(name));
  for (const char* part : {"scanner", "reader", "writer", "fastio", "faststream", "printer"}) {
    if (Contains(lowered, part)) return true;
  }
  for (const std::string_view verb : {"next", "read", "hasnext"}) {
    if (!lowered.starts_with(verb)) continue;
    const Token what{Token::kName, std::string_view(lowered).substr(verb.size())};
    if (what.Is("int long double byte char line token string")) return true;
  }
  return false;
}

}  // namespace

Outline::Outline(std::string_view source, const Grammar& its_grammar)
    : grammar(its_grammar), tokens(source, its_grammar) {
  for (size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].kind != Token::kName) continue;
    mentions_[tokens[at].text].push_back(at);
    if (IsUsedAsAContainer(tokens, at, grammar)) containers.insert(tokens[at].text);
  }
}

void Outline::AddVariable(Variable variable) {
  variables_by_name[variable.name].push_back(variables.size());
  variables.push_back(std::move(variable));
}

const Variable* Outline::VariableAt(std::string_view name, size_t at) const {
  const auto named = variables_by_name.find(name);
  if (named == variables_by_name.end()) return nullptr;
  const Variable* nearest = nullptr;
  for (const size_t index : named->second) {
    const Variable& variable = variables[index];
    if (variable.scope.Holds({at, at + 1}) &&
        (nearest == nullptr || variable.scope.first > nearest->scope.first))
      nearest = &variable;
  }
  return nearest;
}

const Variable* Outline::VariableNamedAt(size_t at) const {
  if (tokens[at].kind != Token::kName || tokens[at].in_type || IsMember(tokens, at)) return nullptr;
  return VariableAt(tokens[at].text, at);
}

std::vector<const Variable*> Outline::VariablesNear(size_t at, size_t most) const {
  std::vector<std::pair<size_t, const Variable*>> by_distance;
  for (const Variable& variable : variables) {
    const auto named = mentions_.find(variable.name);
    if (named == mentions_.end() || variable.name == "_" || !variable.scope.Holds({at, at + 1}) ||
        VariableAt(variable.name, at) != &variable)
      continue;
    by_distance.emplace_back(DistanceToNearest(named->second, at), &variable);
  }
  std::ranges::sort(by_distance);
  std::vector<const Variable*> nearest;
  for (const auto& [distance, variable] : by_distance) {
    if (nearest.size() < most) nearest.push_back(variable);
  }
  return nearest;
}

bool Outline::IsContainer(const Variable& variable) const {
  const Type& type = variable.type;
  if (type.base == Type::kUnknown) return containers.contains(variable.name);
  return type.dimensions > 0 || type.base == Type::kOther;
}

bool Outline::IsNumber(const Variable& variable) const {
  const Type::Base base = variable.type.base;
  return !IsContainer(variable) && base != Type::kTruth && base != Type::kCharacter;
}

const Statement* Outline::StatementAt(size_t at) const {
  auto later = std::ranges::upper_bound(statements, at, {},
                                        [](const Statement& one) { return one.span.first; });
  while (later != statements.begin()) {
    if ((--later)->span.end > at) return &*later;
  }
  return nullptr;
}

const Statement* Outline::OwnerOf(const Statement& statement) const {
  const size_t owner = blocks[statement.block].owner;
  return owner == kNone ? nullptr : &statements[owner];
}

size_t Outline::NameOf(const Statement& definition) const {
  if (definition.kind != Statement::kDefinition) return kNone;
  const size_t word = tokens.Find(definition.head, "class struct interface enum");
  const size_t bracket = tokens.Find(definition.head, "(");
  if (bracket < definition.head.end) return bracket - 1;
  return word < definition.head.end ? word + 1 : kNone;
}

bool Outline::IsPlumbing(const Statement& statement) const {
  for (const Statement* outer = &statement; outer != nullptr; outer = OwnerOf(*outer)) {
    const Token& name = tokens[NameOf(*outer)];
    if (name.Is("main solve")) return false;
    if (NamesPlumbing(name.text)) return true;
  }
  return false;
}

}  // namespace sharklab::syntax
