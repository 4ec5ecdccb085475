#include <unistd.h>

#include "base/files.h"
#include "base/names.h"
#include "cli/commands.h"
#include "cli/problems.h"
#include "cli/report_file.h"
#include "report/page.h"
#include "report/replay_page.h"
#include "report/replay_text.h"

namespace sharklab {
namespace {

template <typename Board>
void SolveAll(const Problem<Board>& problem, const Arguments& arguments, Terminal& terminal) {
  const std::vector<Solver<Board>> solvers = problem.AllSolvers();
  const std::optional<std::string> chosen = arguments.Text("solver");
  const auto solve = (chosen ? FindByName(solvers, "solver", *chosen) : solvers[1]).solve;

  constexpr size_t kMostGamesOnAPage = 20;
  const bool traced = arguments.Has("trace");
  if (traced) arguments.Forbid({"solver"}, "with --trace, which shows the reference's game");
  const ReportFile page(arguments, "html", kPageStart);
  std::vector<Replay> games;
  size_t boards = 0;

  const std::string path = arguments.operands().size() > 1 ? arguments.operands()[1] : "-";
  const Descriptor file = path == "-" ? Descriptor() : OpenForReading(path);
  const std::string name = file.is_open() ? path : "stdin";
  const ByteSource bytes = BytesOfDescriptor(file.is_open() ? file.get() : STDIN_FILENO, name);

  // Answers go out just before each wait for input: in bulk from a file, at once when typed.
  std::string answers;
  const auto flush = [&] {
    terminal.Print(answers);
    answers.clear();
  };
  const ByteSource flushing = [&](char* buffer, size_t most) {
    flush();
    return bytes(buffer, most);
  };
  RowReader reader(flushing, name);
  try {
    for (Board board; Read(reader, board); ++boards) {
      if (page.wanted() && boards < kMostGamesOnAPage)
        games.push_back(problem.model.replay(board, {}));
      if (traced) {
        terminal.Print((boards > 0 ? "\n" : "") +
                       ReplayText(problem.model.replay(board, {}), terminal.style()));
        continue;
      }
      answers += std::to_string(solve(board));
      answers += '\n';
    }
  } catch (const Error&) {
    flush();
    throw;
  }
  flush();
  page.Write([&] { return ReplayPage(std::string(problem.title) + ": " + name, games); });
  if (page.wanted() && boards > games.size()) {
    terminal.Note("the page holds only the first " + std::to_string(games.size()) + " boards");
  }
}

int RunSolve(const Arguments& arguments, Terminal& terminal) {
  std::visit([&](const auto& problem) { SolveAll(problem, arguments, terminal); },
             FindProblem(arguments.operands()[0]));
  return kExitOk;
}

}  // namespace

Command SolveCommand() {
  return {.name = "solve",
          .operands = "PROBLEM [FILE]",
          .fewest_operands = 1,
          .most_operands = 2,
          .summary = "Print the answer for each board in a file or on stdin",
          .details = "Boards may be pasted with titles, comment marks, fences or brackets.",
          .flags = {"solver", "trace", "html"},
          .examples = {{"solve baby board.txt", "one answer a line"},
                       {"solve baby board.txt --trace --html game.html",
                        "each meal, here and on a page"},
                       {"solve teen --solver naive < boards.txt", "ask the reference"}},
          .run = RunSolve};
}

}  // namespace sharklab
