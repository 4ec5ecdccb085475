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
      if (test.answer.empty() && IsThere(answer)) test.answer = answer;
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

// testcase.ac keeps a problem at testcase/TYPE/ID, where the ID may have several parts, and gives
// Baekjoon's extra time and memory to the type boj alone. Most problems are of that type, so one
// that has been copied out of its tree is taken to be.
std::string JudgeByType(const fs::path& folder) {
  for (fs::path above = fs::canonical(folder).parent_path(); above != above.root_path();
       above = above.parent_path()) {
    if (above.filename() == "boj") break;
    const bool is_a_type = above.filename() == "koi" ||
                           above.parent_path().filename() == "testcase" ||
                           IsThere(above / "type_metadata.yaml");
    if (is_a_type) return "testcase-ac";
  }
  return "baekjoon";
}

class NamedFiles {
 public:
  explicit NamedFiles(const fs::path& folder)
      : metadata_(folder / "metadata.yaml"), package_{.folder = folder, .is_plain = true} {}

  Package Read() {
    for (const fs::path& entry : EntriesOf(package_.folder))
      IsFolder(entry) ? AddFolder(entry) : AddFile(entry);
    if (!metadata_.root().IsNull()) ReadMetadata();
    ApplyDomjudgeFile(package_);
    // The quickest come first.
    std::ranges::stable_sort(package_.tests, {}, [](const PackageTest& test) {
      return std::pair(test.generator.has_value(), !Contains(test.name, "sample"));
    });
    PutNativeFirst(package_.solutions);
    return package_;
  }

 private:
  void ReadMetadata() {
    package_.title = metadata_.Text(metadata_.At("title"));
    package_.judge = JudgeByType(package_.folder);
    Limits& limits = package_.limits.base;
    package_.time_limit_assumed =
        metadata_.At("timeLimitMs").IsNull() || metadata_.Text(metadata_.At("timeLimitMs")) == "0";
    if (!package_.time_limit_assumed)
      limits.seconds = metadata_.Positive("timeLimitMs").value() / 1000;
    if (const std::optional<double> megabytes = metadata_.Positive("memoryLimitMb"))
      limits.memory_bytes = static_cast<int64_t>(*megabytes * kMegabyte);
    package_.tidies_text = true;
    if (metadata_.IsTrue("outputOnly")) package_.tests.insert(package_.tests.begin(), {"no-input"});
    package_.lacks_its_checker =
        metadata_.IsTrue("isSpecialJudge") && !package_.checker && !package_.interactor;
    // Nothing says that the missing checker minds spaces.
    if (!package_.lacks_its_checker) package_.rule = BaekjoonRule();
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
      if (has_tests && PlaceOfIn(file.filename()) != std::string::npos && !IsFolder(file))
        AddCase(file, package_);
    }
  }

  void AddFile(const fs::path& file) {
    const std::string name = Lowered(file.filename());
    if (name == "input.spec" || name == "input.spec.txt") package_.spec = file;
    if (Contains(name + ".", ".out.") || Contains(name + ".", ".ans.")) return;
    if (LanguageOfFile(file) != nullptr) {
      AddProgram(file);
    } else if (PlaceOfIn(name) != std::string::npos || name.starts_with("testcase")) {
      AddCase(file, package_);
    } else if (IsNamedAsAProgram(file)) {
      package_.Skip("the language of " + Quoted(file.filename().native()),
                    "that file is not used. Add the language in sharklab.toml");
    }
  }

  static bool IsNamedAsAProgram(const fs::path& file) {
    const bool is_built_or_text =
        IsOneOf(file.extension().native(),
                {"", ".exe", ".o", ".class", ".pyc", ".h", ".hpp", ".md", ".txt"});
    if (is_built_or_text) return false;
    const std::string stem = Lowered(file.stem());
    return IsOneOf(stem, {"validator", "checker", "interactor"}) || stem.starts_with("correct") ||
           stem.starts_with("rejected") || stem.starts_with("generator") ||
           stem.starts_with("singlegen");
  }

  void AddProgram(const fs::path& file) {
    const std::string name = Lowered(file.filename());
    const std::string stem = Lowered(file.stem());
    if (name.starts_with("correct")) {
      package_.solutions.push_back({file.filename(), SourceOf(file), {"correct"}});
    } else if (name.starts_with("rejected")) {
      package_.solutions.push_back({file.filename(), SourceOf(file), FailureNamedBy(stem)});
    } else if (name.starts_with("generator")) {
      package_.generators.push_back({SourceOf(file)});
    } else if (name.starts_with("singlegen")) {
      const fs::path answer = file.native() + ".out";
      package_.tests.push_back(
          {file.filename(), {}, Call{SourceOf(file)}, IsThere(answer) ? answer : fs::path()});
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
