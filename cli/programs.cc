#include "cli/programs.h"

#include "base/text.h"
#include "cli/values.h"

namespace sharklab {

BuildRequest RequestFor(const std::string& path, const Arguments& arguments, JudgeLimits judge,
                        const std::vector<Case>& probes) {
  BuildRequest request{.path = path,
                       .language = arguments.Text("lang"),
                       .judge = judge,
                       .seconds = arguments.Seconds("time-limit"),
                       .sanitize = arguments.Has("sanitize"),
                       .warm = !arguments.Has("cold")};
  if (const std::optional<std::string> memory = arguments.Text("memory-limit")) {
    request.memory_bytes = ParseBytes("memory-limit", *memory);
  }
  for (const Case& probe : probes) request.probes.push_back({probe.input});
  return request;
}

BuildResult BuildWithProgress(const BuildRequest& request, Terminal& terminal) {
  terminal.progress()({"building " + request.path + (request.sanitize ? " with sanitizers" : "")});
  return Build(request);
}

std::string RepeatedFlags(const Arguments& arguments, const std::vector<std::string>& flags) {
  std::string words;
  for (const std::string& flag : flags) {
    if (!arguments.Has(flag)) continue;
    words += " --" + flag;
    for (const std::string& value : arguments.Texts(flag)) {
      words += (value.starts_with('-') ? "=" : " ") + ShellWord(value);
    }
  }
  return words;
}

std::string PathWord(const std::string& path) {
  return ShellWord(path.starts_with('-') ? "./" + path : path);
}

}  // namespace sharklab
