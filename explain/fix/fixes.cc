#include "explain/fix/fixes.h"

#include "explain/fix/cures.h"
#include "explain/fix/edit_check.h"
#include "explain/fix/fix_search.h"
#include "explain/fix/patch.h"
#include "runner/build/source_text.h"

namespace sharklab {
namespace fix {
namespace {

// A cure of reading or printing is not tried where those take little of the time.
bool MayHelp(const Cure& cure, const Slowness& slowness) {
  constexpr double kLeastShare = 0.15;
  if (!slowness.profile || !slowness.profile->shares) return true;
  const Profile::Shares& shares = *slowness.profile->shares;
  return (cure.of == Cure::kSolving ? shares.solving : shares.reading + shares.printing) >=
         kLeastShare;
}

// Where the cost is seen to grow with the size, few small edits can help. One may, where a short
// input already takes too long, as when a result is not remembered. A long one is too slow to try
// them on.
double SecondsForEdits(const Finding& finding, double seconds) {
  constexpr double kShare = 0.25;
  if (!finding.slowness.demand) return seconds;
  return finding.failure.given.input.length() < kLongInput ? kShare * seconds : 0;
}

// What is done for each kind of finding.
class FixRun {
 public:
  FixRun(const FaultyProgram& faulty, const Finding& finding, FixResult& result,
         const ProgressSink& progress)
      : faulty_(faulty), finding_(finding), result_(result), progress_(progress) {}

  void Run(const TimeLimit& time) {
    LookWithin(time);
    result_.patterns = PatternsIn(*faulty_.problem.inputs, cases_);
  }

 private:
  void LookWithin(const TimeLimit& time) {
    const Deadline deadline(time);
    if (finding_.unlike_rerun) return TryFirstValues();
    if (SlownessStudy::Suits(finding_.failure.outcome.verdict)) TryCures();
    result_.needs_another_method = finding_.slowness.demand.has_value();
    const TimeLimit rest(SecondsForEdits(finding_, time.SecondsLeft()));
    if (result_.fixes.empty() && !(result_.needs_another_method && rest.IsOver())) Search(rest);
  }

  void Add(const Mend& mend) {
    const std::string text = Applied(faulty_.text, mend.changes);
    result_.fixes.push_back(
        {HunksOf(faulty_.text, mend.changes),
         PatchOf(fs::current_path(), faulty_.program().name, faulty_.text, text), mend.passed});
  }

  // With no screening first.
  void Check(const std::vector<Change>& changes) {
    if (!result_.fixes.empty()) return;
    ++result_.tried;
    if (const auto passed =
            CheckEdit(faulty_, changes, {{finding_.failure.given}}, progress_).passed)
      Add({changes, *passed});
  }

  void TryCures() {
    for (const Cure& cure : CuresFor(Tokens(faulty_.text, *faulty_.book.grammar), faulty_.book)) {
      if (MayHelp(cure, finding_.slowness)) Check(cure.changes);
    }
  }

  // Any other edit could pass by chance, in a program that does not fail in the same way each time.
  void TryFirstValues() {
    const Outline outline = OutlineOf(faulty_.text, faulty_.book, faulty_.options);
    for (const Edit& edit : EditsOf({faulty_.book, outline, {}}, MissingKinds()).edits) {
      if (edit.purpose == Edit::kSets) Check(edit.changes);
    }
    if (result_.fixes.empty())
      result_.why_stopped =
          "the program does not fail in the same way each time, so an edit could pass by chance";
  }

  void Search(const TimeLimit& time) {
    const Failure& failure = finding_.failure;
    FixSearch search(
        faulty_, failure, [&] { return CasesAround(faulty_, failure); }, time, result_.tried,
        progress_);
    try {
      search.Run();
    } catch (const Interruption&) {
      // What it has found is reported.
    }
    for (const Mend& mend : search.Mends()) Add(mend);
    if (result_.fixes.empty()) Describe(search);
    cases_ = search.cases();
  }

  void Describe(FixSearch& search) {
    constexpr size_t kMostSuspects = 3;
    result_.cut_short = search.cut_short();
    result_.suspects = search.Suspects();
    result_.suspects.resize(std::min(kMostSuspects, result_.suspects.size()));
    if (const auto& partial = search.partial())
      result_.partial = {HunksOf(faulty_.text, partial->changes), partial->effect};
  }

  const FaultyProgram& faulty_;
  const Finding& finding_;
  FixResult& result_;
  const ProgressSink& progress_;
  std::vector<KnownCase> cases_;
};

}  // namespace
}  // namespace fix

bool CanLookForFixes(const Problem& problem, const Executor& culprit) {
  const Program* const program = culprit.program();
  return Judge(problem).ChecksOutputs() && program != nullptr && !program->is_solver &&
         fix::PhrasebookOf(program->language) != nullptr;
}

FixResult LookForFixes(const Problem& problem, const Subject& culprit, const Finding& finding,
                       const FixRequest& request, const ProgressSink& progress) {
  Judge judge(problem);
  if (!judge.ChecksOutputs())
    return {.why_stopped = "a fix is checked against a reference; pass --ref FILE"};
  if (!CanLookForFixes(problem, *culprit.executor))
    return {.why_stopped = "it takes a program's source, in C, C++, Python, Java or JavaScript"};
  const fix::TimeLimit time(request.seconds);
  FixResult result;
  try {
    const Program& program = *culprit.executor->program();
    const fix::FaultyProgram faulty{
        .problem = problem,
        .judge = judge,
        .book = *fix::PhrasebookOf(program.language),
        .options = request.options,
        .inputs = request.inputs,
        .jobs = request.jobs,
        .text = ReadSource(program.name, *LanguageNamed(program.language).syntax),
        .subject = culprit};
    fix::FixRun(faulty, finding, result, progress).Run(time);
  } catch (const Interruption&) {
    result.cut_short = true;
  } catch (const Error& error) {
    result.why_stopped = error.what();
  }
  return result;
}

}  // namespace sharklab
