#include <algorithm>
#include <exception>
#include <string>
#include <vector>

#include "base/interrupt.h"
#include "cli/commands.h"
#include "runner/build/precompiled.h"
#include "runner/machine.h"

namespace sharklab {
namespace {

int RunCommand(const std::vector<std::string>& words, Terminal& terminal) {
  // Before the words are parsed, since that may be what fails.
  if (std::count(words.begin(), std::ranges::find(words, "--"), "--json") > 0)
    terminal.ExpectJson();
  try {
    return Dispatch(words, terminal);
  } catch (const Interruption&) {
    terminal.Say("sharklab", "interrupted");
    return kExitInterrupted;
  } catch (const Error& error) {
    terminal.Fail(error.what());
  } catch (const std::exception& error) {
    // Such as a thread or memory that the system would not give.
    terminal.Fail(error.what() + UnderTightLimits());
  }
  return kExitError;
}

}  // namespace
}  // namespace sharklab

int main(int argc, char** argv) {
  sharklab::PrepareProcess();
  sharklab::Terminal terminal;
  try {
    const int code = sharklab::RunCommand({argv, argv + argc}, terminal);
    terminal.Finish();
    sharklab::PrecompiledHeader::StartMissed();
    return code;
  } catch (const std::exception& error) {
    terminal.Say("sharklab", error.what());
    return sharklab::kExitError;
  }
}
