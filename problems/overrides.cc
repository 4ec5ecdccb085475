#include "problems/overrides.h"

namespace sharklab {
namespace {

// No problem allows more, so it is a slip.
constexpr double kMostTolerance = 0.1;

MatchRule RuleOf(Rules::Comparison comparison) {
  if (comparison == Rules::Comparison::kBaekjoon) return BaekjoonRule();
  return comparison == Rules::Comparison::kKattis ? KattisRule({}) : MatchRule();
}

// The format has picked the rules, unless the user names others.
void OverrideJudge(Package& package, const Rules* named) {
  const Rules& own = package.judge.empty() ? DefaultRules() : RulesNamed(package.judge);
  const Rules& rules = named != nullptr ? *named : own;
  package.limits.rules = &rules;
  if (!package.most_output) package.most_output = rules.most_output;
  // A tolerance is the problem's own, whoever judges it.
  if (rules.comparison == own.comparison || package.rule.has_tolerance()) return;
  package.rule = RuleOf(rules.comparison);
  package.rule_by_test = false;
}

void OverrideGenerators(Package& package, const CustomParts& parts) {
  if (!parts.generators.empty()) package.generators.clear();
  for (const std::string& path : parts.generators) package.generators.push_back({{path}});
  package.generators_borrowed = package.generators_borrowed && parts.generators.empty();
  const std::string arguments = parts.generator_arguments.value_or("");
  if (parts.generator_arguments && package.generators.empty())
    throw Error("--gen-args has no use without --gen");
  const std::vector<std::string_view> words = Words(arguments);
  for (Call& generator :
       parts.generator_arguments ? std::span(package.generators) : std::span<Call>())
    generator.arguments = {words.begin(), words.end()};
  const bool sized_otherwise = package.spec || !package.folder.empty();
  if (Contains(arguments, "{size}")
          ? !parts.sizes
          : parts.sizes && !package.generators.empty() && !sized_otherwise) {
    throw Error(
        "for custom, --size and a {size} in --gen-args go together, as in --gen-args '{size}' "
        "--size 1..100");
  }
}

}  // namespace

Notes Override(Package& package, const CustomParts& parts) {
  Notes notes;
  const bool follows_its_site = parts.judge == nullptr && !package.site_judge.empty();
  OverrideJudge(package, follows_its_site ? &RulesNamed(package.site_judge) : parts.judge);
  if (parts.spec) package.spec = parts.spec;
  OverrideGenerators(package, parts);
  if (parts.validator)
    package.validators = {{*parts.validator}}, package.validators_need_42 = false;
  if (parts.checker || parts.interactor) package.convention.reset();
  if (parts.convention) package.convention = parts.convention;
  if (parts.checker) package.checker = {*parts.checker};
  if (parts.interactor) package.interactor = {*parts.interactor};
  if (parts.rule) {
    package.rule = *parts.rule;
    package.rule_by_test = false;
    package.checker.reset();
    if (parts.rule->tolerance > kMostTolerance)
      notes.emplace_back(note::AbsurdTolerance{*parts.rule->tolerance});
  }
  if (parts.checker || parts.rule) package.lacks_its_checker = false;
  std::vector<std::string> named = parts.references;
  named.insert(named.end(), parts.generators.begin(), parts.generators.end());
  for (const auto& helper : {parts.validator, parts.checker, parts.interactor}) {
    if (helper) named.push_back(*helper);
  }
  std::error_code missing;
  for (const std::string& path : named)
    std::erase_if(package.unused_programs,
                  [&](const fs::path& file) { return fs::equivalent(file, path, missing); });
  if (const auto seconds = parts.solution.seconds ? parts.solution.seconds : parts.base_seconds) {
    package.limits.base.seconds = *seconds;
    package.time_limit_assumed = false;
  }
  package.limits.base.memory_bytes = parts.solution.memory_bytes.value_or(
      parts.base_memory_bytes.value_or(package.limits.base.memory_bytes));
  return notes;
}

}  // namespace sharklab
