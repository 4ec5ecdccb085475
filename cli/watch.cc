#include "cli/watch.h"

#include <chrono>
#include <thread>

#include "base/interrupt.h"
#include "cli/commands.h"
#include "problems/packages/package.h"
#include "runner/build/precompiled.h"
#include "runner/file_watch.h"

namespace sharklab {

int RunOrWatch(const Arguments& arguments, Terminal& terminal,
               const std::function<int(const Arguments&)>& run) {
  CatchInterrupts();
  if (!arguments.Has("watch")) return run(arguments);
  std::vector<std::string> named = arguments.operands();
  for (const char* flag : {"solver", "gen", "ref", "validator", "checker", "interactor", "spec"}) {
    std::ranges::copy(arguments.Texts(flag), std::back_inserter(named));
  }
  for (const fs::path& file :
       arguments.folder().empty() ? std::vector<fs::path>() : EntriesOf(arguments.folder()))
    named.push_back(file);
  if (FileWatch(named).empty()) throw Error("--watch needs a file to watch; name a PROGRAM");
  for (;;) {
    FileWatch files(named);

    std::jthread watcher([&](const std::stop_token& stop) {
      while (!stop.stop_requested()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(25));
        if (files.ChangedAndSettled()) SetInterrupted(true);
      }
    });
    int code = kExitInterrupted;
    try {
      code = run(arguments.Reread());
    } catch (const Interruption&) {
      // By a save or by Ctrl-C.
    } catch (const Error& error) {
      terminal.Fail(error.what());
    }
    terminal.Finish();
    PrecompiledHeader::StartMissed();
    if (!Interrupted())
      terminal.Say("watching", "save a file to run again, or press Ctrl-C to stop");
    while (!Interrupted()) std::this_thread::sleep_for(std::chrono::milliseconds(10));
    watcher.request_stop();
    watcher.join();
    SetInterrupted(false);
    if (Signalled()) return ExitCode(code == kExitFault, true);
    terminal.Say("watching", "a file was saved, so here is a new run");
  }
}

}  // namespace sharklab
