#include "cli/commands.h"

#include <fmt/core.h>

#include "base/names.h"
#include "base/text.h"
#include "bench/machine.h"
#include "problems/packages/settings.h"

namespace sharklab {

const std::vector<Command>& Commands() {
  static const std::vector<Command> kCommands = {
      StressCommand(), InitCommand(),  ReceiveCommand(),  TestCommand(),
      AuditCommand(),  BenchCommand(), CompareCommand(),  HuntCommand(),
      SolveCommand(),  GenCommand(),   MistakesCommand(), ListCommand()};
  return kCommands;
}

int Dispatch(const std::vector<std::string>& words, Terminal& terminal) {
  if (words.size() < 2) throw Error("no command given; 'sharklab --help' lists them");
  const std::string& first = words[1];
  if (first == "--version") {
    const Machine machine = ThisMachine();
    terminal.Print(fmt::format("sharklab {} ({})\n", machine.version, machine.commit));
    return kExitOk;
  }
  if (first == "--help" || first == "-h" || first == "help") {
    terminal.Print(words.size() > 2 ? CommandHelp(FindByName(Commands(), "command", words[2]))
                                    : GeneralHelp());
    return kExitOk;
  }

  const Command& command = FindByName(Commands(), "command", first);
  Arguments arguments(words, command.flags);
  if (arguments.Has("help")) {
    terminal.Print(CommandHelp(command));
    return kExitOk;
  }
  AddLanguagesOf(".");
  if (command.operands.starts_with("PROBLEM") && !arguments.operands().empty())
    arguments.FindProblem(command.flags);
  const std::vector<std::string>& operands = arguments.operands();
  if (operands.size() < command.fewest_operands) {
    throw Error(fmt::format("usage: {}, as in: sharklab {}", UsageLine(command),
                            command.examples.at(0).command));
  }
  // The short form always has two: the folder, and the program that stands for it.
  const size_t most = std::max<size_t>(command.most_operands, arguments.is_short() ? 2 : 0);
  if (operands.size() > most) {
    throw Error(
        fmt::format("unexpected {}; usage: {}", Quoted(operands[most]), UsageLine(command)));
  }
  if (!arguments.folder().empty()) AddLanguagesOf(arguments.folder());
  return command.run(arguments, terminal);
}

}  // namespace sharklab
