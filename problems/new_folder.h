#pragma once

#include "problems/packages/companion.h"

// Starts a problem's folder. No file is ever replaced.
namespace sharklab {

struct WrittenFiles {
  fs::path folder;
  std::vector<std::string> written;
  std::vector<std::string> kept;  // which were there, with something else in them
};

struct InitRequest {
  fs::path folder;
  std::vector<std::string> samples;  // that the user has named
  std::vector<std::string> references;
  std::optional<std::string> entry;
};

struct InitResult {
  WrittenFiles files;
  std::string spec;
  std::vector<std::string> references;  // that the settings name, if they were written
};

// Whether the file's name says that it is a brute force.
bool IsNamedAsAReference(const std::string& path);

// Drafts input.spec and sharklab.toml from what is in the folder.
InitResult InitFolder(const InitRequest& request);

// Makes a folder for it below `root`, whatever its name is. One that is sent again gets the same.
WrittenFiles SaveSentProblem(const fs::path& root, const SentProblem& sent);

}  // namespace sharklab
