#include "tests/workspace.h"

#include <sys/wait.h>

#include <cstdlib>

#include <fmt/core.h>

#include "base/text.h"

namespace sharklab {

Reply Workspace::Shell(const std::string& script) const {
  CreateFolder(folder());
  CreateFolder(root_.path() / "tmp");
  ReplaceFile(root_.path() / "script", script);
  const std::string command = fmt::format(
      "cd {0}/work && PATH={1}:\"$PATH\" SOURCE={2} XDG_CACHE_HOME={1}/test-cache TMPDIR={0}/tmp "
      "bash ../script </dev/null >../out 2>../err",
      ShellWord(root_.path().native()), ShellWord(SHARKLAB_BINARY_DIR),
      ShellWord(SHARKLAB_SOURCE_DIR));
  // NOLINTNEXTLINE(bugprone-command-processor): tests type what a user would
  const int status = std::system(command.c_str());
  return {WEXITSTATUS(status), ReadFile(root_.path() / "out"), ReadFile(root_.path() / "err")};
}

Reply Workspace::Interrupt(const std::string& command, const std::string& ready) const {
  return Shell("set -m; " + command + R"sh( &
catches() { (( 0x$(awk '/^SigCgt/ {print $2}' /proc/$!/status) & 2 )); }
ticks() { awk '{print $14}' /proc/$!/stat; }
until [[ ! -d /proc/$! ]] || { [[ $(</proc/$!/comm) == sharklab ]] && catches && )sh" +
               ready + R"sh(; }; do sleep 0.05; done
kill -INT $!; wait $!)sh");
}

std::string Workspace::InBrowser(const std::string& page, const std::string& script) const {
  Put("driven.html", Get(page) + "<script>" + script + "</script>");
  return Shell(
             R"(browser=$(command -v chromium || command -v google-chrome || command -v chromium-browser)
    # Chromium cannot use its sandbox as root.
    "$browser" --headless --disable-gpu --disable-quic --no-first-run --disable-sync \
      --disable-background-networking --disable-component-update --user-data-dir="$PWD/profile" \
      $( ((EUID == 0)) && echo --no-sandbox) --dump-dom "file://$PWD/driven.html")")
      .out;
}

void Workspace::Put(const fs::path& name, std::string_view content) const {
  CreateFolder((folder() / name).parent_path());
  ReplaceFile(folder() / name, content);
}

void Workspace::ExpectRefused(const std::string& script, const std::string& cause) const {
  const Reply reply = Shell(script);
  EXPECT_EQ(reply.exit_code, 2) << script << "\n" << reply.out;
  EXPECT_THAT(reply.err, HasSubstr(cause)) << script;
  EXPECT_EQ(Lines(reply.err).size(), 1U) << script << "\n" << reply.err;
}

}  // namespace sharklab
