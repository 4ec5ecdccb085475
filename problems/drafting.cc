#include "problems/drafting.h"

#include "base/encoding.h"
#include "problems/package_tests.h"
#include "runner/build/source_text.h"

namespace sharklab {
namespace {

// More would add little, and a package may have hundreds of tests.
constexpr size_t kMostDraftedSamples = 30;

std::vector<Case> SmallCasesOf(const Package& package) {
  std::vector<Case> cases;
  for (const PackageTest& test : package.tests) {
    const StoredTest stored{.test = test};
    if (stored.IsSmall() && cases.size() < kMostDraftedSamples)
      cases.push_back(CaseOf(stored, AnswerFile::kIsTheAnswer).load(0));
  }
  return cases;
}

std::vector<syntax::Read> ReadsOfFile(const std::string& path) {
  const Language* const language = LanguageOfFile(path);
  if (language == nullptr || language->grammar == nullptr) return {};
  try {
    return syntax::ReadsOf(ReadSource(path, *language->syntax), *language->grammar);
  } catch (const Error&) {
    return {};  // its build will say what is wrong with it
  }
}

}  // namespace

draft::NamedText StatementOf(const Package& package) {
  if (package.statement.empty()) return {};
  RequirePlainFile(package.statement);
  std::string text = WithLfEndings(ReadTextFile(package.statement, draft::kMostStatementBytes));
  if (!IsUtf8(text) || Contains(text, std::string(1, '\0')))
    throw Error(Quoted(package.statement.native()) +
                " is not UTF-8 text, so its signs cannot be read; save it as UTF-8");
  return {package.statement, std::move(text)};
}

draft::Draft DraftFor(const Package& package, std::span<const std::string> programs) {
  draft::Sources sources{.statement = StatementOf(package)};
  for (const Case& sample : SmallCasesOf(package))
    sources.samples.push_back({sample.name, sample.input.text()});
  if (package.function) return draft::DraftOfCall(sources, *package.function);
  for (const std::string& path : programs) sources.reads.push_back(ReadsOfFile(path));
  return draft::DraftOf(sources);
}

std::optional<double> ToleranceOfSamples(const Package& package) {
  // Fewer places are mostly asked for exactly.
  constexpr size_t kFewestPlaces = 5;
  constexpr double kUsualTolerance = 1e-5;
  for (const Case& sample : SmallCasesOf(package)) {
    for (const std::string_view word : Words(sample.answer)) {
      if (Contains(word, ".") && NumberIn<double>(word) &&
          word.size() - word.find('.') > kFewestPlaces)
        return kUsualTolerance;
    }
  }
  return std::nullopt;
}

}  // namespace sharklab
