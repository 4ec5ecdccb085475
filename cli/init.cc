#include "cli/commands.h"
#include "problems/new_folder.h"
#include "report/folder_report.h"

namespace sharklab {
namespace {

int RunInit(const Arguments& arguments, Terminal& terminal) {
  const InitResult result =
      InitFolder({arguments.Operand(0).value_or("."), arguments.Texts("samples"),
                  arguments.Texts("ref"), arguments.Text("entry")});
  terminal.Report(arguments.Has("json") ? InitJson(result) : InitText(result));
  return kExitOk;
}

}  // namespace

Command InitCommand() {
  return {.name = "init",
          .operands = "[FOLDER]",
          .most_operands = 1,
          .summary = "Draft a spec from the samples, for you to correct",
          .details =
              "It writes input.spec and sharklab.toml, from the samples, the programs and any "
              "statement.txt, .md, .html or .tex in the folder. It replaces no file.",
          .flags = {"samples", "ref", "entry", "json"},
          .examples = {{"init", "the problem in this folder"},
                       {"init --samples b1.in --samples b2.in", "one of several problems there"}},
          .run = RunInit};
}

}  // namespace sharklab
