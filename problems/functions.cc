#include "problems/functions.h"

#include <fmt/core.h>

#include "base/json_values.h"
#include "draft/calls/examples.h"
#include "problems/drafting.h"
#include "problems/package_tests.h"
#include "runner/adapters/calls.h"
#include "runner/build/source_text.h"

namespace sharklab {
namespace {

struct FunctionFile {
  std::string path;
  const Language* language = nullptr;
  std::string source;
};

std::vector<FunctionFile> FilesThatMayBeFunctions(std::span<const std::string> paths) {
  std::vector<FunctionFile> files;
  for (const std::string& path : paths) {
    const Language* const language = LanguageOfFile(path);
    if (language == nullptr || !language->calls || !fs::is_regular_file(path)) continue;
    try {
      files.push_back({path, language, ReadSource(path, *language->syntax)});
    } catch (const Error&) {
      // Its build will say what is wrong with it.
    }
  }
  return files;
}

void FillInTypes(syntax::Function& function, const syntax::Function& other) {
  for (size_t index = 0; index < std::min(function.parameters.size(), other.parameters.size());
       ++index) {
    syntax::ValueType& type = function.parameters[index].type;
    if (type.kind == syntax::ValueType::kUnstated) type = other.parameters[index].type;
  }
}

}  // namespace

std::optional<syntax::Signature> SignatureOfPrograms(std::span<const std::string> paths,
                                                     const std::optional<std::string>& entry) {
  const std::vector<FunctionFile> files = FilesThatMayBeFunctions(paths);
  // Where one file leaves no doubt, it settles the others'.
  std::string wanted = entry.value_or("");
  for (const FunctionFile& file : files) {
    const std::vector<syntax::Signature> entries = EntriesIn(*file.language, file.source, "");
    if (wanted.empty() && entries.size() == 1) wanted = entries[0].entry.name;
  }
  std::optional<syntax::Signature> all;
  std::string first;
  for (const FunctionFile& file : files) {
    const std::optional<syntax::Signature> own =
        EntryIn(*file.language, file.source, wanted, file.path);
    if (!own) continue;
    if (!all) std::tie(all, first) = std::tie(own, file.path);
    if (own->entry.parameters.size() != all->entry.parameters.size())
      throw Error(
          fmt::format("{} in {} takes {}, but {} in {} takes {}. If one is a helper, name the "
                      "solution with --entry NAME",
                      Printable(all->entry.name), Quoted(first),
                      Counted(all->entry.parameters.size(), "argument"), Printable(own->entry.name),
                      Quoted(file.path), own->entry.parameters.size()));
    FillInTypes(all->entry, own->entry);
    if (own->entry.name == wanted) all->entry.name = wanted;
    // A public method that another file lacks is a helper.
    std::erase_if(all->methods, [&](const syntax::Function& method) {
      return std::ranges::count(own->methods, method.name, &syntax::Function::name) == 0 &&
             all->methods.size() > 1;
    });
  }
  if (entry && (!all || all->entry.name != *entry))
    throw Error("--entry names " + Quoted(*entry) +
                ", but no program has such a function without a main");
  return all;
}

void AdoptExamples(Package& package, const syntax::Signature& signature) {
  for (PackageTest& test : package.tests) {
    const StoredTest stored{.test = test};
    if (!stored.IsSmall()) continue;
    const Case sample = CaseOf(stored, AnswerFile::kIsTheAnswer).load(0);
    test.text = {AsJsonLines(sample.input.text()), sample.answer};
  }
  const draft::NamedText statement = StatementOf(package);
  int number = 0;
  for (const auto& [input, answer] : draft::ExamplesIn(statement, signature))
    package.tests.push_back(
        {.name = fmt::format("example {}", ++number), .text = SampleText{input, answer}});
}

}  // namespace sharklab
