#include "report/notes_text.h"

#include <cmath>

#include <fmt/core.h>

namespace sharklab {
namespace {

// Of an answer, and of a list of names.
constexpr size_t kAnswerBytes = 30;
constexpr size_t kListBytes = 300;
constexpr const char* kSeedAdvice = "seed it with its first argument";

std::string WordsFor(note::Remark remark) {
  using enum note::Remark;
  switch (remark) {
    case kCheckerMissing:
      return "this problem accepts more than one answer, but its folder has no checker, so a right "
             "answer may be called wrong. Pass --checker FILE or --tolerance EPS";
    case kMayNeedAChecker:
      return "if this problem has more than one right answer, pass --checker FILE";
    case kCheckerAcceptsAnything:
      return "the checker also accepts an empty output and nonsense, so it checks nothing. A "
             "checker rejects by its exit code, which is 1, or 43 by Kattis's convention, and not "
             "by what it prints. See too that it takes its arguments in the right order";
    case kValidatorsAcceptAnything:
      return "the validators also accept an empty file and nonsense, so the tests were not really "
             "validated";
    case kCheckerNeedsAnswers:
      return "the checker needs the right answer to judge an output in full; add --ref FILE";
    case kNoReference:
      return "answers were not checked: there is no --ref";
    case kNoAnswerFiles:
      return "there is no reference, so no .ans files were written; add --ref FILE";
    case kOnlyFixedCases:
      return "only the fixed cases were run. To try other inputs, add --spec FILE or --gen FILE";
    case kSuiteUnfinished:
      return "the time ran out within the built-in suite; raise --duration";
    case kStreamGivenUp:
      return "the run ended there. Make the inputs smaller, or give a quicker --ref";
    case kMixedFindings:
      return "these findings come from different generators or references, so some may be of "
             "another problem. Pass your --gen and --ref to keep to yours";
    case kNoSolution:
      return "there is no solution, so the tests' answers were not checked";
    case kHuntInterrupted:
      return "the hunt was interrupted before its input had an answer";
    case kCrowdedMachine:
      return "other programs were using the cores. CPU time leaves out the waiting, but not what "
             "they do to the caches; close them and run again";
    case kDifferentCpus:
      return "the reports are from different CPUs, which can shift ratios too";
    case kTooNoisyToCompare:
      return "some entries look slower, but the samples are too noisy to say; try bench --rounds "
             "100";
  }
  return "";
}

std::string WordsFor(const note::Skipped& skipped) {
  using enum note::Skipped::Part;
  const std::string& cause = skipped.cause;
  // A compiler's messages follow on further lines.
  const std::string first_line = cause.substr(0, cause.find('\n'));
  switch (skipped.part) {
    case kSavedFinding:
      return "skipped a saved finding: " + cause;
    case kSeeds:
      return "the package is at fault: " + cause + ". Such seeds were skipped";
    case kDerivedInputs:
      return "no inputs were derived: " + cause;
    case kOtherReference:
      return "one reference did not vouch for the finding: " + first_line;
    case kSanitizedReference:
      return "the reference was not checked with sanitizers: " + first_line;
    case kAnswers:
      return "answers were not checked: " + cause;
    case kLongAnswers:
      return "answers to the larger inputs were not checked: " + first_line;
    case kSecondLook:
      return "the finding's answer could not be checked again: " + first_line;
    case kSanitizers:
      return "memory errors were not looked for with sanitizers: " + cause;
    case kProbe:
      return "the search could not look inside the program, so it was not guided: " + cause;
    case kCounts:
      return "the runs of each line could not be counted: " + cause;
    case kShares:
      return "the time of each line could not be measured: " + cause;
    case kGrowth:
      return "the reason for the program's slowness could not be found: " + cause;
    case kDiagnosis:
      return "there is no diagnosis: " + cause;
    case kExtraText:
      return "the answer among the extra text was not judged: " + cause;
    case kLaterCases:
      return "some cases were not judged: " + cause;
    case kRestOfHunt:
      return "the hunt ended early: " + cause;
    case kColdRun:
      return "the input was not run again cold: " + cause;
    case kBolderDraft:
      return "inputs beyond the draft's bounds were not tried: " + first_line;
    case kSaving:
      return "the finding was not saved: " + cause;
  }
  return "";
}

std::string WordsFor(const note::Unsupported& gap) {
  return "sharklab does not support " + gap.feature + ", so " + gap.consequence;
}

std::string WordsFor(const note::TimeLimitAssumed& limit) {
  return fmt::format("the package states no time limit, so {} is assumed. {}--time-limit sets it",
                     TimeText(limit.seconds),
                     limit.can_be_worked_out ? "'sharklab audit' works it out, and " : "");
}

std::string WordsFor(const note::TimeLimitWorkedOut& limit) {
  return fmt::format(
      "the time limit of {} is {:g} times the slowest accepted run here, {}, rounded up",
      TimeText(limit.seconds), limit.multiplier, TimeText(limit.slowest_seconds));
}

std::string WordsFor(const note::FilesReplaced& files) {
  return "the package's solutions use " + Printable(Join(files.names, " and ")) +
         "; here standard input and output stand in for files";
}

std::string WordsFor(const note::AbsurdTolerance& given) {
  constexpr double kUsualPlaces = 6;
  constexpr double kMostPlaces = 18;
  const double tolerance = given.tolerance;
  const double digits = std::log10(tolerance);
  // As from 1e6, or from 6 for six places.
  double places = kUsualPlaces;
  if (tolerance == std::floor(tolerance) && tolerance > 1 && tolerance <= kMostPlaces)
    places = tolerance;
  if (digits >= 1 && digits == std::floor(digits)) places = digits;
  return fmt::format("under --tolerance {} almost any number passes; did you mean 1e-{:g}?",
                     tolerance, places);
}

std::string WordsFor(const note::ToleranceAssumed& assumed) {
  return fmt::format(
      "the samples' answers have long decimals, so numbers may differ by {}. --tolerance or "
      "--exact changes that",
      assumed.tolerance);
}

std::string WordsFor(const note::UnusedPrograms& unused) {
  return "left out: " + Printable(Join(unused.names, ", "), kListBytes) +
         ". A solution is at the top of the folder, and its name starts with 'correct' or "
         "'rejected'";
}

std::string WordsFor(const note::Advice& advice) { return advice.text; }

std::string WordsFor(const note::AnswerInFile& answer) {
  return answer.program + " writes its answer to " + Quoted(answer.file) +
         ", so that file was judged. Unless your judge asks for this file, print the answer before "
         "submitting";
}

std::string WordsFor(const note::WentCold& cold) {
  return (cold.is_reference ? "the reference " + Quoted(cold.program) : cold.program) +
         " went on cold: " + cold.cause;
}

std::string WordsFor(const note::SpacingForgiven& spacing) {
  return "on " + spacing.input +
         " the output has other spaces or blank lines than the answer. That passes here, but not "
         "on a stricter judge such as Baekjoon; --judge baekjoon counts them";
}

std::string WhereSaved(const std::string& file) {
  return file.empty() ? "" : ". The input is in " + Printable(file);
}

std::string WordsFor(const note::SanitizerReport& report) {
  return fmt::format(
      "on {} the sanitizers report: {}. That may fail on the judge, even where the answers here "
      "are right; --sanitize finds the smallest such {}{}",
      report.case_name, report.reason, report.input_noun, WhereSaved(report.saved_as));
}

std::string WordsFor(const note::TwinDiffers& twin) {
  return fmt::format(
      "on {}, which no reference could answer, {}. If that is not meant, as it is in a hash, the "
      "answer is wrong{}",
      twin.case_name, TwinText(twin), WhereSaved(twin.saved_as));
}

std::string WordsFor(const note::CrashOnAGuess& crash) {
  return fmt::format(
      "the program crashes on {}: {}. The validator accepts that input, but the reference is too "
      "slow to try it, so check it against the statement{}",
      crash.case_name, crash.reason, WhereSaved(crash.saved_as));
}

std::string WordsFor(const note::SameAnswers& same) {
  return fmt::format(
      "{} answers were {}, so a program that always printed that would {}pass. Inputs with other "
      "answers "
      "need narrower bounds, or a generator that builds them",
      same.count == same.total ? "all " + Grouped(same.total)
                               : Grouped(same.count) + " of " + Grouped(same.total),
      Quoted(same.answer, 40), same.count == same.total ? "" : "nearly ");
}

std::string WordsFor(const note::NonDeterministic& runs) {
  return fmt::format(
      "the program is non-deterministic: on the same input it {} once and {} another time. Look "
      "for uninitialised memory, randomness, or a dependence on time or hash order",
      runs.once, runs.again);
}

std::string WordsFor(const note::NotStressed& skipped) {
  return skipped.solution + " was not stressed: " + skipped.cause;
}

std::string WordsFor(const note::NoProfile& none) {
  return Quoted(none.program) +
         " has no hot lines to show: that takes source in C, C++, Python 3, Java, Kotlin or "
         "JavaScript";
}

std::string WordsFor(const note::NoisyTimings& noisy) {
  return fmt::format(
      "the timings are noisy, so close entries may share a rank. Close other programs, or try "
      "--rounds {}",
      noisy.rounds_to_try);
}

std::string WordsFor(const note::GeneratorRepeats& repeats) {
  return fmt::format(
      "the generator {} keeps repeating itself: its first {} inputs hold only {} different. Widen "
      "its range, or {}",
      Quoted(repeats.generator), Grouped(repeats.sampled), Grouped(repeats.different), kSeedAdvice);
}

std::string WordsFor(const note::GeneratorUnsteady& unsteady) {
  return fmt::format(
      "the generator {} cannot be relied on to repeat a run, or be kept warm: {}. If it draws on "
      "the clock or on chance, {}",
      Quoted(unsteady.generator),
      unsteady.cause.empty() ? "it makes different inputs from one seed" : unsteady.cause,
      kSeedAdvice);
}

std::string WordsFor(const note::SizeNotReached& missed) {
  return fmt::format("the run ended before size {}; raise --duration", missed.size);
}

std::string WordsFor(const note::SizesReached& reached) {
  return "the inputs have " + ReachText(reached.sizes);
}

std::string WordsFor(const note::GuessesSetAside& guesses) {
  return fmt::format(
      "set aside {} that sharklab derived, which may break the problem's statement, or be too "
      "large for the reference. The first: {}",
      Counted(guesses.count, "input"), guesses.first_cause);
}

std::string WordsFor(const note::FindingIsAGuess& guess) {
  if (guess.origin.is_drafted())
    return "the input comes from a drafted spec, which is a guess, so check it against the "
           "statement. If it is not legal, correct the spec, which 'sharklab init' writes";
  return fmt::format("the input was {}. {} check it against the statement",
                     guess.origin.kind == Origin::kValidator
                         ? "derived from the validator"
                         : "made by one of the package's generators, from a new seed",
                     guess.references_accept ? "The references accept it, but"
                                             : "No reference has vouched for it, so");
}

std::string WordsFor(const note::TooSlowToAnswer& slow) {
  return slow.cause + ". That case was set aside" +
         (slow.sizes_kept_to
              ? fmt::format(", and sizes then stayed at {} or under", *slow.sizes_kept_to)
              : "");
}

std::string WordsFor(const note::OnlyRun& unanswered) {
  return unanswered.cause + ". That case was only run";
}

std::string WordsFor(const note::TestsUnanswered& tests) {
  return fmt::format(
      "there is no answer for {}, so only a crash or a limit could show there. Put a .ans or .out "
      "beside each, or pass --ref FILE",
      Counted(tests.count, "input"));
}

std::string WordsFor(const note::InputRefused& refused) {
  return refused.case_name +
         " may not be a legal input, so its verdict may say nothing of the program: " +
         refused.cause;
}

std::string WordsFor(const note::StoredAnswerOverruled& answers) {
  return fmt::format("{} says {}, but the reference's answer is {}, which was used", answers.file,
                     Quoted(Trim(answers.stored), kAnswerBytes),
                     Quoted(Trim(answers.by_reference), kAnswerBytes));
}

std::string WordsFor(const note::StoredAnswerUsed& used) {
  return fmt::format("{}. The answer in {} was used{}", used.cause, used.file,
                     used.for_larger_too ? ", as for every input that is no smaller" : "");
}

std::string WordsFor(const note::FindingsPassedOver& others) {
  return "passed over " + Counted(others.count, "finding") + " of other problems";
}

std::string_view ReasonFor(note::NotShrunk::Why why) {
  using enum note::NotShrunk::Why;
  switch (why) {
    case kInterrupted:
      return "it was interrupted";
    case kStepsUsedUp:
      return "its steps were used up";
    case kTimeUsedUp:
      return "its time ran out. Run the command again to go on from this one";
    case kNoSpec:
      return "only a spec or a validator can tell which smaller inputs are legal. Pass --spec FILE "
             "or --validator FILE";
    case kOutsideTheSpec:
      return "it does not fit the spec";
    case kTooLarge:
      return "the fault seems to need about this size, which is too large for every step to be "
             "tried";
    case kNoAnswers:
      return "smaller inputs would have no answer. Pass --ref FILE";
    case kMerelySlow:
      return "the program looks slow, not stuck";
    case kUnsteady:
      return "the program does not fail in the same way each time";
    case kSmallerRefused:
      return "a smaller one failed too, but may not be legal";
    case kSmallerPassed:
      return "a smaller one failed once, and then did not";
    case kError:
      return "";
  }
  return "";
}

std::string WordsFor(const note::NotShrunk& stopped) {
  const std::string_view reason = ReasonFor(stopped.why);
  return fmt::format("the input was not shrunk further: {}{}{}", stopped.cause,
                     stopped.cause.empty() || reason.empty() ? "" : "; and ", reason);
}

std::string WordsFor(const note::DraftKept& draft) {
  return "another form of the finding is in " + draft.file;
}

}  // namespace

std::string ReachText(std::span<const note::SizeReached> sizes) {
  std::vector<std::string> parts;
  for (const note::SizeReached& size : sizes) {
    parts.push_back(fmt::format("{}{}{} of {}", size.name, size.name.empty() ? "" : "=",
                                Grouped(size.value), Grouped(size.most)));
  }
  return parts.empty() ? "" : Join(parts, ", ") + " in the longest";
}

std::string NoteText(const Note& note) {
  return std::visit([](const auto& one) { return WordsFor(one); }, note);
}

std::vector<std::string> NoteTexts(const Notes& notes) {
  std::vector<std::string> texts;
  // Several programs' runs say much the same.
  for (const Note& note : notes) {
    std::string text = NoteText(note);
    if (std::ranges::count(texts, text) == 0) texts.push_back(std::move(text));
  }
  return texts;
}

std::string TwinText(const note::TwinDiffers& twin) {
  if (twin.kind == Twin::kLargerInfinity)
    return fmt::format("the program prints something else once the infinity on line {} is larger",
                       twin.line);
  const std::string text = "the program prints something else once its integers have 64 bits";
  return twin.line == 0 ? text
                        : fmt::format("an integer overflows on line {}, and {}", twin.line, text);
}

}  // namespace sharklab
