#pragma once

#include "core/problem.h"
#include "core/rules.h"
#include "problems/packages/package.h"

namespace sharklab {

inline constexpr std::string_view kCustom = "custom";

// Whether a problem that has samples, and nothing that makes inputs, gets a drafted spec.
enum class Drafting { kNever, kIfComparable, kAlways, kBoldly };

// What flags say of a problem. Each takes the place of that part of a package.
struct CustomParts {
  std::vector<std::string> generators;
  std::optional<std::string> generator_arguments;
  std::optional<SizeRange> sizes;
  std::optional<std::string> spec;
  std::vector<std::string> references;
  std::optional<std::string> validator;
  std::optional<std::string> checker;
  std::optional<std::string> interactor;
  std::optional<Convention> convention;
  std::optional<MatchRule> rule;
  std::optional<std::string> entry;
  bool any_order = false;
  const Rules* judge = nullptr;
  std::optional<std::string> sample;  // a file or folder of inputs, for want of any other
  ProgramOptions solution;
  std::optional<double> base_seconds;  // the limits before a judge's extra for a language
  std::optional<int64_t> base_memory_bytes;
  std::vector<std::string> programs;  // that are on trial
  std::vector<std::string> samples;   // files or folders, in place of those that would be found
  bool is_unnamed = false;            // it is whatever problem the first program is kept with
  bool spec_is_a_draft = false;
  Drafting drafting = Drafting::kNever;
  int workers = 1;
};

// For `custom`, the package is empty. Helpers are built only when they are needed, and a command
// says so if it needs one that is absent.
Problem Assemble(Package package, const CustomParts& parts);

}  // namespace sharklab
