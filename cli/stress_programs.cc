#include "base/interrupt.h"
#include "cli/stress_run.h"
#include "stress/finding_files.h"

namespace sharklab {
namespace {

class ProgramsRun {
 public:
  explicit ProgramsRun(const StressJob& job) : job_(job), judge_(job.problem) {}

  ProgramsReport Run() {
    report_.compared_with_each_other = !judge_.ChecksOutputs();
    StressJob alone = job_;
    // Only crashes and limits can show there, and the comparison goes on to look for those too.
    constexpr double kSecondsAlone = 1.5;
    if (report_.compared_with_each_other && !alone.request.seconds && !alone.request.inputs.cases)
      alone.request.seconds = kSecondsAlone;
    for (const Subject& subject : job_.subjects)
      report_.programs.push_back(StressOne(alone, subject));
    try {
      if (report_.compared_with_each_other) Compare();
      ShareFindings();
      report_.groups = LineUp(judge_, job_.subjects, Findings(), job_.request.jobs).Groups();
    } catch (const Interruption&) {
      // The report says so.
    }
    for (size_t index = 0; index < job_.subjects.size(); ++index) {
      StressReport& program = report_.programs[index];
      if (program.result.finding && !Interrupted())
        LookFurther(job_, job_.subjects[index], program);
      if (program.result.verdict() == Verdict::kAC)
        LookBeyondTheDraft(job_, job_.subjects[index], program);
      Append(report_.notes, program.result.notes);
    }
    report_.interrupted = Interrupted();
    return std::move(report_);
  }

 private:
  static StressReport StressOne(const StressJob& job, const Subject& subject) {
    try {
      if (!Interrupted()) return StressAndExplain(job, {&subject, 1});
    } catch (const Interruption&) {
      // Those before it keep their verdicts.
    }
    return {{.problem = job.problem.name,
             .tested = {subject.name},
             .seed = job.request.inputs.seed,
             .interrupted = true}};
  }

  std::vector<Case> Findings() const {
    std::vector<Case> cases;
    std::set<std::string> seen;
    for (const StressReport& program : report_.programs) {
      const std::optional<Finding>& finding = program.result.finding;
      if (!finding || !seen.insert(finding->failure.given.input.text()).second) continue;
      cases.push_back(finding->failure.given);
      cases.back().name = "the finding of " + finding->culprit;
    }
    return cases;
  }

  // The guided search gives each program inputs of its own, so one may have missed another's.
  void ShareFindings() {
    const LineUp line_up(judge_, job_.subjects, Findings(), job_.request.jobs);
    for (size_t index = 0; index < job_.subjects.size(); ++index) {
      StressReport& program = report_.programs[index];
      StressJob again = job_;
      again.request.first_cases = line_up.FailedBy(index);
      if (program.result.verdict() != Verdict::kAC || again.request.first_cases.empty()) continue;
      again.request.inputs.cases = 0;
      StressReport second = StressOne(again, job_.subjects[index]);
      if (second.result.finding) program = std::move(second);
    }
  }

  // The first that has not failed by itself takes the reference's place for each of the others.
  void Compare() {
    std::vector<size_t> standing;
    std::vector<Subject> subjects;
    for (size_t index = 0; index < job_.subjects.size(); ++index) {
      if (report_.programs[index].result.verdict() != Verdict::kAC) continue;
      standing.push_back(index);
      subjects.push_back(job_.subjects[index]);
    }
    report_.compared_with_each_other = standing.size() > 1;
    if (standing.size() < 2) return;
    ProblemRequest with_first = job_.opened_as;
    with_first.parts.references = {subjects[0].name};
    const Problem problem = OpenProblem(with_first);
    // An answer that is saved would blame the others.
    const TemporaryFolder unsaved;
    StressJob job{job_.arguments, with_first, problem, job_.subjects, job_.request, job_.progress};
    job.request.findings_folder = unsaved.path();
    job.request.hooks = {};
    for (size_t at = 1; at < standing.size(); ++at) {
      const auto parts_them = [&](const Difference& known) {
        return known.Parts(subjects[0].name, subjects[at].name);
      };
      if (std::ranges::any_of(report_.differences, parts_them)) continue;
      StressResult result = StressOne(job, subjects[at]).result;
      report_.programs[standing[at]].result.cases += result.cases;
      if (result.finding) AddDifference(subjects, result.finding->failure.given.input);
    }
  }

  void AddDifference(std::span<const Subject> subjects, const Input& input) {
    Difference difference = DifferenceOn(job_.problem, subjects, input);
    if (input.origin().is_guess())
      report_.notes.emplace_back(note::FindingIsAGuess{input.origin()});
    try {
      difference.saved_as = SaveFinding(job_.request.findings_folder / "differences",
                                        job_.problem.findings.name, input, std::nullopt);
    } catch (const std::runtime_error& error) {
      report_.notes.emplace_back(note::Skipped{note::Skipped::kSaving, error.what()});
    }
    report_.differences.push_back(std::move(difference));
  }

  const StressJob& job_;
  Judge judge_;
  ProgramsReport report_;
};

}  // namespace

ProgramsReport StressPrograms(const StressJob& job) { return ProgramsRun(job).Run(); }

}  // namespace sharklab
