#include <algorithm>

#include <fmt/core.h>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "report/table.h"

namespace sharklab {
namespace {

std::string Section(std::string_view title, const std::string& body) {
  return body.empty() ? "" : fmt::format("\n{}:\n{}", title, body);
}

std::string FlagsText(std::span<const std::string_view> names) {
  TextRows rows;
  for (const std::string_view name : names) {
    const Flag& flag = FlagNamed(name);
    AddRows(rows, fmt::format("--{} {}", flag.name, flag.value), Wrapped(flag.meaning, 54));
  }
  return rows.empty() ? "" : Indented(Table(rows, "ll"));
}

std::string ExamplesText(std::span<const Example> examples) {
  std::string text;
  for (const Example& example : examples)
    text += fmt::format("  # {}\n  sharklab {}\n", example.purpose, example.command);
  return text;
}

}  // namespace

std::string UsageLine(const Command& command) {
  return fmt::format("sharklab {} {}{}[flags]", command.name, command.operands,
                     command.operands.empty() ? "" : " ");
}

std::string GeneralHelp() {
  TextRows rows;
  for (const Command& command : Commands()) {
    rows.push_back({std::string(command.name), std::string(command.summary)});
  }
  return "sharklab stress-tests and benchmarks solutions to contest problems.\n\n"
         "Commands:\n" +
         Indented(Table(rows, "ll")) +
         "\nPROBLEM is baby or 16236, teen or 19236, a problem's folder, its name in a\nlibrary on "
         "SHARKLAB_PATH, or custom for one that flags describe. Leave it out for\nthe problem "
         "whose samples are in this folder: sharklab stress mine.cpp brute.py\n"
         "'sharklab COMMAND --help' shows a command's flags and examples.\n"
         "Exit codes: 0 all well, 1 the thing under test is at fault, 2 wrong usage or bad\n"
         "input, 130 interrupted.\n";
}

// What a beginner needs comes first, and fits a screen of 24 lines.
std::string CommandHelp(const Command& command) {
  const std::span<const Example> examples = command.examples;
  const size_t first_examples = std::min<size_t>(3, examples.size());
  const std::vector<std::string_view> usual =
      command.usual_flags.empty() ? command.flags : Words(command.usual_flags);
  std::vector<std::string_view> others = command.flags;
  std::erase_if(others, [&](std::string_view name) { return std::ranges::count(usual, name) > 0; });
  return fmt::format("Usage: {}\n\n", UsageLine(command)) +
         Wrapped(fmt::format("{}. {}", command.summary, command.details)) +
         Section("Examples", ExamplesText(examples.first(first_examples))) +
         Section("Flags", FlagsText(usual)) + Section("Other flags", FlagsText(others)) +
         Section("More examples", ExamplesText(examples.subspan(first_examples)));
}

}  // namespace sharklab
