// What must hold before the judge blames a program.

#include <cmath>

#include <fmt/core.h>

#include "judge/judge.h"

namespace sharklab {
namespace {

// Of an answer, in a message.
constexpr size_t kShownBytes = 30;

// For a reference that is only asked to bear out an answer. One that needs longer has no say.
constexpr double kSecondsForASecondLook = 1;

// Whether the first words that differ hold a number that is near 32 bits or over.
bool LooksLikeAnOverflow(const Failure& failure) {
  constexpr double kLarge = 1 << 30;
  const std::vector<std::string_view> expected = Words(failure.given.answer);
  const std::vector<std::string_view> actual = Words(failure.outcome.out);
  const auto [one, other] = std::ranges::mismatch(expected, actual);
  if (one == expected.end() || other == actual.end()) return false;
  return std::max(std::abs(NumberIn<double>(*one).value_or(0)),
                  std::abs(NumberIn<double>(*other).value_or(0))) >= kLarge;
}

std::string Shown(const std::string& answer) { return Quoted(Trim(answer), kShownBytes); }

std::string TitleOf(const Executor& reference) {
  return "the reference " + Quoted(reference.name());
}

// Empty if it ends well, or is too slow to tell.
std::optional<std::string> SanitizerReportOn(Executor& sanitized, const Input& input) {
  try {
    AnswersOf(sanitized, Batch(input), {.cold = true});
  } catch (const HelperFault& fault) {
    if (!fault.over_a_limit()) return fault.what();
  }
  return std::nullopt;
}

}  // namespace

bool Judge::MayBlame(const Failure& failure, int worker) {
  const Case& given = failure.given;
  const Origin origin = given.input.origin();
  const Trust trust = TrustFor(origin);
  const bool wrong_answer = failure.outcome.verdict == Verdict::kWA;
  if (trust.legal_by_definition && !wrong_answer) return true;
  if (wrong_answer && !trust.legal_by_definition) {
    if (given.answered) ExpectSomeAnswer();
    HoldReferenceToSamples(worker);
  }
  const bool unconfirmed = given.answered && !given.confirmed && reference_;
  // A stored answer that the reference gives too needs no third voice.
  if (trust.legal_by_definition && unconfirmed && ConfirmStoredAnswer(given, worker)) return true;
  try {
    if (!trust.legal_by_definition) {
      if (const std::optional<std::string> refusal = Refusal(given.input, worker)) {
        throw HelperFault(given.input.Describe() + " is not legal: " + *refusal +
                          ". Either that input or what refuses it is wrong");
      }
      if (unconfirmed) ConfirmAnswer(given, worker);
    }
    const double cutoff = trust.legal_by_definition ? kSecondsForASecondLook : kForever;
    AskOtherReferences(given, {.worker = worker, .cutoff = cutoff, .cold = true});
    // An input that breaks a promise of the statement, such as that the answer fits 64 bits, leaves
    // the reference's answer without meaning. A finding may once have been such a guess.
    std::optional<std::string> report;
    if (origin.is_guess()) report = SanitizerReportOfReference(given.input);
    if (origin.kind == Origin::kSavedFinding && evidence_.has_guesses)
      report = OverflowInReference(failure);
    if (report) throw HelperFault("with sanitizers, " + *report);
  } catch (const HelperFault& fault) {
    if (!SetsAside(origin, fault)) throw;
    return false;
  }
  return true;
}

bool Judge::MightBlame(const Case& given, int worker) {
  try {
    if (given.answered)
      AskOtherReferences(given, {.worker = worker, .cutoff = kSecondsForASecondLook});
    return true;
  } catch (const HelperFault&) {
    return false;
  }
}

std::optional<std::string> Judge::Refusal(const Input& input, int worker) {
  return problem_.inputs->Refusal(input, {.worker = worker, .cold = true});
}

bool Judge::SetsAside(Origin origin, const HelperFault& fault) {
  if (TrustFor(origin).if_failing != Consequence::kSetAside ||
      dynamic_cast<const DiscreditedReference*>(&fault) != nullptr)
    return false;
  if (!origin.is_guess()) {
    Skip(note::Skipped::kSavedFinding, fault.what());
    return true;
  }
  const std::lock_guard lock(mutex_);
  if (guesses_.count++ == 0) guesses_.first_cause = fault.what();
  return true;
}

void Judge::ConfirmAnswer(const Case& given, int worker) {
  if (!evidence_.checker->Check(worker, given, FinalCase(given.input).answer)) return;
  const std::string also = quick_ == reference_.get() ? "" : " and " + Quoted(quick_->name());
  throw HelperFault(TitleOf(*reference_) + also + " gave two different answers to " +
                    given.input.Describe());
}

bool Judge::ConfirmStoredAnswer(const Case& given, int worker) {
  // The stored answer stands unless it is contradicted.
  std::string own;
  try {
    own = FinalCase(given.input, {.cutoff = kSecondsForASecondLook, .cold = true}).answer;
  } catch (const HelperFault& fault) {
    if (!fault.over_a_limit() && evidence_.reference_is_untried)
      throw DiscreditedReference(fault.what());
    if (!fault.over_a_limit()) Skip(note::Skipped::kSecondLook, fault.what());
    return false;
  } catch (const Error& error) {
    if (evidence_.reference_is_untried) throw;
    Skip(note::Skipped::kSecondLook, error.what());
    return false;
  }
  const std::optional<Mismatch> mismatch = evidence_.checker->Check(worker, given, own);
  if (!mismatch) return vouched_ = true;
  throw DiscreditedReference(fmt::format(
      "{}: on {} {} answer is {}, but {} gives {}{}{}{}",
      evidence_.reference_is_untried ? "the reference fails a sample" : "the package is at fault",
      given.name, evidence_.reference_is_untried ? "the" : "its", Shown(given.answer),
      TitleOf(*reference_), Shown(own),
      mismatch->reason.empty() ? "" : " (" + mismatch->reason + ")",
      evidence_.checker_is_assumed ? ". If both are right, pass --checker FILE or --tolerance EPS"
                                   : "",
      evidence_.reference_is_untried
          ? ". If that sample is another problem's, name the right ones with --samples"
          : ""));
}

void Judge::HoldReferenceToSamples(int worker) {
  if (!reference_) return;
  const std::lock_guard lock(samples_mutex_);
  try {
    for (const Case& sample : samples_tried_ ? std::vector<Case>() : *evidence_.samples) {
      // One that has no answer for a sample is not waited for again.
      if (!ConfirmStoredAnswer(sample, worker)) break;
    }
  } catch (const DiscreditedReference& fault) {
    contradicted_ = fault;
  }
  samples_tried_ = true;
  if (contradicted_) throw DiscreditedReference(*contradicted_);
}

void Judge::AskOtherReferences(const Case& given, const RunOptions& options) {
  for (const std::shared_ptr<Executor>& other : evidence_.other_references) {
    std::string answer;
    try {
      answer = AnswersOf(*other, Batch(given.input), options)[0];
    } catch (const HelperFault& fault) {
      // One that is too slow has no say, and nor has one that fails on a test with its own answer.
      if (fault.over_a_limit() || TrustFor(given.input.origin()).legal_by_definition) continue;
      throw HelperFault(std::string("the package is at fault: ") + fault.what());
    } catch (const Error& error) {
      Skip(note::Skipped::kOtherReference, error.what());
      continue;
    }
    if (!given.answered || !reference_) continue;
    if (!evidence_.checker->Check(options.worker, given, answer)) {
      vouched_ = true;
      continue;
    }
    throw HelperFault(fmt::format(
        "the package is at fault: its references differ on {}. {} gives {}, and {} gives {}. To "
        "trust one alone, name it with --ref",
        given.input.Describe(), Quoted(reference_->name()), Shown(given.answer),
        Quoted(other->name()), Shown(answer)));
  }
}

std::optional<std::string> Judge::OverflowInReference(const Failure& failure) {
  const bool suspect = failure.outcome.verdict == Verdict::kWA && LooksLikeAnOverflow(failure);
  return suspect ? SanitizerReportOfReference(failure.given.input) : std::nullopt;
}

std::optional<std::string> Judge::SanitizerReportOfReference(const Input& input) {
  Executor* const sanitized = evidence_.sanitized_reference.get();
  if (sanitized == nullptr) return std::nullopt;
  try {
    std::optional<std::string> report = SanitizerReportOn(*sanitized, input);
    if (!report) return std::nullopt;
    // A reference that trips them on every input, legal or not, says nothing about this one.
    const std::vector<Input>& trial_inputs = *problem_.running.trial_inputs;
    const auto trips_them = [&](const Input& trial_input) {
      return SanitizerReportOn(*sanitized, trial_input).has_value();
    };
    return !trial_inputs.empty() && std::ranges::all_of(trial_inputs, trips_them) ? std::nullopt
                                                                                  : report;
  } catch (const Error& error) {
    Skip(note::Skipped::kSanitizedReference, error.what());
    return std::nullopt;
  }
}

}  // namespace sharklab
