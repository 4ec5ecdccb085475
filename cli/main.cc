#include <exception>
#include <string>
#include <vector>

#include "base/interrupt.h"
#include "cli/commands.h"

int main(int argc, char** argv) {
  sharklab::Terminal terminal;
  try {
    return sharklab::Dispatch(std::vector<std::string>(argv, argv + argc), terminal);
  } catch (const sharklab::Interruption&) {
    terminal.Say("sharklab", "interrupted");
    return sharklab::kExitInterrupted;
  } catch (const std::exception& error) {
    terminal.Say("sharklab", error.what());
    return sharklab::kExitError;
  }
}
