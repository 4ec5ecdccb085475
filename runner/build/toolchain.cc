#include "runner/build/toolchain.h"

#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <mutex>
#include <sstream>

#include <fmt/core.h>

#include "base/clock.h"
#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "runner/machine.h"

namespace sharklab {

std::optional<fs::path> FindOnPath(std::string_view command) {
  const char* const path = std::getenv("PATH");
  std::istringstream folders(path == nullptr ? "/usr/local/bin:/usr/bin:/bin" : path);
  for (std::string folder; std::getline(folders, folder, ':');) {
    const fs::path file = fs::path(folder) / command;
    if (access(file.c_str(), X_OK) == 0 && !fs::is_directory(file)) return fs::absolute(file);
  }
  return std::nullopt;
}

namespace {

std::string LocateNamed(const std::string& tool) {
  if (Contains(tool, "/")) return fs::absolute(tool);
  if (const std::optional<fs::path> found = FindOnPath(tool)) return *found;
  throw Error("the compiler " + Quoted(tool) + " is not on PATH; install it, or give its path");
}

}  // namespace

Toolchain::Toolchain(const Language& language, const std::optional<std::string>& named)
    : language_(language) {
  const std::string tool = named ? LocateNamed(*named) : LocateTool();
  Define("tool", tool);
  ReadEnvironment();
  const Captured answer =
      language.identify.empty() ? Captured{.out = language.name} : Identify(tool);
  identity_ = answer.out + answer.err;
  if (answer.report.wait_status != 0 || identity_.empty()) {
    throw Error(fmt::format("{} does not work{}: {}{}{}", Quoted(tool), UnderTightLimits(),
                            Quoted(Trim(identity_)), language.if_missing.empty() ? "" : "; ",
                            language.if_missing));
  }
  if (language.interpreted) Define("tool", std::string(Lines(identity_).front()));
  // A wrapper can change its flags and keep its version.
  identity_ +=
      fmt::format("{} {} {}", fs::canonical(tool).native(),
                  fs::last_write_time(tool).time_since_epoch().count(), Join(environment_, " "));
}

// A search for a fix makes many builds, and a JVM takes a tenth of a second to name itself.
Captured Toolchain::Identify(const std::string& tool) const {
  constexpr double kSecondsToRemember = 10;
  struct Remembered {
    Captured answer;
    Stopwatch age;
  };
  static std::mutex mutex;
  static std::map<std::string, Remembered> answers;
  std::error_code missing;
  const std::string key = fmt::format("{} {} {} {}", tool,
                                      fs::last_write_time(tool, missing).time_since_epoch().count(),
                                      language_.identify, Join(environment_, " "));
  std::unique_lock lock(mutex);
  const auto known = answers.find(key);
  if (known != answers.end() && known->second.age.Seconds() < kSecondsToRemember)
    return known->second.answer;
  lock.unlock();
  // In the user's folder, where a version manager finds its settings.
  Captured answer = Run(language_.identify, fs::current_path());
  lock.lock();
  answers.insert_or_assign(key, Remembered{answer, Stopwatch()});
  return answer;
}

void Toolchain::ReadEnvironment() {
  for (const std::string_view name : Words(language_.ignored_variables))
    environment_.emplace_back(name);
  // Builds and programs run in other folders, where a relative path would mean something else.
  for (const std::string_view name : Words(language_.path_variables)) {
    const std::string value(EnvironmentVariable(std::string(name).c_str()));
    if (value.empty()) continue;
    std::vector<std::string> folders;
    std::istringstream list(value + ':');
    for (std::string folder; std::getline(list, folder, ':');) {
      folders.push_back(search_folders_.emplace_back(fs::absolute(folder.empty() ? "." : folder)));
    }
    environment_.push_back(fmt::format("{}={}", name, Join(folders, ":")));
  }
}

std::string Toolchain::LocateTool() const {
  if (const std::optional<fs::path> found = FindOnPath(language_.tool)) return *found;
  for (const std::string_view other : Words(language_.other_tools)) {
    if (const std::optional<fs::path> found = FindOnPath(other)) return *found;
  }
  return Locate(language_.tool);
}

std::string Toolchain::Locate(std::string_view command) const {
  if (const std::optional<fs::path> found = FindOnPath(command)) return *found;
  if (language_.package.empty())
    throw Error(fmt::format("the language {} needs {}, which is not on PATH",
                            Quoted(language_.name), Quoted(command)));
  const std::string apt = fmt::format("on Debian or Ubuntu, run 'sudo apt install {}'",
                                      command == "unzip" ? "unzip" : language_.package);
  throw Error(fmt::format("{} programs need '{}', which is not on PATH; {}", language_.name,
                          command, language_.if_missing.empty() ? apt : language_.if_missing));
}

std::vector<std::string> Toolchain::Expanded(std::string_view pattern) const {
  std::vector<std::string> words;
  for (std::string_view rest : Words(pattern)) {
    if (const auto list = lists_.find(rest); list != lists_.end()) {
      words.insert(words.end(), list->second.begin(), list->second.end());
      continue;
    }
    std::string& word = words.emplace_back();
    for (size_t open = 0; (open = rest.find('{')) != std::string_view::npos;) {
      const size_t end = rest.find('}') + 1;
      word += rest.substr(0, open);
      word += values_.at(std::string(rest.substr(open, end - open)));
      rest.remove_prefix(end);
    }
    word += rest;
  }
  return words;
}

std::vector<std::string> Toolchain::Command(std::string_view pattern) const {
  std::vector<std::string> words = Expanded(pattern);
  if (!words[0].starts_with('/')) words[0] = Locate(words[0]);
  return words;
}

Captured Toolchain::Run(std::string_view pattern, const fs::path& folder) const {
  Launch launch{.command = Command(pattern),
                .environment = environment_,
                .folder = folder,
                .orders = {.seconds = 120,
                           .memory_bytes = 4096 * kMegabyte,
                           .stack_bytes = 64 * kMegabyte,
                           .file_bytes = 1024 * kMegabyte}};
  launch.environment.insert(launch.environment.end(),
                            {"LC_ALL=" + language_.build_locale, "LANGUAGE="});
  return RunToEnd(launch, "", kMegabyte);
}

void Toolchain::StartAlone(std::string_view pattern, const fs::path& folder,
                           const std::string& mark, int held) const {
  // The shell leaves at once. What it has started gives way to other work, and has a minute of CPU
  // time at most.
  Launch launch{.command = {"/bin/sh", "-c", R"((ulimit -t 60; nice "$@" && : >"$0") &)", mark},
                .environment = environment_,
                .folder = folder};
  std::ranges::copy(Command(pattern), std::back_inserter(launch.command));
  launch.environment.push_back("LC_ALL=" + language_.build_locale);
  RunWithoutLauncher(launch, held);
}

std::optional<std::string> Toolchain::RunStep(std::string_view pattern, const fs::path& folder,
                                              std::string_view source) const {
  if (pattern.empty()) return std::nullopt;
  const Captured run = Run(pattern, folder);
  if (run.report.wait_status == 0) return std::nullopt;
  std::string messages = run.err + run.out;
  using launcher::Stop;
  if (run.report.stop != Stop::kNone && run.report.stop != Stop::kStarved) {
    return "the compiler was stopped: it ran out of time or memory\n" + messages;
  }
  const Sign* const sign = FindSign(Sign::kNoResource, messages);
  const bool short_of_something = sign != nullptr && !Contains(source, sign->text);
  if (!short_of_something && !WIFSIGNALED(run.report.wait_status)) return messages;
  const size_t line =
      short_of_something ? messages.rfind('\n', messages.find(sign->text) + 1) + 1 : 0;
  throw Error(fmt::format("the machine stopped {}{}, which is not the program's fault: {}",
                          Quoted(language_.tool), UnderTightLimits(),
                          short_of_something
                              ? Quoted(Lines(std::string_view(messages).substr(line)).at(0), 300)
                              : "it was killed"));
}

}  // namespace sharklab
