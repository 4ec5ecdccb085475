#include "problems/packages/loose_samples.h"

#include <array>

#include <fmt/core.h>

#include "runner/languages/language.h"

namespace sharklab {
namespace {

// What a file's name is made of: runs of letters, runs of digits, and single signs.
using Pieces = std::vector<std::string>;

constexpr std::string_view kInputWords = " in input inp ";
// An .out may be what the program printed, so the others come first.
constexpr std::array kAnswerWords = {"ans", "answer", "expected", "exp", "out", "output"};
constexpr std::string_view kIdleWords =
    " txt dat sample samples test tests testcase case cases example examples ex tc ";

bool IsAmong(std::string_view words, const std::string& piece) {
  return Contains(words, " " + Lowered(piece) + " ");
}

bool IsANumber(const std::string& piece) {
  return std::isdigit(static_cast<unsigned char>(piece[0])) != 0;
}

Pieces PiecesOf(const std::string& name) {
  const auto kind = [](char c) {
    if (c >= '0' && c <= '9') return 1;
    return IsNameCharacter(c) && c != '_' ? 2 : 0;
  };
  Pieces pieces;
  for (size_t at = 0; at < name.size(); ++at) {
    if (at == 0 || kind(name[at]) == 0 || kind(name[at]) != kind(name[at - 1]))
      pieces.emplace_back();
    pieces.back() += name[at];
  }
  return pieces;
}

// The pieces that may name a problem, in small letters.
Pieces LabelOf(const std::string& name) {
  Pieces label;
  for (const std::string& piece : PiecesOf(name)) {
    const bool is_a_sign = !IsNameCharacter(piece[0]) || piece == "_";
    if (!is_a_sign && !IsAmong(kInputWords, piece) && !IsAmong(kIdleWords, piece))
      label.push_back(Lowered(piece));
  }
  return label;
}

bool StartsWith(const Pieces& label, const Pieces& start) {
  return !start.empty() && label.size() >= start.size() &&
         std::equal(start.begin(), start.end(), label.begin());
}

// Such as "b", "c2" or "1753". A small number is a sample's own.
std::string ProblemOfLabel(const Pieces& label) {
  constexpr size_t kFewestDigits = 3;
  if (label.empty()) return "";
  if (IsANumber(label[0]))
    return label[0].size() >= kFewestDigits && label[0][0] != '0' ? label[0] : "";
  return label[0].size() == 1 ? label[0] : "";
}

struct Found {
  PackageTest test;
  Pieces label;
};

class SampleFinder {
 public:
  explicit SampleFinder(std::span<const std::string> programs) {
    for (const std::string& path : programs) {
      if (fs::is_regular_file(path) && LanguageOfFile(path) != nullptr) sources_ += ReadFile(path);
    }
  }

  // `lead` is the label of the folder that it is in.
  std::vector<Found> In(const fs::path& folder, const Pieces& lead) const {
    std::vector<Found> found;
    for (const fs::path& file : EntriesOf(folder)) {
      if (!fs::is_regular_file(file) || !MarkOfInput(file)) continue;
      Pieces label = lead;
      std::ranges::copy(LabelOf(file.filename()), std::back_inserter(label));
      found.push_back({TestOf(file), label});
    }
    return found;
  }

  PackageTest TestOf(const fs::path& file) const {
    PackageTest test{.name = file.lexically_normal(), .input = file};
    const std::optional<size_t> mark = MarkOfInput(file);
    if (!mark) return test;
    const std::vector<fs::path> siblings = EntriesOf(fs::absolute(file).parent_path());
    for (const char* const word : kAnswerWords) {
      Pieces pieces = PiecesOf(file.filename());
      pieces[*mark] = word;
      const auto answer =
          std::ranges::find(siblings, Lowered(Join(pieces, "")),
                            [](const fs::path& one) { return Lowered(one.filename()); });
      if (answer == siblings.end() || !CanBeAnAnswer(*answer)) continue;
      test.answer = file.parent_path() / answer->filename();
      break;
    }
    return test;
  }

 private:
  // The piece of its name that makes it an input.
  static std::optional<size_t> MarkOfInput(const fs::path& file) {
    const Pieces pieces = PiecesOf(file.filename());
    const std::string& last = pieces.back();
    if (file.has_extension() && !IsANumber(last) && !IsAmong(kInputWords, last) &&
        !IsAmong(" txt dat ", last))
      return std::nullopt;
    for (size_t at = pieces.size(); at-- > 0;) {
      if (IsAmong(kInputWords, pieces[at])) return at;
    }
    return std::nullopt;
  }

  // Not the compiler's a.out, and not a file that a program writes its own output to.
  bool CanBeAnAnswer(const fs::path& file) const {
    if (!fs::is_regular_file(file) || fs::file_size(file) == 0) return false;
    const std::string name = file.filename();
    const bool is_written = Contains(sources_, name + '"') || Contains(sources_, name + '\'');
    return !is_written && !(name == "a.out" && ReadFile(file).starts_with("\177ELF"));
  }

  std::string sources_;
};

std::vector<Found> AllSamples(const fs::path& folder, const SampleFinder& finder,
                              const Pieces& own) {
  std::vector<Found> found = finder.In(folder, {});
  const auto add = [&](const fs::path& below) {
    std::ranges::move(finder.In(below, LabelOf(below.filename())), std::back_inserter(found));
  };
  for (const fs::path& entry : EntriesOf(folder)) {
    const bool is_for_samples = IsAmong(kIdleWords, entry.filename());
    if (is_for_samples || (!own.empty() && LabelOf(entry.filename()) == own)) add(entry);
    for (const fs::path& inner : is_for_samples ? EntriesOf(entry) : std::vector<fs::path>())
      add(inner);
  }
  return found;
}

// The labels of the programs there that are not among `programs`, and that may be other problems'.
std::vector<Pieces> OtherOwners(const fs::path& folder, std::span<const std::string> programs,
                                const Pieces& own) {
  std::vector<Pieces> owners;
  for (const std::string& path :
       programs.empty() ? std::vector<std::string>() : ProgramsIn(folder)) {
    const auto is_it = [&](const std::string& named) {
      return fs::path(named).stem() == fs::path(path).stem();
    };
    const Pieces label = LabelOf(fs::path(path).stem());
    if (std::ranges::none_of(programs, is_it) && !label.empty() && !StartsWith(own, label))
      owners.push_back(label);
  }
  return owners;
}

Error UnclearSamples(const std::vector<Found>& found, std::span<const std::string> programs) {
  constexpr size_t kShownBytes = 200;
  std::vector<std::string> names;
  for (const Found& one : found) names.push_back(one.test.name);
  return Error{
      fmt::format("this folder seems to hold several problems, and it is unclear which samples are "
                  "{}: {}. Name each "
                  "with --samples FILE, or their folder",
                  programs.empty() ? "meant" : "those of " + Quoted(programs[0]),
                  Printable(Join(names, ", "), kShownBytes))};
}

}  // namespace

std::vector<std::string> ProgramsIn(const fs::path& folder) {
  std::vector<std::string> programs;
  for (const fs::path& file : EntriesOf(folder)) {
    if (LanguageOfFile(file) != nullptr && fs::is_regular_file(file))
      programs.push_back(file.lexically_normal());
  }
  return programs;
}

LooseSamples SamplesIn(const fs::path& folder, std::span<const std::string> programs) {
  Pieces own = programs.empty() ? Pieces() : LabelOf(fs::path(programs[0]).stem());
  std::vector<Found> found = AllSamples(folder, SampleFinder(programs), own);
  const std::vector<Pieces> others = OtherOwners(folder, programs, own);
  const auto is_named_for = [&](const Pieces& owner) {
    return std::ranges::any_of(found,
                               [&](const Found& one) { return StartsWith(one.label, owner); });
  };
  // As b_fast.cpp is a solution to b.
  if (!is_named_for(own) && !ProblemOfLabel(own).empty()) own.resize(1);
  const auto is_anothers = [&](const Found& one) {
    const std::string problem = ProblemOfLabel(one.label);
    const bool is_claimed = std::ranges::any_of(others, [&](const Pieces& other) {
      return StartsWith(one.label, other) &&
             (!StartsWith(one.label, own) || one.label == other || own.size() == 1) &&
             !(StartsWith(one.label, own) && (StartsWith(other, own) && !IsANumber(other.back())));
    });
    return is_claimed ||
           (!problem.empty() && !ProblemOfLabel(own).empty() && problem != ProblemOfLabel(own));
  };
  const auto is_own = [&](const Found& one) {
    return StartsWith(one.label, own) && !is_anothers(one);
  };
  const bool has_other_problems = std::ranges::any_of(others, [&](const Pieces& other) {
    return !ProblemOfLabel(other).empty() && !ProblemOfLabel(own).empty() &&
           ProblemOfLabel(other) != ProblemOfLabel(own);
  });
  std::set<std::string> problems;
  for (const Found& one : found) problems.insert(ProblemOfLabel(one.label));
  problems.erase("");
  LooseSamples samples{.folder_is_shared = has_other_problems || problems.size() > 1 ||
                                           std::ranges::any_of(found, is_anothers)};
  if (samples.folder_is_shared && !found.empty()) {
    if (std::ranges::none_of(found, is_own)) throw UnclearSamples(found, programs);
    std::erase_if(found, std::not_fn(is_own));
  }
  for (Found& one : found) samples.tests.push_back(std::move(one.test));
  return samples;
}

std::vector<PackageTest> SamplesNamed(std::span<const std::string> paths,
                                      std::span<const std::string> programs) {
  const SampleFinder finder(programs);
  std::vector<PackageTest> tests;
  for (const std::string& path : paths) {
    if (!IsThere(path)) throw Error("--samples names " + Quoted(path) + ", which does not exist");
    const size_t before = tests.size();
    if (!IsFolder(path)) {
      RequirePlainFile(path);
      tests.push_back(finder.TestOf(path));
    }
    for (Found& one : finder.In(path, {})) tests.push_back(std::move(one.test));
    if (tests.size() == before)
      throw Error(Quoted(path) + " holds no sample, such as 1.in or input1.txt");
  }
  return tests;
}

}  // namespace sharklab
