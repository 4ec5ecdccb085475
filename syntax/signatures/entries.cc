// Tells a solution's entry from its helpers.
#include <algorithm>
#include <functional>
#include <span>

#include "syntax/signatures/signature.h"

namespace sharklab::syntax {
namespace {

using Defined = Definitions::Defined;

bool IsAmongNames(std::span<const std::string> names, std::string_view name) {
  return std::ranges::count(names, name) > 0;
}

// Leaves just those that suit, if there are any.
template <typename Suits>
void Prefer(std::vector<const Defined*>& functions, Suits suits) {
  if (std::ranges::any_of(functions, suits)) std::erase_if(functions, std::not_fn(suits));
}

std::vector<Signature> EntriesOf(std::span<const Defined> all, const std::string& class_name,
                                 std::string_view wanted) {
  std::vector<const Defined*> left;
  for (const Defined& one : all) {
    if (!one.function.parameters.empty()) left.push_back(&one);
  }
  Prefer(left, [&](const Defined* one) { return one->function.name == wanted; });
  Prefer(left, [](const Defined* one) { return one->function.name == "solution"; });
  Prefer(left, [](const Defined* one) { return one->is_public; });
  Prefer(left, [&](const Defined* one) {
    const std::string& name = one->function.name;
    return std::ranges::none_of(all, [&](const Defined& other) {
      return other.function.name != name && IsAmongNames(other.mentions, name);
    });
  });
  // An overload that helps takes more than the entry does.
  Prefer(left, [&](const Defined* one) {
    return std::ranges::none_of(all, [&](const Defined& other) {
      return other.function.name == one->function.name &&
             other.function.parameters.size() < one->function.parameters.size();
    });
  });
  std::vector<Signature> entries;
  for (const Defined* const one : left) entries.push_back({class_name, one->function});
  return entries;
}

std::vector<Signature> Driven(const Definitions::Class& type) {
  Signature signature{type.name, type.constructor.value_or(Function())};
  signature.entry.name = type.name;
  const auto is_supported = [](const Parameter& one) {
    return one.type.kind != ValueType::kUnsupported;
  };
  for (const Defined& method : type.methods) {
    const Function& function = method.function;
    if (method.is_public && function.result.kind != ValueType::kUnsupported &&
        std::ranges::all_of(function.parameters, is_supported) &&
        std::ranges::count(signature.methods, function.name, &Function::name) == 0)
      signature.methods.push_back(function);
  }
  return signature.is_driven() ? std::vector{signature} : std::vector<Signature>();
}

// The classes that nothing else in the file uses.
std::vector<Signature> DrivenClasses(const Definitions& definitions) {
  std::vector<Signature> entries;
  for (const Definitions::Class& type : definitions.classes) {
    const auto uses_it = [&](const auto& other) { return IsAmongNames(other.mentions, type.name); };
    const auto is_another_that_uses_it = [&](const Definitions::Class& other) {
      return &other != &type && uses_it(other);
    };
    if (std::ranges::none_of(definitions.classes, is_another_that_uses_it) &&
        std::ranges::none_of(definitions.functions, uses_it))
      std::ranges::copy(Driven(type), std::back_inserter(entries));
  }
  return entries;
}

}  // namespace

std::vector<Signature> EntriesAmong(const Definitions& definitions, std::string_view wanted) {
  const std::vector<Definitions::Class>& classes = definitions.classes;
  const auto defines = [&](std::string_view name) {
    return std::ranges::any_of(definitions.functions,
                               [&](const Defined& one) { return one.function.name == name; });
  };
  if (const auto named = std::ranges::find(classes, wanted, &Definitions::Class::name);
      named != classes.end())
    return Driven(*named);
  if (defines(wanted)) return EntriesOf(definitions.functions, "", wanted);
  if (const auto usual = std::ranges::find(classes, "Solution", &Definitions::Class::name);
      usual != classes.end()) {
    const bool is_given_data = usual->constructor && !usual->constructor->parameters.empty();
    return is_given_data ? Driven(*usual) : EntriesOf(usual->methods, usual->name, wanted);
  }
  if (defines("solution")) return EntriesOf(definitions.functions, "", wanted);
  std::vector<Signature> entries = DrivenClasses(definitions);
  if (entries.empty() && definitions.any_function_serves)
    entries = EntriesOf(definitions.functions, "", wanted);
  // A program that needs no input has functions too, and calls them itself.
  const auto is_run = [&](const Signature& one) {
    return IsAmongNames(definitions.used_at_the_top, one.entry.name);
  };
  return std::ranges::any_of(entries, is_run) ? std::vector<Signature>() : entries;
}

}  // namespace sharklab::syntax
