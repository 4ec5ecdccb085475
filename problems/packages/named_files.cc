// testcase.ac, oj, and our own folders: each file's name says what it is.
#include <map>

#include "problems/packages/yaml_file.h"
#include "runner/languages/language.h"

namespace sharklab {
namespace {

// Where ".in" stands as an extension, if it does.
size_t PlaceOfIn(const std::string& name) { return (Lowered(name) + ".").find(".in."); }

void AddCase(const fs::path& file, Package& package) {
  const std::string name = file.filename();
  PackageTest test{file.lexically_relative(package.folder), file};
  if (const size_t place = PlaceOfIn(name); place != std::string::npos) {
    for (const char* extension : {".out", ".ans", ".OUT", ".ANS"}) {
      const fs::path answer = file.parent_path() / std::string(name).replace(place, 3, extension);
      if (test.answer.empty() && fs::exists(answer)) test.answer = answer;
    }
  }
  package.tests.push_back(std::move(test));
}

// "rejected_tle_loops" must run out of time, and a plain "rejected" may fail in any way.
Expectation FailureNamedBy(const std::string& stem) {
  for (const Verdict verdict : kFailingVerdicts) {
    const std::string code(Code(verdict));
    if ((stem + "_").starts_with("rejected_" + Lowered(code) + "_"))
      return {code, {Verdict::kAC, verdict}, {verdict}};
  }
  return {"rejected", kRunVerdicts, kFailingVerdicts};
}

class NamedFiles {
 public:
  explicit NamedFiles(const fs::path& folder)
      : metadata_(folder / "metadata.yaml"), package_{.folder = folder} {}

  Package Read() {
    ReadMetadata();
    for (const fs::path& entry : EntriesOf(package_.folder))
      fs::is_directory(entry) ? AddFolder(entry) : AddFile(entry);
    std::ranges::stable_sort(package_.tests, {}, [](const PackageTest& test) {
      return test.generator ? 2 : Contains(test.name, "sample") ? 0 : 1;
    });
    PutNativeFirst(package_.solutions);
    return package_;
  }

 private:
  void ReadMetadata() {
    if (metadata_.root().IsNull()) return;
    package_.title = metadata_.Text(metadata_.At("title"));
    Limits& limits = package_.limits.base;
    if (metadata_.Text(metadata_.At("timeLimitMs")) == "0") {
      package_.notes.emplace_back(
          "the package's time limit is 0, so the usual one is assumed; set it with --time-limit");
    } else {
      limits.seconds = metadata_.Positive("timeLimitMs").value_or(1000 * limits.seconds) / 1000;
    }
    limits.memory_bytes =
        static_cast<int64_t>(metadata_.Positive("memoryLimitMb").value_or(512) * kMegabyte);
    package_.tidies_text = true;
    if (metadata_.IsTrue("outputOnly")) package_.tests.push_back({"no-input"});
    if (metadata_.IsTrue("isSpecialJudge") && !fs::exists(package_.folder / "checker.cpp")) {
      package_.notes.emplace_back(
          "this problem accepts more than one answer, but its folder has no checker, so a right "
          "answer may be called wrong. Pass --checker FILE or --tolerance EPS");
    }
  }

  SourceFile SourceOf(const fs::path& file) const {
    static const std::map<std::string, std::string> kTags = {
        {"python3", "python"}, {"pypy3", "pypy"}, {"nodejs", "javascript"}, {"golang", "go"}};
    SourceFile source{file};
    if (!metadata_.root().IsNull() && file.extension() == ".cpp") source.options.language = "cpp23";
    const YAML::Node tag = metadata_.Within(metadata_.At("codes"), file.filename().native());
    if (tag.IsNull()) return source;
    const std::string name = metadata_.Text(tag);
    try {
      LanguageNamed(*(source.options.language = kTags.contains(name) ? kTags.at(name) : name));
    } catch (const Error& error) {
      throw metadata_.Fault(tag, error.what());
    }
    return source;
  }

  void AddFolder(const fs::path& folder) {
    const std::string name = Lowered(folder.filename());
    const bool has_tests =
        name == "test" || name == "tests" || name == "cases" || name == "samples";
    const bool has_programs = name.starts_with("sol") || name == "submissions" || name == "src";
    for (const fs::path& file :
         has_tests || has_programs ? EntriesOf(folder) : std::vector<fs::path>()) {
      if (has_programs && LanguageOfFile(file) != nullptr) package_.unused_programs.push_back(file);
      if (has_tests && PlaceOfIn(file.filename()) != std::string::npos && !fs::is_directory(file))
        AddCase(file, package_);
    }
  }

  void AddFile(const fs::path& file) {
    const std::string name = Lowered(file.filename());
    const std::string stem = Lowered(file.stem());
    const bool is_answer = Contains(name + ".", ".out.") || Contains(name + ".", ".ans.");
    if (name == "input.spec" || name == "input.spec.txt") package_.spec = file;
    if (is_answer) return;
    if (LanguageOfFile(file) == nullptr) {
      if (PlaceOfIn(name) != std::string::npos || name.starts_with("testcase"))
        return AddCase(file, package_);
      const bool is_helper = stem == "validator" || stem == "checker" || stem == "interactor" ||
                             name.starts_with("correct") || name.starts_with("generator") ||
                             name.starts_with("rejected");
      const bool is_built =
          !file.has_extension() || Contains(".exe.o.class.h.md.txt.pyc", file.extension().native());
      if (is_helper && !is_built)
        package_.Unsupported("the language of " + Quoted(file.filename().native()),
                             "that file is not used. Add the language in sharklab.toml");
      return;
    }
    if (name.starts_with("correct")) {
      package_.solutions.push_back({file.filename(), SourceOf(file), {"correct"}});
    } else if (name.starts_with("rejected")) {
      package_.solutions.push_back({file.filename(), SourceOf(file), FailureNamedBy(stem)});
    } else if (name.starts_with("generator")) {
      package_.generators.push_back({SourceOf(file)});
    } else if (name.starts_with("singlegen")) {
      const fs::path answer = file.native() + ".out";
      package_.tests.push_back(
          {file.filename(), {}, Call{SourceOf(file)}, fs::exists(answer) ? answer : fs::path()});
    } else if (stem == "validator") {
      package_.validators.push_back(SourceOf(file));
    } else if (stem == "checker" || stem == "interactor") {
      AddJudge(file, stem);
    } else {
      package_.unused_programs.push_back(file);
    }
  }

  void AddJudge(const fs::path& file, const std::string& stem) {
    std::optional<SourceFile>& only = stem == "checker" ? package_.checker : package_.interactor;
    if (only)
      throw Error(Quoted(only->path) + " and " + Quoted(file.native()) + " are both named as the " +
                  stem + "; rename one");
    only = SourceOf(file);
  }

  const YamlFile metadata_;
  Package package_;
};

}  // namespace

Package ReadNamedFiles(const fs::path& folder) { return NamedFiles(folder).Read(); }

std::string NamedFilesTitle(const fs::path& folder) {
  const YamlFile metadata(folder / "metadata.yaml");
  return metadata.Text(metadata.At("title"));
}

}  // namespace sharklab
