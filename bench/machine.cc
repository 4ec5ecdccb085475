#include "bench/machine.h"

#include <sys/utsname.h>

#include <array>
#include <ctime>
#include <fstream>

#include "base/text.h"
#include "base/workers.h"
#include "build_info.h"

namespace sharklab {
namespace {

// What follows `separator` on the first line of the file that starts with `key`.
std::string FieldOf(const char* path, std::string_view key, char separator) {
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    if (!line.starts_with(key)) continue;
    std::erase(line, '"');
    return std::string(Trim(std::string_view(line).substr(line.find(separator) + 1)));
  }
  return "unknown";
}

std::string UtcNow() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  std::array<char, 32> text{};
  std::strftime(text.data(), text.size(), "%FT%TZ", gmtime_r(&now, &parts));
  return text.data();
}

}  // namespace

Machine ThisMachine() {
  utsname kernel{};
  uname(&kernel);
  return {.cpu = FieldOf("/proc/cpuinfo", "model name", ':'),
          .cores = AvailableCores(),
          .system = FieldOf("/etc/os-release", "PRETTY_NAME", '=') + ", " + kernel.machine,
          .compiler = build_info::kCompiler,
          .flags = build_info::kFlags,
          .version = build_info::kVersion,
          .commit = build_info::kCommit,
          .date = UtcNow()};
}

}  // namespace sharklab
