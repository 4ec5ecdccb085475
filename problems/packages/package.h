#pragma once

#include "base/files.h"
#include "problems/checkers/token_checker.h"
#include "runner/helper.h"
#include "runner/judgement.h"

namespace sharklab {

// A program and the arguments that it is called with.
struct Call {
  SourceFile source;
  std::vector<std::string> arguments;
};

struct PackageTest {
  std::string name;
  fs::path input;  // empty if it has none, or is generated
  std::optional<Call> generator;
  fs::path answer;  // empty if the reference gives it
  TestSettings settings;
};

struct PackageSolution {
  std::string name;
  SourceFile source;
  Expectation expected;
};

// A problem that is not built in, as its folder describes it in any format. Nothing has been built
// yet.
struct Package {
  fs::path folder;
  std::string title;
  JudgeLimits limits = {{2.0, 512 * kMegabyte}};
  std::optional<double> time_multiplier;  // as in Problem
  std::vector<Call> generators;           // the arguments are as in GeneratorCalls
  bool generators_borrowed = false;       // as in TextParts
  bool tidies_text = false;               // its helpers never see spaces at the end of a line
  std::optional<std::string> spec;
  std::vector<SourceFile> validators;
  bool validators_need_42 = false;
  std::optional<SourceFile> checker;
  std::optional<SourceFile> interactor;
  std::optional<Convention> convention;  // else told from the source
  MatchRule rule;
  bool rule_by_test = false;
  TestSettings usual_settings;  // for inputs that are not its tests
  std::vector<PackageTest> tests;
  std::vector<PackageSolution>
      solutions;  // those that must pass are its references, the main one first
  std::vector<fs::path> unused_programs;  // as in Problem
  std::function<void(const std::string& path, ProgramOptions& options)> adjust_build;
  std::vector<std::string> notes;

  // For a feature of its format that it uses.
  void Unsupported(const std::string& feature, const std::string& consequence) {
    notes.push_back("sharklab does not support " + feature + ", so " + consequence);
  }
};

// Each is in the file of its name. An Error gives the name and line of a broken file.
Package ReadKattis(const fs::path& folder);
Package ReadPolygon(const fs::path& folder);
Package ReadLibraryChecker(const fs::path& folder);
Package ReadNamedFiles(const fs::path& folder);

// Just the titles, which is far quicker.
std::string KattisTitle(const fs::path& folder);
std::string PolygonTitle(const fs::path& folder);
std::string LibraryCheckerTitle(const fs::path& folder);
std::string NamedFilesTitle(const fs::path& folder);

inline const std::vector<Verdict> kCrashVerdicts = {Verdict::kRE, Verdict::kMLE, Verdict::kOLE};
inline const std::vector<Verdict> kFailingVerdicts = {Verdict::kWA, Verdict::kTLE, Verdict::kRE,
                                                      Verdict::kMLE, Verdict::kOLE};
inline const std::vector<Verdict> kRunVerdicts = {Verdict::kAC, Verdict::kWA,  Verdict::kTLE,
                                                  Verdict::kRE, Verdict::kMLE, Verdict::kOLE};

// What is in the folder, in name order with numbers by their value, and without hidden files. It
// need not exist.
std::vector<fs::path> EntriesOf(const fs::path& folder);

// The text of a file of settings, in any encoding and with any line ends.
std::string ReadSettingsText(const fs::path& file);
Error ErrorAt(const fs::path& file, size_t line, std::string_view message);

// References that are compiled come first, since they answer many times faster.
void PutNativeFirst(std::span<PackageSolution> solutions);

}  // namespace sharklab
