#pragma once

#include "base/files.h"
#include "explain/fix/fixes.h"
#include "explain/fix/phrasebook.h"

namespace sharklab::fix {

// The whole lines that the changes touch, without their line ends.
std::vector<Hunk> HunksOf(std::string_view source, std::vector<Change> changes);

// Turns the file at `path`, whose text is `before`, into one whose text is `after`, in its own
// encoding. `git apply -p0` takes it in `working_folder`, or in / if the file lies outside that.
// It is a unified diff; or where its lines are not UTF-8, which JSON cannot carry, a binary patch.
std::string PatchOf(const fs::path& working_folder, const std::string& path,
                    std::string_view before, std::string_view after);

}  // namespace sharklab::fix
