#include "explain/fix/edits/flow.h"

#include <algorithm>
#include <map>

namespace sharklab::fix {
namespace {

using Parameters = std::map<std::string_view, std::vector<const Variable*>>;  // by function

Parameters ParametersIn(const Outline& outline) {
  Parameters parameters;
  for (const Variable& variable : outline.variables) {
    const Statement* const statement = outline.StatementAt(variable.at);
    const size_t name = statement == nullptr ? kNone : outline.NameOf(*statement);
    if (name != kNone && variable.at < statement->head.end)
      parameters[outline.tokens[name].text].push_back(&variable);
  }
  return parameters;
}

void AddArguments(const Tokens& tokens, Span code, const Parameters& parameters,
                  std::vector<Assignment>& assignments) {
  for (size_t at = code.first; at < code.end; ++at) {
    const auto called = parameters.find(tokens[at].text);
    if (called == parameters.end() || !tokens[at + 1].Is("(")) continue;
    const std::vector<Span> arguments = tokens.Split(tokens.Inside(at + 1), ",");
    for (size_t place = 0; place < std::min(arguments.size(), called->second.size()); ++place)
      assignments.push_back({called->second[place], arguments[place]});
  }
}

// The name of the function that the statement is in.
std::string_view FunctionOf(const Outline& outline, const Statement& statement) {
  const Statement* owner = outline.OwnerOf(statement);
  while (owner != nullptr && owner->kind != Statement::kDefinition) owner = outline.OwnerOf(*owner);
  return owner == nullptr ? "" : outline.tokens[outline.NameOf(*owner)].text;
}

bool Carries(const Outline& outline, const Flow& flow, Span value) {
  // What a comparison or a remainder gives is small.
  if (outline.tokens.Find(value, "% == != < <= > >=") < value.end &&
      outline.tokens.Find(value, "?") == value.end)
    return false;
  return std::ranges::any_of(OutsideIndices(outline.tokens, value), [&](size_t at) {
    const bool is_measured = outline.tokens[at + 2].Is("length size");
    return (flow.variables.contains(outline.VariableNamedAt(at)) && !is_measured) ||
           flow.functions.contains(outline.tokens[at].text);
  });
}

std::vector<Assignment> AssignmentsIn(const Outline& outline) {
  const Tokens& tokens = outline.tokens;
  const Parameters parameters = ParametersIn(outline);
  std::vector<Assignment> assignments;
  for (const Variable& variable : outline.variables) {
    if (!variable.initial.empty()) assignments.push_back({&variable, variable.initial});
    // As in `for (int x : a)`.
    if (tokens[variable.at + 1].Is(":"))
      assignments.push_back({&variable, ValueFrom(tokens, variable.at + 2, tokens.All())});
  }
  for (const Site& site : outline.sites) {
    AddArguments(tokens, site.span, parameters, assignments);
    const Variable* const target = outline.VariableNamedAt(site.span.first);
    if (site.kind != Site::kStatement || target == nullptr) continue;
    // Or else it is a call such as `a.push_back(x)`.
    const size_t sign = tokens.Find(site.span, syntax::kAssignments);
    assignments.push_back(
        {target, {sign < site.span.end ? sign + 1 : site.span.first + 1, site.span.end}});
  }
  return assignments;
}

}  // namespace

std::vector<size_t> OutsideIndices(const Tokens& tokens, Span value) {
  std::vector<size_t> places;
  for (size_t at = value.first; at < value.end; at = tokens[at].Is("[") ? tokens.Skip(at) : at + 1)
    places.push_back(at);
  return places;
}

Flow FlowFrom(const Outline& outline, std::set<const Variable*> sources) {
  Flow flow{.variables = std::move(sources), .assignments = AssignmentsIn(outline)};
  for (bool grew = true; grew;) {
    grew = false;
    for (const auto& [target, value] : flow.assignments) {
      if (Carries(outline, flow, value)) grew = flow.variables.insert(target).second || grew;
    }
    for (const Statement& statement : outline.statements) {
      const Span head = statement.head;
      if (outline.tokens[head.first].Is("return") &&
          Carries(outline, flow, {head.first + 1, head.end}))
        grew = flow.functions.insert(FunctionOf(outline, statement)).second || grew;
    }
  }
  return flow;
}

}  // namespace sharklab::fix
