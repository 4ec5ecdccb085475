#include "generators/hunt.h"

#include "base/names.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/problems.h"
#include "cli/programs.h"
#include "report/hunt_report.h"
#include "stress/board_cases.h"
#include "stress/case_files.h"
#include "stress/first_failure.h"
#include "stress/judge.h"
#include "stress/time_score.h"

namespace sharklab {
namespace {

template <typename Board>
class Hunter {
 public:
  Hunter(const Problem<Board>& problem, const Arguments& arguments, Terminal& terminal)
      : problem_(problem), arguments_(arguments), terminal_(terminal) {
    constexpr double kDefaultSeconds = 10;
    const SizeRange legal = problem.catalog.sizes;
    const SizeRange sizes = arguments.Sizes().value_or(legal);
    CheckSizes(sizes, legal);
    size_ = sizes.high;
    const std::optional<uint64_t> rounds = arguments.Count("rounds", 1, 1'000'000);
    plan_ = {.seed = arguments.Stream().seed,
             .rounds = rounds.value_or(kEndless),
             .seconds = arguments.Seconds("duration").value_or(rounds ? kForever : kDefaultSeconds),
             .jobs = arguments.Jobs()};
  }

  HuntResult Run() {
    const bool has_program = arguments_.operands().size() > 1;
    result_.problem = problem_.name;
    result_.seed = plan_.seed;
    result_.objective = arguments_.Text("maximize").value_or(has_program ? "time" : "answer");
    if (has_program != (result_.objective == "time")) {
      throw Error(has_program ? "a PROGRAM goes with --maximize time alone"
                              : "--maximize time needs a PROGRAM to time");
    }
    if (has_program) {
      HuntTime(arguments_.operands()[1]);
    } else {
      arguments_.Forbid(kProgramFlags, "without a PROGRAM");
      HuntObjective();
    }
    result_.interrupted = Interrupted();
    return result_;
  }

 private:
  void HuntObjective() {
    const auto& objective = FindByName(problem_.catalog.objectives, "quantity", result_.objective);
    const Quarry<Board> quarry{
        .start = [&](Random& random) { return objective.start(random, size_); },
        .mutate = objective.mutate,
        .score = [&](int /*worker*/, const Board& board) { return objective.score(board); },
        .first_round = objective.first_round,
        .text = [](int64_t score) { return Grouped(score); }};
    const Board board = objective.finish(Chase(quarry));
    if (objective.confirm(board) != result_.score) {
      throw Error("naive does not confirm the score of this board:\n" + Write(board));
    }
    result_.unit = objective.unit;
    Keep(board);
  }

  void HuntTime(const std::string& path) {
    BoardCases<Board> source(problem_.subject, problem_.catalog);
    const std::vector<Case> probes = source.Probes();
    const BuildResult built =
        BuildWithProgress(RequestFor(path, arguments_, problem_.limits, probes), terminal_);
    result_.program = path;
    if (const auto* error = std::get_if<CompileError>(&built)) {
      result_.compile_error = *error;
      return;
    }
    Fleet fleet(std::get<Program>(built), plan_.jobs);
    TimeScore time(fleet, source);
    const auto score = [&](int worker, const Board& board) {
      return time(worker, *source.Complete(worker, Write(board)));
    };
    const std::vector<Board> starts = SlowestStarts(score);
    const Board board = Chase(
        {.start = [&](Random& random) { return random.Pick(starts); },
         .mutate = problem_.catalog.objectives[0].mutate,
         .score = score,
         .first_round = {.steps = 100},
         .text = [](int64_t time_ns) { return TimeText(static_cast<double>(time_ns) / 1e9); }});
    const std::optional<Failure>& failure = time.failure();
    Keep(failure ? ReadOne<Board>(failure->given.input) : board);
    result_.limits = fleet.program().limits;
    result_.notes = fleet.Notes();
    result_.unit = "nanoseconds";
    if (failure) {
      result_.cold = failure->outcome;
    } else if (!Interrupted()) {
      result_.cold = JudgeCold(fleet, source, *source.Complete(0, result_.input));
    }
  }

  // Of the suite and a board of each family, the few that the program finds hardest.
  template <typename Score>
  std::vector<Board> SlowestStarts(Score score) {
    constexpr size_t kStarts = 3;
    std::vector<Board> boards;
    for (const auto& named : problem_.catalog.suite()) {
      if (SizeOf(named.board) == size_) boards.push_back(named.board);
    }
    Random random(plan_.seed);
    for (const Family<Board>& family : problem_.catalog.families) {
      if (family.min_size <= size_) boards.push_back(family.make(random, size_));
    }
    std::vector<Scored<Board>> timed;
    for (const Board& board : boards) {
      terminal_.progress()({"timing the starts", timed.size(), "board"});
      const std::optional<int64_t> time_ns = score(0, board);
      if (!time_ns) plan_.rounds = 0;
      if (!time_ns) return {board};
      timed.push_back({board, *time_ns});
    }
    std::ranges::sort(timed, std::greater(), &Scored<Board>::score);
    boards.resize(std::min(kStarts, boards.size()));
    for (size_t i = 0; i < boards.size(); ++i) boards[i] = timed[i].board;
    return boards;
  }

  Board Chase(const Quarry<Board>& quarry) {
    const Catch<Board> caught = Hunt(quarry, plan_, terminal_.progress());
    if (caught.best.score < 0 && Interrupted()) throw Interruption();
    result_.score = std::max<int64_t>(0, caught.best.score);
    result_.rounds = caught.round + 1;
    result_.boards = caught.boards;
    result_.seconds = caught.seconds;
    return caught.best.board;
  }

  void Keep(const Board& board) {
    result_.input = Write(board);
    result_.answer = problem_.subject.reference.solve(board);
  }

  const Problem<Board>& problem_;
  const Arguments& arguments_;
  Terminal& terminal_;
  int size_ = 0;
  HuntPlan plan_;
  HuntResult result_;
};

int RunHunt(const Arguments& arguments, Terminal& terminal) {
  CatchInterrupts();
  HuntResult result =
      std::visit([&](const auto& problem) { return Hunter(problem, arguments, terminal).Run(); },
                 FindProblem(arguments.operands()[0]));
  if (arguments.Has("out") && !result.compile_error) {
    try {
      result.saved_as = SaveFinding(*arguments.Text("out"), result.problem, result.input,
                                    std::to_string(result.answer) + '\n');
    } catch (const std::runtime_error& error) {
      result.notes.push_back(std::string("the board was not saved: ") + error.what());
    }
  }
  terminal.Print(arguments.Has("json") ? HuntJson(result) : HuntText(result, terminal.style()));
  for (const std::string& note : result.notes) terminal.Note(note);
  return ExitCode(result.verdict() != Verdict::kAC, result.interrupted);
}

}  // namespace

Command HuntCommand() {
  return {.name = "hunt",
          .operands = "PROBLEM [PROGRAM]",
          .fewest_operands = 1,
          .most_operands = 2,
          .summary = "Search for the worst board",
          .details =
              "It anneals from structured starts, on all cores, for 10 s unless told "
              "otherwise. Ctrl-C prints the best board so far.",
          .flags = {"maximize", "size", "duration", "rounds", "seed", "lang", "time-limit",
                    "memory-limit", "jobs", "out", "json"},
          .examples = {{"hunt baby --maximize answer --duration 40s", "the longest game"},
                       {"hunt baby mine.py --out slow", "the board on which a program is slowest"}},
          .run = RunHunt};
}

}  // namespace sharklab
