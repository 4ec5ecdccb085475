#include "stress/stress.h"

#include "cli/commands.h"
#include "cli/report_file.h"
#include "cli/requests.h"
#include "cli/stress_run.h"
#include "cli/watch.h"
#include "problems/new_folder.h"
#include "report/page.h"
#include "report/replays.h"
#include "report/reports.h"
#include "runner/subject.h"
#include "runner/variant.h"

namespace sharklab {
namespace {

StressRequest StressRequestOf(const Arguments& arguments) {
  if (arguments.Operand(1)) arguments.Forbid({"solver"}, "with a PROGRAM");
  if (!arguments.Operand(1) && std::ranges::none_of(arguments.Texts("solver"), NamesAFile)) {
    arguments.Forbid(kProgramFlags, "without a PROGRAM");
    arguments.Forbid({"cold", "no-diagnosis"}, "without a PROGRAM");
  }
  if (!arguments.Operand(1)) arguments.Forbid({"fix", "trace"}, "without a PROGRAM");
  if (!arguments.Has("fix")) arguments.Forbid({"fix-time"}, "without --fix");
  arguments.Seconds("fix-time");
  if (arguments.Has("exhaustive")) arguments.Forbid({"family"}, "with --exhaustive");
  if (arguments.Has("shard") && !arguments.Has("exhaustive") &&
      !(arguments.Has("seed") && arguments.Has("cases"))) {
    throw Error(
        "--shard needs --seed with --cases, or --exhaustive, so that all shards share one run");
  }
  return {.inputs = SearchOptionsOf(arguments),
          .seconds = arguments.Seconds("duration"),
          .shard = arguments.Parsed("shard", ParseShard).value_or(Shard()),
          .jobs = arguments.Jobs(),
          .fixed_cases = !arguments.Has("no-suite"),
          .probes = !arguments.Has("no-probe"),
          .finds_hot_lines = !arguments.Has("no-probe"),
          .findings_folder = arguments.Text("out").value_or(FindingsFolderOf(arguments))};
}

std::vector<Subject> SubjectsOf(const Arguments& arguments, const Problem& problem,
                                const ProgressSink& progress) {
  const ProgramOptions options = ProgramOptionsOf(arguments);
  const int jobs = arguments.Jobs();
  const auto paths = std::span(arguments.operands()).subspan(1);
  std::vector<Subject> subjects(paths.size());
  const bool builds_alone = paths.size() < 2 && problem.builds.to_generate.empty();
  std::vector<std::function<void()>> builds;
  for (size_t index = 0; index < paths.size(); ++index) {
    if (std::ranges::count(paths, paths[index]) > 1)
      throw Error(Quoted(paths[index]) + " is named twice");
    builds.emplace_back([&, index] {
      subjects[index] = BuildSubject(problem.running, paths[index], options, jobs,
                                     builds_alone ? progress : IgnoreProgress);
    });
  }
  if (!builds_alone) BuildTogether(problem, true, builds, jobs, progress);
  if (builds_alone && !builds.empty()) builds[0]();
  for (const std::string& name : arguments.Texts("solver"))
    subjects.push_back(SolverNamed(problem, name, options, jobs, progress));
  return subjects.empty() ? SolversOf(problem) : subjects;
}

// Wrong usage is told before any wait, where it can be.
void CheckInputs(const Problem& problem, const SearchOptions& inputs) {
  const size_t builds = problem.builds.to_generate.size();
  if ((builds < 2 && !problem.suite.cases) || inputs.family || inputs.exhaustive ||
      (inputs.sizes && builds == 0))
    problem.inputs->Streams(inputs);
}

struct StressFiles {
  ReportFile page;
  ReportFile table;
};

// A fault outranks a report that cannot be written.
void WriteFiles(const StressFiles& files, const ProgramsReport& report, Terminal& terminal) {
  try {
    files.page.Write([&] {
      return report.programs.size() > 1 ? ProgramsPage(report) : StressPage(report.programs[0]);
    });
    files.table.Write([&] { return ProgramsCsv(report); });
  } catch (const Error& error) {
    if (report.code() == Code(Verdict::kAC)) throw;
    terminal.Note(error.what());
  }
}

ProgramsReport StressAndTellOfOne(StressJob job, Terminal& terminal) {
  const bool wants_json = job.arguments.Has("json");
  if (!wants_json)
    job.request.hooks.on_found = [&](const Finding& finding) {
      terminal.Say("found", FirstSightText(finding));
    };
  StressReport report = StressAndExplain(job, job.subjects);
  if (job.arguments.Operand(1) && report.result.finding) LookFurther(job, job.subjects[0], report);
  if (report.result.verdict() == Verdict::kAC) LookBeyondTheDraft(job, job.subjects[0], report);
  terminal.Report(wants_json ? StressJson(report) : StressText(report, terminal.style()));
  return {
      .programs = {report}, .notes = report.result.notes, .interrupted = report.result.interrupted};
}

ProgramsReport StressAndTellOfSeveral(const StressJob& job, Terminal& terminal) {
  ProgramsReport report = StressPrograms(job);
  terminal.Report(job.arguments.Has("json") ? ProgramsJson(report)
                                            : ProgramsText(report, terminal.style()));
  return report;
}

int StressOnce(const Arguments& arguments, const StressFiles& files, uint64_t seed,
               Terminal& terminal) {
  StressRequest request = StressRequestOf(arguments);
  request.inputs.seed = arguments.Seed().value_or(seed);
  ProblemRequest opened_as = ProblemRequestOf(arguments);
  opened_as.parts.programs = {arguments.operands().begin() + 1, arguments.operands().end()};
  opened_as.parts.drafting = arguments.is_short() ? Drafting::kAlways : Drafting::kIfComparable;
  const Problem problem = OpenProblem(opened_as);
  CheckInputs(problem, request.inputs);
  const DraftedSpec draft = problem.draft.value_or(DraftedSpec());
  if (!draft.text.empty() && !arguments.Has("json")) terminal.Say("draft", DraftText(draft.text));
  const ProgressSink progress = terminal.progress();
  const std::vector<Subject> subjects = SubjectsOf(arguments, problem, progress);

  const StressJob job{arguments, opened_as, problem, subjects, request, progress};
  const ProgramsReport report = arguments.Operand(2) ? StressAndTellOfSeveral(job, terminal)
                                                     : StressAndTellOfOne(job, terminal);
  terminal.Tell(report.notes);
  WriteFiles(files, report, terminal);
  const bool fault = report.code() != Code(Verdict::kAC);
  // With no problem named, inputs of its own are what was asked for.
  if (!draft.why_none.empty() && arguments.is_short() && !fault) throw Error(draft.why_none);
  if (!draft.why_none.empty()) terminal.Note(draft.why_none);
  return ExitCode(fault, report.interrupted);
}

void DoubtTheOrder(const std::string& tested, const std::string& reference, Terminal& terminal) {
  if (!IsNamedAsAReference(tested) || IsNamedAsAReference(reference)) return;
  terminal.Note(Quoted(tested) + " is tested, and " + Quoted(reference) +
                " is taken to be right. If you meant it the other way round, swap them");
}

int RunStress(const Arguments& typed, Terminal& terminal) {
  Arguments arguments = typed;
  if (arguments.is_short() && arguments.Operand(3)) {
    throw Error(
        "after a program, stress takes one reference. A checker goes after --checker. For several "
        "programs, name the folder first, "
        "as in: sharklab stress . a.py b.cpp --ref brute.py");
  }
  if (arguments.is_short() && arguments.Operand(2)) {
    DoubtTheOrder(*arguments.Operand(1), *arguments.Operand(2), terminal);
    arguments.TakeLastOperandAs("ref");
  }
  // One that is drawn serves every run of a watch.
  const uint64_t seed = StressRequestOf(arguments).inputs.seed;
  const StressFiles files{{arguments, "html", kPageStart}, {arguments, "csv", kProgramsCsvMark}};
  return RunOrWatch(arguments, terminal,
                    [&](const Arguments& now) { return StressOnce(now, files, seed, terminal); });
}

}  // namespace

Command StressCommand() {
  return {
      .name = "stress",
      .operands = "PROBLEM [PROGRAM...]",
      .fewest_operands = 1,
      .most_operands = kAnyNumber,
      .summary = "Find the smallest input on which a solution fails",
      .details =
          "It runs each PROGRAM on the problem's cases and on generated inputs, for about 5 s. If "
          "a "
          "source file comes first, the problem is this folder's samples, and a second is the "
          "reference.",
      .flags = WithProblemFlags({"fix",      "fix-time",     "seed",       "family",   "size",
                                 "cases",    "duration",     "exhaustive", "no-suite", "shard",
                                 "jobs",     "out",          "html",       "json",     "lang",
                                 "compiler", "flags",        "solver",     "watch",    "sanitize",
                                 "cold",     "no-diagnosis", "no-probe",   "trace",    "csv"}),
      .usual_flags = "fix spec ref duration watch",
      .examples =
          {{"stress mine.cpp brute.py", "any problem, from the samples in this folder"},
           {"stress baby mine.py --fix", "find a board that breaks it, and the line to change"},
           {"stress custom mine.cpp --spec input.spec --ref brute.py",
            "any problem whose input you describe"},
           {"stress 1753 mine.py", "a problem in a library on SHARKLAB_PATH"},
           {"stress . a.py b.cpp c.java --csv marks.csv", "several programs on the same inputs"},
           {"stress baby", "the built-in solvers against the naive one"},
           {"stress teen mine.cpp --sanitize", "look for memory errors too"},
           {"stress baby --exhaustive --size 3", "the solvers on every 3x3 board"},
           {"stress custom mine.java --gen gen.cpp --ref brute.py", "one that has a generator"}},
      .run = RunStress};
}

}  // namespace sharklab
