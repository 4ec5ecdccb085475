#include "stress/custom/custom_cases.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/stopwatch.h"
#include "base/text.h"
#include "stress/custom/text_steps.h"

namespace sharklab {
namespace {

// Kattis validators exit with 42 for a valid input.
bool Vouches(const Outcome& outcome) {
  return outcome.verdict == Verdict::kAC && (outcome.exit_code == 0 || outcome.exit_code == 42);
}

std::string MadeBy(const Job& call) {
  return "the input that the generator makes " + WithArguments(call);
}

// Runs `jobs` for as long as `believe` holds, and keeps their outputs.
std::optional<Rejection> RunAll(Helper& helper, int worker, std::span<const Job> jobs,
                                bool (*believe)(const Outcome&),
                                std::vector<std::string>& outputs) {
  outputs.resize(jobs.size());
  const auto keep = [&](size_t index, const Outcome& outcome) {
    outputs[index] = outcome.out;
    return believe(outcome);
  };
  return helper.fleet().fastest(worker).FirstRejected(jobs, helper.fleet().time_limit(), keep);
}

}  // namespace

std::vector<std::string> CustomCases::Inputs(int worker, std::span<const Job> calls) const {
  std::vector<std::string> inputs;
  if (const auto failed = RunAll(*parts_.generator, worker, calls, EndedWell, inputs)) {
    throw parts_.generator->Fault(failed->outcome, WithArguments(calls[failed->index]));
  }
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (!inputs[i].empty()) continue;
    throw Error(parts_.generator->Title() + " printed nothing " + WithArguments(calls[i]));
  }
  return inputs;
}

std::vector<Case> CustomCases::Cases(int worker, std::span<const Job> calls) {
  std::vector<std::string> inputs = Inputs(worker, calls);
  std::vector<Job> jobs;
  jobs.reserve(inputs.size());
  for (size_t i = 0; i < inputs.size(); ++i) {
    jobs.push_back({.input = inputs[i], .both_ways = calls[i].both_ways});
  }
  std::vector<std::string> outputs;
  if (parts_.validator) {
    if (const auto refused = RunAll(*parts_.validator, worker, jobs, Vouches, outputs)) {
      throw Invalid(refused->outcome, MadeBy(calls[refused->index]));
    }
  }
  if (const auto failed = RunAll(*parts_.reference, worker, jobs, EndedWell, outputs)) {
    throw parts_.reference->Fault(failed->outcome, "on " + MadeBy(calls[failed->index]));
  }
  std::vector<Case> cases(inputs.size());
  for (size_t i = 0; i < cases.size(); ++i) {
    cases[i] = {.input = std::move(inputs[i]), .expected = std::move(outputs[i])};
  }
  return cases;
}

Error CustomCases::Invalid(const Outcome& outcome, const std::string& origin) const {
  const std::string reason = parts_.validator->Fault(outcome, "on " + origin).what();
  return Error{reason + ". Either that input or the validator is wrong"};
}

void CustomCases::Validate(const std::string& input, const std::string& origin) {
  if (!parts_.validator) return;
  const Outcome outcome = parts_.validator->Run(0, {input}, Vouches);
  if (!Vouches(outcome)) throw Invalid(outcome, origin);
}

std::vector<Case> CustomCases::Generate(int worker, std::span<const uint64_t> numbers) {
  constexpr size_t kSample = 2000;
  std::vector<Job> calls;
  calls.reserve(numbers.size());
  for (const uint64_t number : numbers) {
    calls.push_back({.arguments = parts_.calls.Arguments(number, parts_.calls.SizeOf(number)),
                     .both_ways = RunsBothWays(number)});
  }
  std::vector<Case> cases = Cases(worker, calls);
  const std::lock_guard lock(mutex_);
  for (size_t i = 0; i < cases.size(); ++i) {
    any_answer_ = any_answer_ || !Trim(cases[i].expected).empty();
    largest_size_ = std::max(largest_size_, parts_.calls.SizeOf(numbers[i]));
  }
  for (size_t i = 0; i < cases.size() && sampled_ < kSample; ++i, ++sampled_) {
    distinct_.insert(Hash(cases[i].input));
  }
  return cases;
}

std::vector<Case> CustomCases::OfOneSize(int size, size_t count) {
  std::vector<Case> cases;
  for (size_t bytes = 0; cases.size() < count && bytes < kMostCustomBytes;) {
    const Job call{.arguments = parts_.calls.Arguments(cases.size(), size),
                   .both_ways = cases.empty()};
    const Case& made = cases.emplace_back(std::move(Cases(0, {&call, 1})[0]));
    bytes += made.input.size() + made.expected.size();
  }
  return cases;
}

void CustomCases::Confirm(uint64_t number, const Case& quick) {
  const auto cold_input = [&](uint64_t seeded_by) {
    const Job call{.arguments = parts_.calls.Arguments(seeded_by, parts_.calls.SizeOf(number))};
    return parts_.generator->ColdOutput(call, WithArguments(call));
  };
  // A generator that goes by the clock or by chance still made a real input. One that is steady
  // cold, and differs only warm, did not.
  if (const std::string again = cold_input(number); again != quick.input) {
    ignores_its_seed_ = cold_input(number) != again || cold_input(number + 1) == again;
    if (!ignores_its_seed_) {
      throw Error(parts_.generator->Title() +
                  " made two different inputs from one seed; try --cold");
    }
  }
  // An empty answer may be right now and then, but not for every input.
  const auto gets_no_answer = [&](const Case& given) {
    return Trim(ReferenceAnswer(given.input)).empty();
  };
  if (!any_answer_ && std::ranges::all_of(parts_.probes, gets_no_answer)) {
    throw Error(parts_.reference->Title() + " printed nothing for any input");
  }
  if (Objection(0, quick, ReferenceAnswer(quick.input))) {
    throw Error(fmt::format("{} gave two different answers to the input {}",
                            parts_.reference->Title(), Quoted(quick.input, 60)));
  }
}

std::vector<std::string> CustomCases::SmallerStarts(const std::string& found) {
  constexpr size_t kMostInputs = 1000;
  constexpr double kMostSeconds = 3;
  // Far from the run's own case numbers.
  uint64_t number = uint64_t{1} << 30;
  const GeneratorCalls& calls = parts_.calls;
  const Stopwatch clock;
  std::vector<std::string> smaller;
  size_t bytes = 0;
  // Passes up the sizes, each with twice the seeds, so that a slow generator still covers them all.
  for (size_t seeds = 2, made = 0; made < kMostInputs; seeds *= 2) {
    for (int64_t size = calls.sizes.low; size <= calls.sizes.high; size += 1 + size / 3) {
      if (clock.Seconds() > kMostSeconds || bytes > kMostCustomBytes) break;
      std::vector<Job> batch(std::min(seeds, 1 + kMostCustomBytes / 4 / found.size()));
      for (Job& call : batch) call.arguments = calls.Arguments(number++, static_cast<int>(size));
      made += batch.size();
      const size_t before = smaller.size();
      for (std::string& input : Inputs(0, batch)) {
        if (input.size() >= found.size()) continue;
        bytes += input.size();
        smaller.push_back(std::move(input));
      }
      if (smaller.size() == before) break;
    }
    if (clock.Seconds() > kMostSeconds || bytes > kMostCustomBytes) break;
  }
  std::ranges::sort(smaller, [](const std::string& a, const std::string& b) {
    return a.size() != b.size() ? a.size() < b.size() : a < b;
  });
  smaller.erase(std::unique(smaller.begin(), smaller.end()), smaller.end());
  return smaller;
}

std::vector<std::string> CustomCases::Simpler(const std::string& input) {
  return parts_.validator ? SimplerTexts(input).inputs : std::vector<std::string>();
}

bool CustomCases::ListsEveryStep(const std::string& input) {
  return parts_.validator && SimplerTexts(input).all;
}

std::optional<Case> CustomCases::Complete(int worker, const std::string& input) {
  // A warm refusal is believed, since it costs only a step. A crash counts as a refusal.
  const auto any = [](const Outcome& /*outcome*/) { return true; };
  if (parts_.validator && !Vouches(parts_.validator->Run(worker, {input}, any)))
    return std::nullopt;
  Outcome answer = parts_.reference->Run(worker, {input}, EndedWell);
  if (!EndedWell(answer)) return std::nullopt;
  return Case{.input = input, .expected = std::move(answer.out)};
}

std::string CustomCases::ReferenceAnswer(const std::string& input) {
  const std::string origin = "the input " + Quoted(input, 60);
  if (parts_.validator) {
    const Outcome outcome = parts_.validator->RunCold({input});
    if (!Vouches(outcome)) throw Invalid(outcome, origin);
  }
  return parts_.reference->ColdOutput({input}, "on " + origin);
}

std::optional<std::string> CustomCases::Objection(int worker, const Case& given,
                                                  std::string_view output) {
  if (parts_.checker) return parts_.checker->Objection(worker, given, output);
  const std::optional<Divergence> place = Mismatch(parts_.rule, given.expected, output);
  if (!place) return std::nullopt;
  constexpr MatchRule kRoughly{.tolerance = 1e-4};
  const bool rounding = !parts_.rule.tolerance && !parts_.rule.exact &&
                        Contains(given.expected, ".") &&
                        !Mismatch(kRoughly, given.expected, output);
  return MismatchText(parts_.rule, given.expected, output, *place) +
         (rounding ? ". If the problem allows an error, pass --tolerance" : "");
}

Divergence CustomCases::FirstDifference(std::string_view expected, std::string_view actual) {
  return Mismatch(parts_.rule, expected, actual).value_or(Divergence{});
}

std::vector<std::string> CustomCases::Notes() {
  constexpr size_t kFewestToJudge = 10;
  constexpr const char* kAdvice = "seed it with its first argument";
  std::vector<std::string> notes;
  if (sampled_ >= kFewestToJudge && distinct_.size() * 5 <= sampled_) {
    notes.push_back(fmt::format(
        "{} keeps repeating itself: its first {} inputs hold only {} different. "
        "Widen its range, or {}",
        parts_.generator->Title(), Grouped(sampled_), Grouped(distinct_.size()), kAdvice));
  }
  if (ignores_its_seed_ ||
      (parts_.generator && parts_.generator->fleet().warm_record().gone_cold())) {
    const std::string why = ignores_its_seed_ ? "it makes different inputs from one seed"
                                              : parts_.generator->fleet().warm_record().why_cold();
    notes.push_back(
        fmt::format("{} cannot be relied on to repeat a run, or be kept warm: {}. If it "
                    "draws on the clock or on chance, {}",
                    parts_.generator->Title(), why, kAdvice));
  }
  if (parts_.reference && parts_.reference->fleet().warm_record().gone_cold()) {
    notes.push_back(parts_.reference->Title() +
                    " went on cold: " + parts_.reference->fleet().warm_record().why_cold());
  }
  return notes;
}

}  // namespace sharklab
