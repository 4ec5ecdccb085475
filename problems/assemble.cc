#include "problems/assemble.h"

#include <fmt/core.h>

#include "generators/spec/spec.h"
#include "generators/validator/backwards.h"
#include "problems/checkers/interactor_checker.h"
#include "problems/checkers/program_checker.h"
#include "problems/checkers/value_checker.h"
#include "problems/drafting.h"
#include "problems/finding_names.h"
#include "problems/overrides.h"
#include "problems/text_inputs.h"
#include "runner/languages/language.h"
#include "runner/subject.h"

namespace sharklab {
namespace {

// Each costs a build when a finding is to be vouched for.
constexpr size_t kMostReferences = 3;
// Each costs a cold run of the reference.
constexpr size_t kMostSamples = 3;
constexpr size_t kMostSamplesForTheUntried = 20;

Notes NotesOn(const Package& package) {
  Notes notes;
  for (const Unsupported& skipped : package.unsupported)
    notes.emplace_back(note::Unsupported{skipped.feature, skipped.consequence});
  if (package.time_limit_assumed)
    notes.emplace_back(
        note::TimeLimitAssumed{package.limits.base.seconds, package.time_limit_rule.has_value()});
  if (package.lacks_its_checker) notes.emplace_back(note::Remark::kCheckerMissing);
  if (!package.io_files.empty()) notes.emplace_back(note::FilesReplaced{package.io_files});
  return notes;
}

bool HasSanitizers(const SourceFile& source) {
  const Language* const language = LanguageOfFile(source.path);
  return language != nullptr && !language->sanitizer_flags.empty();
}

class Assembler {
 public:
  Assembler(Package package, const CustomParts& parts)
      : package_(std::move(package)),
        parts_(parts),
        flag_notes_(Override(package_, parts)),
        helpers_(parts.solution, package_.limits, parts.workers) {}

  Problem Run() {
    problem_.name = package_.folder.empty() ? std::string(kCustom)
                                            : fs::canonical(package_.folder).filename().native();
    problem_.title = package_.title;
    problem_.running = {.limits = package_.limits,
                        .most_output = package_.most_output.value_or(kMostTextBytes),
                        .adjust_build = package_.adjust_build};
    problem_.notes = NotesOn(package_);
    Append(problem_.notes, flag_notes_);
    for (const PackageTest& test : package_.tests) {
      tests_.push_back({.test = test,
                        .tidied = package_.tidies_text,
                        .exact = package_.tests_are_exact,
                        .generator = test.generator ? helpers_.Get(HelperRole::kGenerator,
                                                                   test.generator->source)
                                                    : nullptr});
      tests_.back().test.settings.answer_may_be_a_hint = package_.answers_may_be_hints;
    }
    const std::shared_ptr<choices::Procedure> spec = SpecOrDraft();
    NoteCalls(spec.get());
    AddTextInputs(package_, parts_, spec, tests_, helpers_, problem_);
    AssumeATolerance();
    AddChecker();
    AddInteractor();
    AddReferences();
    AddTests();
    AddClaims();
    problem_.findings = FindingNamesOf(package_, parts_);
    return std::move(problem_);
  }

 private:
  bool WantsADraft() const {
    const bool is_comparable =
        !ReferenceSources().empty() || package_.checker || parts_.programs.size() > 1;
    const bool is_asked =
        parts_.drafting >= Drafting::kAlways ||
        (parts_.drafting == Drafting::kIfComparable && is_comparable && package_.is_plain);
    const auto can_run_backwards = [](const SourceFile& one) {
      return IsTestlibValidator(one.path);
    };
    return is_asked && (!package_.tests.empty() || package_.function) &&
           package_.generators.empty() &&
           std::ranges::none_of(package_.validators, can_run_backwards);
  }

  // Null if there is neither.
  std::shared_ptr<choices::Procedure> SpecOrDraft() {
    if (package_.spec)
      return SpecInFile(*package_.spec,
                        parts_.spec_is_a_draft ? Origin::kBoundedDraft : Origin::kSpec);
    if (!WantsADraft()) return nullptr;
    std::vector<std::string> programs = parts_.programs;
    for (const SourceFile& reference : ReferenceSources())
      programs.insert(programs.begin(), reference.path);
    try {
      const draft::Draft draft = DraftFor(package_, programs);
      const bool is_bold = parts_.drafting == Drafting::kBoldly;
      problem_.draft = {.text = is_bold ? draft.bold : draft.careful,
                        .can_be_bolder = !draft.bold.empty(),
                        .has_stated_bounds = draft.has_stated_bounds};
      return SpecOf(problem_.draft->text, "the draft",
                    draft.has_stated_bounds && !is_bold ? Origin::kBoundedDraft : Origin::kDraft);
    } catch (const Error& error) {
      problem_.draft = {.why_none =
                            error.what() + std::string(". Describe the input in input.spec")};
      return nullptr;
    }
  }

  void NoteCalls(const choices::Procedure* spec) {
    returns_values_ = package_.function || (spec != nullptr && spec->makes_calls());
    if (parts_.any_order && !returns_values_)
      throw Error(
          "--any-order is for solutions that are functions; for a program, use --checker FILE");
    if (!package_.function) return;
    if (spec != nullptr && !spec->makes_calls())
      throw Error(fmt::format(
          "{} is a function, so {} must end in a line that names its arguments, such as call(a, k)",
          Printable(package_.function->entry.name), Quoted(spec->name())));
    problem_.running.adjust_build = [entry = package_.function->entry.name](
                                        const std::string& /*path*/, ProgramOptions& options) {
      options.entry = entry;
    };
  }

  void AssumeATolerance() {
    if (returns_values_ || !(problem_.draft || parts_.is_unnamed) || parts_.rule ||
        package_.checker || package_.rule.has_tolerance())
      return;
    const std::optional<double> tolerance =
        package_.is_plain ? ToleranceOfSamples(package_) : std::nullopt;
    if (!tolerance) return;
    package_.rule = {.tolerance = tolerance};
    problem_.notes.emplace_back(note::ToleranceAssumed{*tolerance});
  }

  Convention ConventionFor(const SourceFile& source) const {
    if (ShortHelperWithMain(source.path)) return Convention::kTestlib;
    return package_.convention ? *package_.convention : ConventionOf(source.path);
  }

  bool InteractorHasTheLastWord() const { return package_.interactor && !package_.checker; }

  void AddChecker() {
    Evidence& evidence = problem_.evidence;
    if (package_.checker) {
      const std::shared_ptr<Helper> checker = helpers_.Get(HelperRole::kChecker, *package_.checker);
      evidence.checker = std::make_unique<ProgramChecker>(
          checker, ConventionFor(*package_.checker), parts_.workers,
          package_.usual_settings.checker_arguments, package_.tidies_text);
      problem_.builds.to_judge.push_back(BuildOf(checker));
    } else if (InteractorHasTheLastWord()) {
      evidence.checker = std::make_unique<InteractorChecker>();
    } else if (returns_values_) {
      const bool is_driven = package_.function && package_.function->is_driven();
      evidence.checker = std::make_unique<ValueChecker>(
          package_.rule.tolerance.value_or(package_.rule.exact ? 0 : ValueChecker::kUsualTolerance),
          !parts_.any_order ? ListOrder::kCounts
          : is_driven       ? ListOrder::kAnyInside
                            : ListOrder::kAny);
      evidence.checker_is_assumed = !parts_.any_order;
    } else {
      evidence.checker = std::make_unique<TokenChecker>(package_.rule, package_.rule_by_test);
      // A judge's own package would have had a checker, and a user who picks a rule has thought of
      // it.
      evidence.checker_is_assumed = package_.judge.empty() && !parts_.rule;
    }
  }

  void AddInteractor() {
    if (!package_.interactor) return;
    const Interactor interactor{helpers_.Get(HelperRole::kInteractor, *package_.interactor),
                                ConventionFor(*package_.interactor), package_.checker.has_value(),
                                package_.usual_settings.checker_arguments};
    problem_.builds.to_judge.push_back(BuildOf(interactor.helper));
    problem_.running.run_with = [interactor](Program program) {
      return ExecutorAgainst(interactor, std::move(program));
    };
  }

  // Those that the user names, or else the package's right solutions.
  std::vector<SourceFile> ReferenceSources() const {
    std::vector<SourceFile> sources;
    for (const std::string& path : parts_.references) sources.push_back({path});
    if (!sources.empty()) return sources;
    for (const PackageSolution& solution : package_.solutions) {
      if (solution.expected.permitted.size() > 1 || sources.size() == kMostReferences) continue;
      SourceFile source = solution.source;
      try {
        if (package_.adjust_build) package_.adjust_build(source.path, source.options);
        sources.push_back(std::move(source));
      } catch (const Error&) {
        // It cannot be built here, which the package's notes say.
      }
    }
    return sources;
  }

  void AddReferences() {
    Evidence& evidence = problem_.evidence;
    const Running& running = problem_.running;
    std::vector<SourceFile> sources = ReferenceSources();
    for (SourceFile& source : package_.function ? std::span(sources) : std::span<SourceFile>())
      source.options.entry = package_.function->entry.name;
    for (const SourceFile& source : sources)
      evidence.other_references.push_back(
          helpers_.Get(HelperRole::kReference, source, running.trial_inputs, running.run_with));
    // Such an interactor gives no points, so no answer could add to its word.
    const bool needs_none = InteractorHasTheLastWord() && parts_.references.empty() &&
                            ConventionFor(*package_.interactor) == Convention::kKattis;
    if (sources.empty() || needs_none) return;
    evidence.reference = evidence.quick_reference = evidence.other_references[0];
    evidence.other_references.erase(evidence.other_references.begin());
    problem_.builds.to_generate.push_back(BuildOf(evidence.reference));
    const auto sanitizable = std::ranges::find_if(sources, HasSanitizers);
    if (sanitizable == sources.end()) return;
    SourceFile sanitized = *sanitizable;
    sanitized.options.sanitize = true;
    evidence.sanitized_reference =
        helpers_.Get(HelperRole::kReference, sanitized, running.trial_inputs, running.run_with);
  }

  void AddTests() {
    if (tests_.empty()) return;
    const AnswerFile use =
        InteractorHasTheLastWord() ? AnswerFile::kForTheInteractor : AnswerFile::kIsTheAnswer;
    std::vector<FixedCase> cases;
    std::vector<FixedCase> samples;
    const bool is_untried = !parts_.references.empty() && (parts_.is_unnamed || problem_.draft);
    problem_.evidence.reference_is_untried = is_untried;
    for (const StoredTest& test : tests_) {
      cases.push_back(CaseOf(test, use));
      const bool is_sample =
          use == AnswerFile::kIsTheAnswer && test.IsSmall() && test.test.has_answer();
      if (is_sample && samples.size() < (is_untried ? kMostSamplesForTheUntried : kMostSamples))
        samples.push_back(cases.back());
    }
    problem_.suite.cases = [cases] { return cases; };
    problem_.evidence.samples = Lazy<std::vector<Case>>([samples] {
      std::vector<Case> loaded;
      for (const FixedCase& sample : samples) loaded.push_back(sample.load(0));
      return loaded;
    });
  }

  void AddClaims() {
    PackageClaims& claims = problem_.package;
    claims.time_limit_rule = package_.time_limit_rule;
    claims.stores_every_answer = package_.tests_are_exact && !package_.interactor;
    claims.time_limit_assumed = package_.time_limit_assumed;
    for (const fs::path& file : package_.unused_programs)
      claims.unused_programs.push_back(file.lexically_relative(package_.folder));
    std::vector<PackageSolution> solutions = package_.solutions;
    for (const std::string& path : parts_.references) {
      const auto is_it = [&](const PackageSolution& solution) {
        return fs::equivalent(solution.source.path, path);
      };
      if (std::ranges::none_of(solutions, is_it))
        solutions.insert(solutions.begin(), {.name = fs::path(path).filename(),
                                             .source = {path},
                                             .expected = {"reference"},
                                             .time_bound = TimeBound::kLower});
    }
    for (const PackageSolution& solution : solutions) {
      const auto build = [running = problem_.running, source = solution.source,
                          memory = parts_.solution.memory_bytes,
                          workers = parts_.workers](std::optional<double> seconds) {
        ProgramOptions options = WithTestlib(source).options;
        options.seconds = seconds;
        options.memory_bytes = memory;
        return BuildSubject(running, source.path, options, workers, IgnoreProgress);
      };
      claims.solutions.push_back({solution.name, solution.expected, build, solution.time_bound});
    }
  }

  Package package_;
  const CustomParts& parts_;
  Notes flag_notes_;
  HelperSet helpers_;
  std::vector<StoredTest> tests_;
  bool returns_values_ = false;  // as JSON
  Problem problem_;
};

}  // namespace

Problem Assemble(Package package, const CustomParts& parts) {
  return Assembler(std::move(package), parts).Run();
}

}  // namespace sharklab
