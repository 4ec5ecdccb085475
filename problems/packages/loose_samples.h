#pragma once

#include "problems/packages/package.h"

// Samples as people keep them beside their programs.
namespace sharklab {

struct LooseSamples {
  std::vector<PackageTest> tests;
  bool folder_is_shared = false;  // with other problems, so that its other files may be theirs
};

// Those of `programs`, of which the first decides; or with none, those of the folder's one problem.
// Throws an Error if the folder holds several problems, and it is unclear which are this one's.
LooseSamples SamplesIn(const fs::path& folder, std::span<const std::string> programs);

// Those files, and all that are in those folders.
std::vector<PackageTest> SamplesNamed(std::span<const std::string> paths,
                                      std::span<const std::string> programs);

// The source files at the top of the folder.
std::vector<std::string> ProgramsIn(const fs::path& folder);

}  // namespace sharklab
