#pragma once

#include <map>
#include <set>

#include "base/files.h"
#include "core/time_limit_rule.h"
#include "problems/checkers/token_checker.h"
#include "runner/helper.h"
#include "runner/judgement.h"
#include "syntax/signatures/signature.h"

namespace sharklab {

// A program and the arguments that it is called with.
struct Call {
  SourceFile source;
  std::vector<std::string> arguments;
};

struct SampleText {
  std::string input;
  std::string answer;  // may be empty
};

struct PackageTest {
  std::string name;
  fs::path input;  // empty if it has none, or is generated
  std::optional<Call> generator;
  fs::path answer;  // empty if the reference gives it
  TestSettings settings;
  std::optional<SampleText> text;  // in place of the two files

  bool has_answer() const { return text ? !Trim(text->answer).empty() : !answer.empty(); }
};

struct PackageSolution {
  std::string name;
  SourceFile source;
  Expectation expected;
  TimeBound time_bound = TimeBound::kNone;
};

// Something that a package uses, that bears on a verdict, and that sharklab skips. The two parts
// complete "sharklab does not support ..., so ...".
struct Unsupported {
  std::string feature;
  std::string consequence;

  bool operator==(const Unsupported&) const = default;
};

// A problem that is not built in, as its folder describes it in any format. Nothing has been built
// yet.
struct Package {
  std::optional<syntax::Signature> function;  // if its solutions are functions
  fs::path folder;
  std::string title;
  std::string judge;       // the name of the rules that its format picks; empty for a plain folder
  std::string site_judge;  // the same, by the site that its samples came from
  bool is_plain = false;   // its files' names alone say what they are
  fs::path statement;      // may be empty

  JudgeLimits limits = {{2.0, 512 * kMegabyte}};
  bool time_limit_assumed = false;  // its format has a place for one, which is empty or holds 0
  std::optional<TimeLimitRule> time_limit_rule;
  std::optional<size_t> most_output;  // in bytes

  std::vector<Call> generators;      // the arguments are as in GeneratorCalls
  bool generators_borrowed = false;  // as in TextParts
  bool tidies_text = false;          // its helpers never see spaces at the end of a line
  std::optional<std::string> spec;
  std::vector<SourceFile> validators;
  bool validators_need_42 = false;
  // By a validator's path: the files and folders that must be in its working folder.
  std::map<std::string, std::vector<fs::path>> validator_files;

  std::optional<SourceFile> checker;
  bool lacks_its_checker = false;  // it says that more than one answer is right
  std::optional<SourceFile> interactor;
  std::optional<Convention> convention;  // else told from the source
  MatchRule rule;
  bool rule_by_test = false;

  TestSettings usual_settings;  // for inputs that are not its tests
  std::vector<PackageTest> tests;
  bool tests_are_exact = false;       // validators must see their files byte for byte
  bool answers_may_be_hints = false;  // for the checker, which need not accept them as outputs

  // Those that must pass are its references, the main one first.
  std::vector<PackageSolution> solutions;
  std::vector<fs::path> unused_programs;  // as in Problem
  std::function<void(const std::string& path, ProgramOptions& options)> adjust_build;
  std::vector<std::string> io_files;  // that its judge has in place of standard input and output

  std::vector<Unsupported> unsupported;  // with any, an audit is incomplete

  // Adds to `unsupported`, once.
  void Skip(std::string feature, std::string consequence);
};

// Each is in the file of its name. An Error gives the name and line of a broken file.
Package ReadKattis(const fs::path& folder);
Package ReadPolygon(const fs::path& folder);
Package ReadLibraryChecker(const fs::path& folder);
Package ReadNamedFiles(const fs::path& folder);

inline constexpr const char* kDomjudgeFile = "domjudge-problem.ini";

// If the package has that file. Call it when the checker and the interactor are known.
void ApplyDomjudgeFile(Package& package);

// Just the titles, which is far quicker.
std::string KattisTitle(const fs::path& folder);
std::string PolygonTitle(const fs::path& folder);
std::string LibraryCheckerTitle(const fs::path& folder);
std::string NamedFilesTitle(const fs::path& folder);

// Of the generators that were written to make a package's tests. Each costs a build.
inline constexpr size_t kMostBorrowedGenerators = 4;

inline const std::vector<Verdict> kCrashVerdicts = {Verdict::kRE, Verdict::kMLE, Verdict::kOLE};
inline const std::vector<Verdict> kFailingVerdicts = {Verdict::kWA, Verdict::kTLE, Verdict::kRE,
                                                      Verdict::kMLE, Verdict::kOLE};
inline const std::vector<Verdict> kRunVerdicts = {Verdict::kAC, Verdict::kWA,  Verdict::kTLE,
                                                  Verdict::kRE, Verdict::kMLE, Verdict::kOLE};

// What is in the folder, in name order with numbers by their value, and without hidden files. It
// need not exist.
std::vector<fs::path> EntriesOf(const fs::path& folder);

// Both are false for a link that leads nowhere, or round in a circle.
bool IsThere(const fs::path& path);
bool IsFolder(const fs::path& path);

// Throws if it is there and is not a plain file. To open a pipe would wait for ever.
void RequirePlainFile(const fs::path& path);

// Keeps a walk out of folders that it has been in, however links lead back to them.
class VisitedFolders {
 public:
  // True the first time only.
  bool Enter(const fs::path& folder);

 private:
  std::set<std::pair<uint64_t, uint64_t>> devices_and_inodes_;
};

inline bool IsOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

// A limit that a file gives as a number; empty unless it is positive and within reason.
std::optional<double> PositiveNumberIn(std::string_view text);

// The text of a file of settings, in any encoding and with any line ends.
std::string ReadSettingsText(const fs::path& file);
Error ErrorAt(const fs::path& file, size_t line, std::string_view message);
Error NestedTooDeeply(const fs::path& file, size_t line);

// References that are compiled come first, since they answer many times faster.
void PutNativeFirst(std::span<PackageSolution> solutions);

}  // namespace sharklab
