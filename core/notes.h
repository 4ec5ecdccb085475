#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/origin.h"
#include "core/program_source.h"

// What a run has to say besides its verdict. report/notes_text.cc puts each into words. A `cause`
// is the message of an error, which is passed on and never read.
namespace sharklab {
namespace note {

// Those that need no details.
enum class Remark {
  kCheckerMissing,  // though the package says that several answers are right
  kMayNeedAChecker,
  kCheckerAcceptsAnything,
  kCheckerNeedsAnswers,
  kValidatorsAcceptAnything,
  kNoReference,  // so that answers were not checked
  kNoAnswerFiles,
  kOnlyFixedCases,
  kSuiteUnfinished,
  kStreamGivenUp,
  kMixedFindings,
  kNoSolution,
  kHuntInterrupted,

  kCrowdedMachine,
  kDifferentCpus,
  kTooNoisyToCompare,
};

// A part of the work that could not be done, and took no verdict with it.
struct Skipped {
  enum Part {
    kSavedFinding,
    kSeeds,
    kDerivedInputs,
    kOtherReference,
    kSanitizedReference,
    kAnswers,
    kLongAnswers,
    kSecondLook,
    kSanitizers,
    kProbe,
    kCounts,
    kShares,
    kGrowth,
    kDiagnosis,
    kExtraText,
    kLaterCases,
    kRestOfHunt,
    kColdRun,
    kSaving,
    kBolderDraft,
  };
  Part part;
  std::string cause;
};

// Of a problem's description.

struct Unsupported {
  std::string feature;
  std::string consequence;
};

struct TimeLimitAssumed {
  double seconds = 0;
  bool can_be_worked_out = false;
};

struct TimeLimitWorkedOut {
  double seconds = 0;
  double multiplier = 0;
  double slowest_seconds = 0;
};

struct FilesReplaced {
  std::vector<std::string> names;  // that the judge's solutions read and write
};

struct AbsurdTolerance {
  double tolerance = 0;
};

struct ToleranceAssumed {
  double tolerance = 0;
};

struct UnusedPrograms {
  std::vector<std::string> names;
};

// Of programs.

// From the record of a language or of a judge, on what to change before submitting.
struct Advice {
  std::string text;
};

struct AnswerInFile {
  std::string program;
  std::string file;
};

struct WentCold {
  std::string program;
  std::string cause;
  bool is_reference = false;
};

struct SpacingForgiven {
  std::string input;  // as it describes itself
};

struct SanitizerReport {
  std::string case_name;
  std::string reason;
  std::string input_noun;
  std::string saved_as;  // the input's file; empty if it has none
};

// The program and one of its twins have printed different answers.
struct TwinDiffers {
  Twin::Kind kind = Twin::kWiderIntegers;
  int line = 0;                   // of the overflow or the infinity; 0 if it is not known
  uint64_t agreed = 0;            // inputs on which the twin gave the reference's answer
  bool reference_agrees = false;  // with the twin, on this input
  std::string case_name;
  std::string saved_as;
};

// The program has crashed on a guess that no reference could try.
struct CrashOnAGuess {
  std::string case_name;
  std::string reason;
  std::string saved_as;
};

struct NonDeterministic {
  std::string once;  // summaries of two outcomes
  std::string again;
};

struct NotStressed {
  std::string solution;
  std::string cause;
};

struct NoProfile {
  std::string program;
};

struct NoisyTimings {
  int rounds_to_try = 0;
};

// Of inputs and their answers.

struct GeneratorRepeats {
  std::string generator;
  uint64_t sampled = 0;
  uint64_t different = 0;
};

struct GeneratorUnsteady {
  std::string generator;
  std::string cause;  // of its going cold; empty if it was seen to ignore its seed
};

struct SameAnswers {
  std::string answer;
  uint64_t count = 0;
  uint64_t total = 0;
};

struct SizeNotReached {
  int size = 0;
};

struct SizeReached {
  std::string name;  // may be empty
  int64_t value = 0;
  int64_t most = 0;
};

struct SizesReached {
  std::vector<SizeReached> sizes;
};

struct GuessesSetAside {
  uint64_t count = 0;
  std::string first_cause;
};

struct FindingIsAGuess {
  Origin origin;
  bool references_accept = false;
};

struct TooSlowToAnswer {
  std::string cause;
  std::optional<int> sizes_kept_to;
};

struct OnlyRun {
  std::string cause;
};

struct TestsUnanswered {
  uint64_t count = 0;
};

struct InputRefused {
  std::string case_name;
  std::string cause;
};

struct StoredAnswerOverruled {
  std::string file;
  std::string stored;
  std::string by_reference;
};

struct StoredAnswerUsed {
  std::string file;
  std::string cause;
  bool for_larger_too = false;
};

struct FindingsPassedOver {
  uint64_t count = 0;
};

// Of a finding.

// Why shrinking ended before the input was as simple as it can be.
struct NotShrunk {
  enum Why {
    kInterrupted,
    kStepsUsedUp,
    kTimeUsedUp,
    kNoSpec,
    kOutsideTheSpec,
    kTooLarge,
    kNoAnswers,
    kMerelySlow,

    kUnsteady,
    kSmallerRefused,
    kSmallerPassed,
    kError,
  };
  Why why;
  std::string cause;  // of an error, which may also have come before the end
};

struct DraftKept {
  std::string file;
};

}  // namespace note

using Note = std::variant<
    note::Remark, note::Skipped, note::Unsupported, note::TimeLimitAssumed,
    note::TimeLimitWorkedOut, note::FilesReplaced, note::AbsurdTolerance, note::UnusedPrograms,
    note::Advice, note::AnswerInFile, note::WentCold, note::SpacingForgiven, note::SanitizerReport,
    note::NonDeterministic, note::NotStressed, note::NoisyTimings, note::GeneratorRepeats,
    note::GeneratorUnsteady, note::SizeNotReached, note::SizesReached, note::GuessesSetAside,
    note::FindingIsAGuess, note::TooSlowToAnswer, note::OnlyRun, note::TestsUnanswered,
    note::InputRefused, note::StoredAnswerOverruled, note::StoredAnswerUsed,
    note::FindingsPassedOver, note::NotShrunk, note::DraftKept, note::TwinDiffers,
    note::SameAnswers, note::CrashOnAGuess, note::NoProfile, note::ToleranceAssumed>;

using Notes = std::vector<Note>;

inline void Append(Notes& notes, const Notes& more) {
  notes.insert(notes.end(), more.begin(), more.end());
}

}  // namespace sharklab
