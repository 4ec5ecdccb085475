#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.h"
#include "report/terminal.h"

namespace sharklab {

inline constexpr int kExitOk = 0;
inline constexpr int kExitFault = 1;  // the thing under test is at fault
inline constexpr int kExitError = 2;  // wrong usage, bad input or the tool's own failure
inline constexpr int kExitInterrupted = 130;

// A fault that was found outranks the interrupt that came after it.
constexpr int ExitCode(bool fault, bool interrupted) {
  return fault ? kExitFault : interrupted ? kExitInterrupted : kExitOk;
}

inline constexpr size_t kAnyNumber = 1'000'000;

struct Example {
  std::string_view command;
  std::string_view purpose;
};

struct Command {
  std::string_view name;
  std::string_view operands;  // as shown in the usage line
  size_t fewest_operands = 0;
  size_t most_operands = 0;
  std::string_view summary;
  std::string_view details;
  std::vector<std::string_view> flags;  // names from flags.cc
  std::string_view usual_flags;         // those of them that a beginner needs, parted by spaces
  std::vector<Example> examples;
  int (*run)(const Arguments& arguments, Terminal& terminal);
};

// Each is in the file of its name.
Command StressCommand();
Command InitCommand();
Command ReceiveCommand();
Command TestCommand();
Command AuditCommand();
Command BenchCommand();
Command CompareCommand();
Command HuntCommand();
Command SolveCommand();
Command GenCommand();
Command MistakesCommand();
Command ListCommand();

const std::vector<Command>& Commands();

// Runs a whole command line, the program's name first, and returns the exit code.
int Dispatch(const std::vector<std::string>& words, Terminal& terminal);

// help.cc
std::string UsageLine(const Command& command);
std::string GeneralHelp();
std::string CommandHelp(const Command& command);

}  // namespace sharklab
