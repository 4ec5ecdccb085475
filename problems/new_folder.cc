#include "problems/new_folder.h"

#include <toml++/toml.h>

#include <sstream>

#include <fmt/core.h>

#include "problems/drafting.h"
#include "problems/functions.h"
#include "problems/packages/library.h"
#include "problems/packages/loose_samples.h"
#include "problems/packages/settings.h"
#include "problems/packages/working_folder.h"

namespace sharklab {
namespace {

constexpr const char* kSpecFile = "input.spec";

void Put(const std::string& name, std::string_view content, WrittenFiles& files) {
  const fs::path path = files.folder / name;
  const bool is_written = !fs::is_symlink(path) && WriteNewFile(path, content);
  (is_written ? files.written : files.kept).push_back(name);
}

template <typename Value>
std::string SettingLine(std::string_view key, Value value) {
  std::ostringstream line;
  line << toml::toml_formatter(toml::table{{key, std::move(value)}},
                               toml::format_flags::allow_unicode_strings)
       << '\n';
  return line.str();
}

// Where a judge gives some languages more, the limits are those that it adds to.
std::string LinesOfLimits(const std::string& judge, std::optional<double> seconds,
                          std::optional<int64_t> bytes) {
  const auto gives_more = [](const LanguageRules& one) { return one.bonus != Bonus(); };
  const std::string base =
      !judge.empty() && std::ranges::any_of(RulesNamed(judge).languages, gives_more) ? "base-" : "";
  std::string lines = judge.empty() ? "" : SettingLine("judge", judge);
  if (seconds) lines += SettingLine(base + "time-limit", fmt::format("{}s", *seconds));
  if (bytes)
    lines += SettingLine(base + "memory-limit",
                         fmt::format("{}M", std::max<int64_t>(1, *bytes / kMegabyte)));
  return lines;
}

// Those that the user names, or else the one whose name says that it is a brute force.
std::vector<std::string> ReferencesFor(const InitRequest& request,
                                       std::vector<std::string> programs) {
  if (!request.references.empty()) return request.references;
  std::erase_if(programs, std::not_fn(IsNamedAsAReference));
  return programs.size() == 1 ? programs : std::vector<std::string>();
}

toml::array PathsFrom(const fs::path& folder, std::span<const std::string> paths) {
  toml::array list;
  for (const std::string& path : paths) {
    if (!IsThere(path)) throw Error(Quoted(path) + " does not exist");
    list.push_back(fs::relative(path, folder).native());
  }
  return list;
}

std::string SettingsFor(const InitRequest& request, const Package& package,
                        std::span<const std::string> references) {
  std::string text = package.title.empty() ? "" : SettingLine("title", package.title);
  text += "# Delete the next line once you have checked input.spec against the statement.\n" +
          SettingLine("draft", true);
  if (!references.empty()) text += SettingLine("ref", PathsFrom(request.folder, references));
  if (!request.samples.empty())
    text += SettingLine("samples", PathsFrom(request.folder, request.samples));
  if (request.entry) text += SettingLine("entry", *request.entry);
  if (package.function) return text;
  if (const std::optional<double> tolerance = ToleranceOfSamples(package);
      tolerance && !package.checker)
    text += "# The samples' answers have decimals. The statement says how near is near enough.\n" +
            fmt::format("tolerance = {}\n", *tolerance);
  const Limits& limits = package.limits.base;
  if (package.tests[0].text)
    return text + LinesOfLimits(package.site_judge, limits.seconds, limits.memory_bytes);
  return text + "# judge = \"codeforces\"\n# time-limit = \"2s\"\n# memory-limit = \"256M\"\n";
}

// Letters and digits of any script stay, so that it has no dot, slash or space.
std::string FolderNameOf(std::string_view name) {
  constexpr size_t kLongest = 60;
  // From here on, scripts are mixed with spaces, signs and marks that steer the display.
  constexpr std::pair<char32_t, char32_t> kSigns = {0x2000, 0x303F};
  constexpr char32_t kFirstLetterBeyondAscii = 0xC0;
  std::string plain;
  for (; !name.empty() && plain.size() < kLongest;
       name.remove_prefix(std::max<size_t>(1, Utf8Length(name)))) {
    const char32_t character = FirstCharacter(name);
    const bool is_a_letter = character < kFirstLetterBeyondAscii
                                 ? std::isalnum(static_cast<int>(character)) != 0
                                 : character < kSigns.first || character > kSigns.second;
    if (is_a_letter) {
      AppendCharacter(plain, character);
    } else if (!plain.empty() && !plain.ends_with('-')) {
      plain += '-';
    }
  }
  if (plain.ends_with('-')) plain.pop_back();
  return plain.empty() ? "problem" : plain;
}

// A new folder of that name, or one that `is_its_own`; or else the like with a number. Never a
// link.
fs::path ClaimFolder(const fs::path& parent, const std::string& name,
                     const std::function<bool(const fs::path&)>& is_its_own) {
  for (int number = 1;; ++number) {
    fs::path folder = parent / (number == 1 ? name : fmt::format("{}-{}", name, number));
    const fs::file_status status = fs::symlink_status(folder);
    if (!fs::exists(status)) CreateFolder(folder);
    if (!fs::exists(status) || (fs::is_directory(status) && is_its_own(folder))) return folder;
  }
}

}  // namespace

bool IsNamedAsAReference(const std::string& path) {
  const std::string stem = Lowered(fs::path(path).stem());
  return Contains(stem, "brute") || IsOneOf(stem, {"naive", "slow", "ref", "reference", "bf"});
}

InitResult InitFolder(const InitRequest& request) {
  if (!IsFolder(request.folder)) throw Error(Quoted(request.folder.native()) + " is not a folder");
  Package package = ReadPackage(request.folder);
  if (package.is_plain) AdoptSamples(package, {}, request.samples);
  const std::vector<std::string> programs = ProgramsIn(request.folder);
  if (package.is_plain) package.function = SignatureOfPrograms(programs, request.entry);
  if (package.function) AdoptExamples(package, *package.function);
  if (package.tests.empty() && !package.function)
    throw Error(Quoted(request.folder.native()) +
                " has no samples to draft a spec from. Save one as 1.in, and its answer as 1.out");
  const std::vector<std::string> references = ReferencesFor(request, programs);
  const std::string settings = SettingsFor(request, package, references);
  InitResult result{
      {request.folder},
      "# Drafted from the samples. Check it against the statement, above all each guess.\n" +
          DraftFor(package, programs).careful};
  Put(kSpecFile, result.spec, result.files);
  if (!result.files.kept.empty())
    throw Error(Quoted((request.folder / kSpecFile).lexically_normal().native()) +
                " is there already, and is left as it is. For a new draft, move it away");
  Put(kSettingsFile, settings, result.files);
  if (result.files.kept.empty()) result.references = references;
  return result;
}

WrittenFiles SaveSentProblem(const fs::path& root, const SentProblem& sent) {
  constexpr size_t kLongestUrl = 500;
  const std::string heading = "# " + Replaced(Printable(sent.url, kLongestUrl), "\n", " ") + "\n" +
                              SettingLine("title", sent.name);
  const fs::path parent = sent.contest.empty()
                              ? root
                              : ClaimFolder(root, FolderNameOf(sent.contest),
                                            [](const fs::path& /*folder*/) { return true; });
  WrittenFiles files{ClaimFolder(parent, FolderNameOf(sent.name), [&](const fs::path& folder) {
    return fs::is_regular_file(folder / kSettingsFile) &&
           ReadFile(folder / kSettingsFile).starts_with(heading);
  })};
  Put(kSettingsFile, heading + LinesOfLimits(sent.judge, sent.seconds, sent.memory_bytes), files);
  for (size_t index = 0; index < sent.samples.size(); ++index) {
    const SampleText& sample = sent.samples[index];
    if (sent.is_interactive) {
      Put(fmt::format("dialogue-{}.txt", index + 1),
          "The judge says:\n" + sample.input + "\nThe program says:\n" + sample.answer, files);
      continue;
    }
    Put(fmt::format("sample-{}.in", index + 1), sample.input, files);
    Put(fmt::format("sample-{}.out", index + 1), sample.answer, files);
  }
  return files;
}

}  // namespace sharklab
