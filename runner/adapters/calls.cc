#include "runner/adapters/calls.h"

#include <array>

#include <fmt/core.h>

#include "base/text.h"
#include "runner/languages/language.h"

namespace sharklab {
namespace {

using syntax::ValueType;

void RefuseOtherTypes(const syntax::Function& function, const std::string& path) {
  const auto refuse = [&](const ValueType& type, const std::string& place) {
    if (type.kind != ValueType::kUnsupported) return;
    throw Error(fmt::format(
        "{} cannot be called: the type {} of {} is not supported. Numbers, booleans, characters, "
        "strings, ListNode and TreeNode are, and arrays and lists of them",
        Quoted(path), Quoted(Replaced(Replaced(type.written, "'", ""), "\"", "")), place));
  };
  for (const auto& [name, type] : function.parameters)
    refuse(type, "its parameter " + Quoted(name));
  refuse(function.result, "its result");
}

std::string KindInPlan(const ValueType& type) {
  constexpr std::array kNames = {"any", "nothing", "integer", "any",  "truth",
                                 "any", "any",     "list",    "tree", "any"};
  return fmt::format(R"(["{}", {}])", kNames[type.kind], type.depth);
}

std::string FunctionInPlan(const syntax::Function& function) {
  std::vector<std::string> takes;
  for (const syntax::Parameter& parameter : function.parameters)
    takes.push_back(KindInPlan(parameter.type));
  return fmt::format(R"("{}": {{"takes": [{}], "gives": {}}})", function.name, Join(takes, ", "),
                     KindInPlan(function.result));
}

}  // namespace

std::vector<syntax::Signature> EntriesIn(const Language& language, std::string_view source,
                                         std::string_view wanted) {
  try {
    if (language.calls) return syntax::EntriesAmong(language.calls->definitions(source), wanted);
  } catch (const Error&) {
    // No site takes a function that long.
  }
  return {};
}

std::optional<syntax::Signature> EntryIn(const Language& language, std::string_view source,
                                         std::string_view wanted, const std::string& path) {
  const std::vector<syntax::Signature> entries = EntriesIn(language, source, wanted);
  if (entries.empty()) return std::nullopt;
  std::vector<std::string> names;
  for (const syntax::Signature& one : entries) names.push_back(one.entry.name);
  if (std::ranges::count(names, names[0]) < std::ssize(names))
    throw Error(fmt::format(
        "it is unclear which function of {} is the solution: {}. Name it with --entry NAME",
        Quoted(path), Printable(Join(names, ", "))));
  RefuseOtherTypes(entries[0].entry, path);
  return entries[0];
}

std::string PlanOfCall(const syntax::Signature& signature) {
  std::vector<std::string> functions = {FunctionInPlan(signature.entry)};
  for (const syntax::Function& method : signature.methods)
    functions.push_back(FunctionInPlan(method));
  return fmt::format(R"({{"class": "{}", "entry": "{}", "driven": {}, "functions": {{{}}}}})",
                     signature.class_name, signature.entry.name, signature.is_driven() ? 1 : 0,
                     Join(functions, ", "));
}

void TakeReturnedValue(Outcome& outcome) {
  constexpr std::string_view kMark = "\n@sharklab-returned ";
  // About as much as is kept of stderr.
  constexpr size_t kMostDebugBytes = 4096;
  const std::string_view out = outcome.out;
  const size_t mark = out.rfind(kMark);
  if (mark == std::string_view::npos) return;
  std::string_view rest = out.substr(mark + kMark.size());
  const size_t space = rest.find(' ');
  const size_t end = rest.find('\n');
  if (space > end || end == std::string_view::npos) return;
  outcome.seconds_of_call = 1e-9 * NumberIn<double>(rest.substr(0, space)).value_or(0);
  const size_t debug_bytes = std::min(mark, kMostDebugBytes);
  outcome.printed = out.substr(mark - debug_bytes, debug_bytes);
  // A probe or a sampler reports after it.
  const size_t report = std::min(rest.size(), rest.find("@sharklab-", end));
  outcome.out = std::string(rest.substr(space + 1, end - space)).append(rest.substr(report));
}

}  // namespace sharklab
