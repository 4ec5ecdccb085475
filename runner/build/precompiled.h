#pragma once

#include <optional>

#include "runner/build/toolchain.h"

namespace sharklab {

// A header that is compiled once for all sources. That takes longer than any one compile, so
// nothing waits for it: it is made by a process of its own, as a rule once sharklab's work is done,
// and a later build takes it into the cache.
class PrecompiledHeader {
 public:
  // `step` compiles all.h, which includes `included`, into {header}.gch.
  PrecompiledHeader(Toolchain toolchain, std::string name, std::string included, std::string step);

  // The folder that holds it, and its depfile all.d. Empty if it has not been made yet.
  std::optional<std::filesystem::path> Find() const;
  // The compiler's flag for that folder.
  std::string search_flag() const { return included_.starts_with('"') ? "-iquote" : "-I"; }
  // A build had to do without it. It is started at once only if that keeps happening, since making
  // it would take a core from the run.
  void NoteMiss() const;
  // Starts making those that were missed.
  static void StartMissed();

 private:
  // Does nothing if it is being made already, or cannot be.
  void StartMaking() const;
  std::filesystem::path Workshop() const;
  std::vector<std::filesystem::path> TakeInto(const std::filesystem::path& folder) const;

  Toolchain toolchain_;
  std::string name_;
  std::string included_;
  std::string step_;
  std::string recipe_;
};

}  // namespace sharklab
