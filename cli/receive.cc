#include <fmt/core.h>

#include "base/interrupt.h"
#include "cli/commands.h"
#include "cli/listener.h"
#include "problems/new_folder.h"
#include "report/folder_report.h"

namespace sharklab {
namespace {

// The extension sends to all of these. Those of the commoner editors come last, to leave them free.
const std::vector<int> kCompanionPorts = {10043, 10042, 6174, 4244, 1327, 10045, 27121};

int RunReceive(const Arguments& arguments, Terminal& terminal) {
  constexpr uint64_t kHighestPort = 65535;
  const std::optional<uint64_t> port = arguments.Count("port", 0, kHighestPort);
  CatchInterrupts();
  Listen({.ports = port ? std::vector{static_cast<int>(*port)} : kCompanionPorts,
          .most_bytes = kMostCompanionBytes,
          .on_listening =
              [&](int bound) {
                terminal.Say("listening",
                             fmt::format("on 127.0.0.1:{}. Click Competitive Companion's button on "
                                         "a problem or a contest, or press Ctrl-C to stop",
                                         bound));
              },
          .on_body =
              [&](const std::string& body) {
                const SentProblem sent = SentProblemIn(body);
                terminal.Print(ReceivedText(sent, SaveSentProblem(".", sent)));
              },
          .on_refusal = [&](const std::string& why) { terminal.Say("refused", why); }});
  // That is the only way to end it.
  return kExitOk;
}

}  // namespace

Command ReceiveCommand() {
  return {
      .name = "receive",
      .summary = "Make a folder for each problem that Competitive Companion sends",
      .details =
          "Each has the samples, the limits and the judge's rules. It listens on this machine "
          "alone, takes up to 8 MB at a time, refuses what a web page sends, and replaces no file.",
      .flags = {"port"},
      .examples = {{"receive", "on the first of the extension's ports that is free"},
                   {"receive --port 12345", "on one that you have added in its options"}},
      .run = RunReceive};
}

}  // namespace sharklab
