#include "problems/finding_names.h"

#include "problems/package_tests.h"
#include "runner/adapters/calls.h"
#include "runner/build/source_text.h"

namespace sharklab {
namespace {

// Six digits tell apart the problems that one person has.
std::string ShortHash(std::string_view text) {
  constexpr size_t kDigits = 6;
  const std::string hash = HashText(text);
  return hash.substr(hash.size() - kDigits);
}

FindingNames NamesOfFolder(const fs::path& folder) {
  // So that a finding's whole name fits a file system's 255 bytes.
  constexpr size_t kLongestName = 100;
  std::string name = folder.filename();
  std::ranges::replace_if(name, std::not_fn(IsNameCharacter), '_');
  if (name.size() > kLongestName) name = "problem";
  const auto name_by = [&](const fs::path& path) { return name + "-" + ShortHash(path.native()); };
  // Findings lie in the working folder, so a path from there holds when the two are moved together.
  const fs::path from_here = folder.lexically_relative(fs::current_path());
  const bool is_below = *from_here.begin() != ".." && from_here != ".";
  const fs::path in_format_1 = folder.parent_path().filename() / folder.filename();
  FindingNames names{.name = name_by(is_below ? from_here : folder),
                     .others = {name_by(folder), name_by(in_format_1)}};
  names.others.erase(names.name);
  return names;
}

}  // namespace

FindingNames FindingNamesOf(const Package& package, const CustomParts& parts) {
  // One folder may serve for many problems, at once or in turn, so there a sample tells them apart.
  if (parts.is_unnamed && !package.tests.empty() && !package.tests[0].generator)
    return {.name = "sample-" + ShortHash(StoredTest{package.tests[0]}.Load(0).text())};
  if (parts.is_unnamed && package.function)
    return {.name = "function-" + ShortHash(PlanOfCall(*package.function))};
  if (!package.folder.empty()) return NamesOfFolder(fs::canonical(package.folder));
  std::vector<std::string> texts;
  for (const std::string& path : parts.generators) texts.push_back(ReadFile(path));
  if (const auto& other = parts.spec ? parts.spec : parts.validator; texts.empty() && other)
    texts.push_back(ReadFile(*other));
  const std::optional<std::string> answerer =
      parts.references.empty() ? parts.interactor : parts.references[0];
  const bool is_told_apart = !texts.empty() && answerer;
  if (const std::optional<std::string> judge = answerer ? answerer : parts.checker)
    texts.push_back(ReadFile(*judge));
  const std::string name =
      std::string(kCustom) + "-" + ShortHash(Join(texts, std::string(1, '\0')));
  return {.name = name, .group = is_told_apart ? "" : std::string(kCustom)};
}

}  // namespace sharklab
