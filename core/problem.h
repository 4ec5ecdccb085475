#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "base/anneal.h"
#include "base/lazy.h"
#include "core/checker.h"
#include "core/domain.h"
#include "core/executor.h"
#include "core/mistakes.h"
#include "core/replay.h"
#include "core/time_limit_rule.h"

namespace sharklab {

// A family or a workload: a name that SearchOptions takes.
struct Shape {
  std::string_view name;
  std::string_view description;
  int min_size = 0;
  // What `bench` does with a workload.
  enum Use {
    kTimed,
    kTypical,   // it is timed, and shown beside the worst
    kSearched,  // each entry's slowest inputs are sought, starting from these
    kStored,    // it is the problem's own tests
  } use = kTimed;
};

// The workloads of a problem that is not built in.
inline constexpr std::string_view kWorstWorkload = "worst";
inline constexpr std::string_view kTypicalWorkload = "typical";

struct BuiltInSolver {
  std::string_view name;
  std::string_view description;
  std::shared_ptr<Executor> executor;
};

// A quantity that `hunt` can maximise.
template <typename Value>
struct Objective {
  std::string_view name;
  std::string_view unit;
  std::function<Value(Random& random, int size)> start;
  std::function<void(Random& random, Value& value)> mutate;
  std::function<int(const Value& value)> score;    // quick
  std::function<int(const Value& value)> confirm;  // the same of a finished input, by the reference
  Cooling first_round;
  // Turns what the search works on into an input whose game shows the score.
  std::function<Value(const Value& value)> finish = [](const Value& value) { return value; };
};

// What a solution must get on a problem's tests.
struct Expectation {
  std::string name;  // in the package's words
  std::vector<Verdict> permitted = {Verdict::kAC};
  std::vector<Verdict> required;                    // one of these, on some test
  std::vector<std::vector<Verdict>> also_required;  // and likewise one of each of these

  bool is_wrong() const {
    return !required.empty() && std::ranges::count(required, Verdict::kAC) == 0;
  }
};

// One that comes with the problem.
struct Solution {
  std::string name;
  Expectation expected;
  // Throws an Error if it cannot be built here.
  std::function<Subject(std::optional<double> seconds)> build;
  TimeBound time_bound = TimeBound::kNone;
};

// A problem in a library, before it is opened.
struct LibraryEntry {
  std::string name;
  std::string title;
  std::filesystem::path folder;
};

using TrialInputs = Lazy<std::vector<Input>>;

// How a solution to the problem is built and run.
struct Running {
  JudgeLimits limits;
  size_t most_output = kMostOutput;
  // A few small inputs with different answers, to try a program or a helper on.
  TrialInputs trial_inputs;
  // Changes how a solution is built, where the package says so.
  std::function<void(const std::string& path, ProgramOptions& options)> adjust_build;
  // If set, it runs a solution in place of the usual executor, as against an interactor.
  std::function<std::shared_ptr<Executor>(Program program)> run_with;
};

// What an output can be judged by. All but the checker may be missing.
struct Evidence {
  std::unique_ptr<Checker> checker;
  // The first has the last word on every failure; the second answers in bulk. They may be one and
  // the same.
  std::shared_ptr<Executor> reference;
  std::shared_ptr<Executor> quick_reference;
  // They vouch for the reference before a program is blamed.
  std::vector<std::shared_ptr<Executor>> other_references;
  // The reference again, built to report undefined behaviour.
  std::shared_ptr<Executor> sanitized_reference;
  // A few small tests with stored answers, which a right reference gives too.
  Lazy<std::vector<Case>> samples;
  bool has_guesses = false;          // among the inputs that it may be asked about
  bool reference_is_proven = false;  // by this project's own tests
  // Nothing has said that each input has one right output, though the checker takes it so.
  bool checker_is_assumed = false;
  // The reference is the user's own, so it is held to the samples before all else.
  bool reference_is_untried = false;
};

// The cases that come with the problem.
struct Suite {
  std::function<std::vector<FixedCase>()> cases;  // the quickest first; null if there are none
  std::string label = "test";                     // as in "test 03.in"
  // It was made to reach every corner, so a sanitizer that finds nothing on it needs no other
  // cases.
  bool reaches_every_corner = false;
};

// The sizes and kinds of input that can be asked for.
struct Shapes {
  SizeRange sizes;
  std::vector<Shape> families;
  std::function<std::vector<Input>(int size, uint64_t seed)> one_of_each_family;
  std::vector<Shape> workloads;
  size_t workload_inputs = 0;
  std::vector<Objective<Input>> objectives;
};

// What `audit` holds a problem to.
struct PackageClaims {
  std::vector<Solution> solutions;
  std::vector<std::string> unused_programs;  // in its folder, with names that give them no role
  bool stores_every_answer = false;          // as its format demands
  std::optional<TimeLimitRule> time_limit_rule;
  bool time_limit_assumed = false;  // so that the rule, if there is one, must work it out
};

// Solutions that are functions in this process.
struct Solvers {
  std::vector<BuiltInSolver> built_in;  // the reference first
  EmbeddedFiles variant_files;          // the headers that a user's own solver is built with
};

// What can be shown of how an input plays out. Each part may be missing.
struct Game {
  std::function<std::string(const Input&)> picture;
  std::function<Replay(const Input&)> trace;
  std::function<std::vector<WorkCount>(const Input&)> count_work;
  std::optional<MistakeModel> mistakes;
};

// Each builds a helper that judging, or making inputs, is sure to need. Any other is built if it
// comes to that.
struct HelperBuilds {
  std::vector<std::function<void()>> to_judge;
  std::vector<std::function<void()>> to_generate;
};

// What leads the names of saved findings. One problem's must never be held against another's.
struct FindingNames {
  std::string name;
  // Those that its findings may also have: from an earlier release, or from a run in another
  // folder.
  std::set<std::string> others;
  // Where the flags say too little to tell the problem: what leads the names of all that it may be.
  std::string group;
};

// A spec that was drafted for want of any other source of inputs.
struct DraftedSpec {
  std::string text;  // empty if none fits
  std::string why_none;
  bool can_be_bolder = false;
  bool has_stated_bounds = false;
};

// What every command works on. No command and no engine asks which problem it is.
struct Problem {
  std::string name;
  std::string number;  // on Baekjoon, if it has one
  std::string title;
  std::string input_noun = "input";
  FindingNames findings;
  std::unique_ptr<Domain> inputs;
  Shapes shapes;
  Suite suite;
  Evidence evidence;
  Running running;
  HelperBuilds builds;
  PackageClaims package;
  Solvers solvers;
  Game game;
  std::optional<DraftedSpec> draft;
  Notes notes;  // on how it was described

  void NeedReference() const {
    if (evidence.reference) return;
    throw Error(name +
                " has no answers of its own: add --ref FILE, a solution that is known to be right, "
                "such as a brute force");
  }
};

}  // namespace sharklab
