#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runner/languages/language.h"
#include "runner/process/process.h"

namespace sharklab {

std::optional<std::filesystem::path> FindOnPath(std::string_view command);

// A language's compiler or interpreter as installed here.
class Toolchain {
 public:
  // An Error that names the package if it is missing.
  explicit Toolchain(const Language& language, const std::optional<std::string>& named = {});

  // Changes whenever the tool does, or a variable that it reads.
  const std::string& identity() const { return identity_; }

  // For the tool and for its programs, as Launch takes it.
  const std::vector<std::string>& environment() const { return environment_; }
  // The folders that the language's path variables name.
  const std::vector<std::filesystem::path>& search_folders() const { return search_folders_; }

  // Gives {name} a value in the language's commands.
  void Define(const std::string& name, const std::string& value) {
    values_["{" + name + "}"] = value;
  }
  // For a {name} that stands alone, and may become any number of words.
  void DefineWords(const std::string& name, std::vector<std::string> words) {
    lists_["{" + name + "}"] = std::move(words);
  }
  std::vector<std::string> Expanded(std::string_view pattern) const;
  // The same, with the path of the first word.
  std::vector<std::string> Command(std::string_view pattern) const;

  // Runs a build step in `folder`. Returns what it printed if it failed, but throws an Error if the
  // machine made it fail. `source` is the text that its messages may quote.
  std::optional<std::string> RunStep(std::string_view pattern, const std::filesystem::path& folder,
                                     std::string_view source = "") const;

  // Starts a step that nothing waits for, and that makes the file `mark` if it ends well. It keeps
  // the descriptor `held` open until then.
  void StartAlone(std::string_view pattern, const std::filesystem::path& folder,
                  const std::string& mark, int held) const;

 private:
  void ReadEnvironment();
  Captured Identify(const std::string& tool) const;
  Captured Run(std::string_view pattern, const std::filesystem::path& folder) const;
  std::string LocateTool() const;
  std::string Locate(std::string_view command) const;

  const Language& language_;
  std::map<std::string, std::string, std::less<>> values_;
  std::map<std::string, std::vector<std::string>, std::less<>> lists_;
  std::vector<std::string> environment_;
  std::vector<std::filesystem::path> search_folders_;
  std::string identity_;
};

}  // namespace sharklab
