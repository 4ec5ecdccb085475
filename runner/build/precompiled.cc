#include "runner/build/precompiled.h"

#include <fcntl.h>
#include <sys/file.h>

#include <map>
#include <mutex>
#include <utility>

#include "base/files.h"
#include "base/interrupt.h"
#include "runner/build/cache.h"
#include "runner/build/dependencies.h"

namespace sharklab {
namespace {

// In the workshop. The first is rewritten as a compile starts, and the second made when it has
// ended well.
constexpr const char* kStartedFile = "started";
constexpr const char* kFinishedFile = "finished";

// Not open if another holds it.
Descriptor LockOf(const fs::path& workshop) {
  Descriptor lock(open((workshop / "all.h").c_str(), O_RDONLY | O_CLOEXEC));
  return lock.is_open() && flock(lock.get(), LOCK_EX | LOCK_NB) == 0 ? std::move(lock)
                                                                     : Descriptor();
}

// Only the first #include of a header gets it precompiled, and g++ opens any other at that place.
std::string StandInFor(const std::string& included) { return "#include_next " + included + "\n"; }

struct MissedHeaders {
  struct Missed {
    PrecompiledHeader header;
    int times = 0;
  };
  std::mutex mutex;
  std::map<std::string, Missed> by_recipe;
} missed_headers;

}  // namespace

PrecompiledHeader::PrecompiledHeader(Toolchain toolchain, std::string name, std::string included,
                                     std::string step)
    : toolchain_(std::move(toolchain)),
      name_(std::move(name)),
      included_(std::move(included)),
      step_(std::move(step)) {
  toolchain_.Define("header", name_);
  recipe_ = StandInFor(included_) + toolchain_.identity() + Join(toolchain_.Command(step_), " ");
}

fs::path PrecompiledHeader::Workshop() const {
  return CachedFolder("the making of " + recipe_, [&](const fs::path& folder) {
    CreateFolder((folder / name_).parent_path());
    ReplaceFile(folder / "all.h", "#include " + included_ + "\n");
    return std::vector<fs::path>();
  });
}

std::vector<fs::path> PrecompiledHeader::TakeInto(const fs::path& folder) const {
  const fs::path workshop = Workshop();
  if (!fs::exists(workshop / kFinishedFile)) throw Error("it is not made yet");
  const Descriptor lock = LockOf(workshop);
  if (!lock.is_open() || !fs::remove(workshop / kFinishedFile)) throw Error("it is being taken");
  std::vector<fs::path> sources =
      Dependencies(FilesInDepfile(ReadFile(workshop / "all.d")), {}, toolchain_.search_folders());
  const fs::file_time_type started = fs::last_write_time(workshop / kStartedFile);
  for (const fs::path& source : sources) {
    if (fs::exists(source) && fs::last_write_time(source) >= started)
      throw Error("a header has changed since");
  }
  CreateFolder((folder / name_).parent_path());
  for (const std::string& file : {name_ + ".gch", std::string("all.d")})
    fs::rename(workshop / file, folder / file);
  ReplaceFile(folder / name_, StandInFor(included_));
  return sources;
}

std::optional<fs::path> PrecompiledHeader::Find() const {
  try {
    return CachedFolder(recipe_, [this](const fs::path& folder) { return TakeInto(folder); });
  } catch (const std::runtime_error&) {
    return std::nullopt;  // it costs speed and nothing else
  }
}

void PrecompiledHeader::NoteMiss() const {
  // Making it takes about three compiles.
  constexpr int kMissesThatPay = 3;
  const std::lock_guard lock(missed_headers.mutex);
  auto& missed =
      missed_headers.by_recipe.try_emplace(recipe_, MissedHeaders::Missed{*this}).first->second;
  if (++missed.times == kMissesThatPay) StartMaking();
}

void PrecompiledHeader::StartMissed() {
  const std::lock_guard lock(missed_headers.mutex);
  for (const auto& [recipe, missed] : std::exchange(missed_headers.by_recipe, {})) {
    if (!Interrupted() && !missed.header.Find()) missed.header.StartMaking();
  }
}

void PrecompiledHeader::StartMaking() const {
  try {
    const fs::path workshop = Workshop();
    const Descriptor lock = LockOf(workshop);
    if (!lock.is_open() || fs::exists(workshop / kFinishedFile)) return;
    ReplaceFile(workshop / kStartedFile, "");
    toolchain_.StartAlone(step_, workshop, kFinishedFile, lock.get());
  } catch (const std::runtime_error&) {
    // The next run tries again.
  } catch (const Interruption&) {
    // Likewise.
  }
}

}  // namespace sharklab
