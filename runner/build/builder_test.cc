#include "runner/build/builder.h"

#include <cstdlib>

#include <gmock/gmock.h>

#include "base/files.h"
#include "base/text.h"
#include "core/rules.h"
#include "runner/cold_executor.h"
#include "runner/languages/language.h"

namespace sharklab {
namespace {

using testing::HasSubstr;

class Building : public testing::Test {
 protected:
  std::string Put(const std::string& name, const std::string& text) const {
    const fs::path file = folder_.path() / name;
    CreateFolder(file.parent_path());
    ReplaceFile(file, text);
    return file;
  }

  static Program Under(const std::string& judge, const std::string& path,
                       ProgramOptions options = {}) {
    setenv("XDG_CACHE_HOME", SHARKLAB_BINARY_DIR "/test-cache", 1);
    options.warm = false;
    const JudgeLimits limits = {.base = {20, 256 * kMegabyte}, .rules = &RulesNamed(judge)};
    return Build({path, std::move(options), limits}, IgnoreProgress);
  }

  static CompileError ErrorUnder(const std::string& judge, const std::string& path,
                                 const ProgramOptions& options = {}) {
    try {
      Under(judge, path, options);
    } catch (const CompileError& error) {
      return error;
    }
    ADD_FAILURE() << path << " was built";
    return {};
  }

  static std::string OutputOf(const Program& program) {
    const Outcome outcome = ColdExecutor(program).RunOne({Input::Of(Text{"4\n"})}, {});
    return std::string(Trim(outcome.out + outcome.err));
  }

  static std::string JavaPrinting(const std::string& name, const std::string& value) {
    return "public class " + name + " { public static void main(String[] a) { System.out.print(" +
           value + "); } }\n";
  }

  TemporaryFolder folder_;
};

TEST_F(Building, EachJudgeHasItsOwnMacrosAndStandard) {
  const std::string path = Put("a.cpp", R"(#include <stdio.h>
    #define TEXT(macro) #macro
    #define VALUE(macro) TEXT(macro)
    int main() { printf("%s %d", VALUE(ONLINE_JUDGE BOJ PC_BASE_EXIT_CODE), __cplusplus > 202002); })");
  EXPECT_EQ(OutputOf(Under("default", path)), "1 1 50 0");
  EXPECT_EQ(OutputOf(Under("codeforces", path)), "1 BOJ 50 0");
  EXPECT_EQ(OutputOf(Under("atcoder", path)), "1 BOJ 50 1");
  EXPECT_EQ(OutputOf(Under("kattis", path)), "ONLINE_JUDGE BOJ 50 1");
}

TEST_F(Building, JudgesWithTheSameFlagsShareABuild) {
  const std::string path = Put("a.cpp", "int main() {}");
  EXPECT_EQ(Under("default", path).build_folder, Under("testcase-ac", path).build_folder);
}

TEST_F(Building, TheJudgeDecidesPythonsInterpreterAndLimits) {
  const std::string path = Put("a.py", "import sys\nprint(sys.implementation.name)");
  EXPECT_EQ(OutputOf(Under("kattis", path)), "pypy");
  EXPECT_EQ(OutputOf(Under("kattis", path, {.language = "python"})), "cpython");
  EXPECT_EQ(Under("codeforces", path).limits.memory_bytes, 256 * kMegabyte);
  EXPECT_EQ(Under("baekjoon", path).limits.memory_bytes, 544 * kMegabyte);
}

TEST_F(Building, TheJudgeDecidesJavasPropertiesAndAdvice) {
  const std::string path =
      Put("Sum.java", JavaPrinting("Sum", R"(System.getProperty("ONLINE_JUDGE"))"));
  const Program on_kattis = Under("kattis", path);
  EXPECT_EQ(OutputOf(on_kattis), "null");
  EXPECT_THAT(on_kattis.notes, testing::IsEmpty());
  const Program on_atcoder = Under("atcoder", path);
  EXPECT_EQ(OutputOf(on_atcoder), "true");
  EXPECT_THAT(on_atcoder.notes, testing::ElementsAre(HasSubstr("rename Sum to Main")));
}

TEST_F(Building, JavaPastTheJudgesIsAnErrorButByDefaultOnlyANote) {
  const std::string path =
      Put("Main.java", JavaPrinting("Main", "java.util.stream.Stream.of(7).toList()"));
  EXPECT_THAT(ErrorUnder("baekjoon", path).hint, HasSubstr("more than Java 11"));
  const Program program = Under("default", path);
  EXPECT_EQ(OutputOf(program), "[7]");
  EXPECT_THAT(program.notes, testing::ElementsAre(HasSubstr("more than Java 11")));
}

TEST_F(Building, JavasMainMayBeInAnyOfItsFiles) {
  const std::string first = Put("Number.java", "class Number { static int value = 7; }");
  const ProgramOptions options = {
      .more_sources = {Put("Main.java", JavaPrinting("Main", "Number.value"))}};
  EXPECT_EQ(OutputOf(Under("domjudge", first, options)), "7");
  Put("Main.java", JavaPrinting("Main", "Number.valeu"));
  EXPECT_THAT(ErrorUnder("domjudge", first, options).messages, HasSubstr("/Main.java:1"));
}

TEST_F(Building, APythonFolderFindsItsModulesAndItsData) {
  Put("twice.py", "def of(n): return 2 * n");
  Put("tables/step.txt", "3");
  const std::string path = Put("__main__.py", R"(import os, twice
beside = os.path.join(os.path.dirname(__file__), "tables/step.txt")
print(twice.of(int(input())), open("tables/step.txt").read(), open(beside).read()))");
  EXPECT_EQ(OutputOf(Under("default", path)), "8 3 3");
  Put("tables/step.txt", "5");
  EXPECT_EQ(OutputOf(Under("default", path)), "8 5 5");
}

TEST_F(Building, ACapitalCIsCppUnlessItIsPlainC) {
  EXPECT_EQ(Under("default", Put("a.C", "#include <cstdio>\nint main() {}")).language, "cpp");
  EXPECT_EQ(Under("default", Put("b.C", "class A {};\nint main() {}")).language, "cpp");
  EXPECT_EQ(Under("default", Put("MAIN.C", "int new;\nint main() {}")).language, "c");
  EXPECT_EQ(Under("default", Put("MAIN.CPP", "int main() {}")).language, "cpp");
}

TEST_F(Building, Python2RunAsPython3IsRecognised) {
  EXPECT_THAT(ErrorUnder("default", Put("a.py", "print 3")).hint, HasSubstr("--lang python2"));
  EXPECT_THAT(Under("default", Put("a.py", "print(raw_input())")).notes,
              testing::ElementsAre(HasSubstr("only Python 2")));
  EXPECT_THAT(Under("default", Put("a.py", "xrange = range\nxrange(3)")).notes, testing::IsEmpty());
}

TEST_F(Building, ATypoInANewerDialectIsTheOnlyError) {
  const std::string in_cpp =
      ErrorUnder("default",
                 Put("a.cpp", "consteval int F() { return 1; }\nint main() { return tpo; }"))
          .messages;
  EXPECT_THAT(in_cpp, HasSubstr("a.cpp:2"));
  EXPECT_THAT(in_cpp, testing::Not(HasSubstr("a.cpp:1")));
  const std::string in_rust =
      ErrorUnder(
          "default",
          Put("a.rs", "fn main() { let n: u8 = 1u64.try_into().unwrap();\nlet m: u8 = \"x\"; }"))
          .messages;
  EXPECT_THAT(in_rust, HasSubstr("a.rs:2"));
  EXPECT_THAT(in_rust, testing::Not(HasSubstr("a.rs:1")));
}

TEST_F(Building, AnArrayThatALambdaCannotCaptureGetsAHint) {
  const std::string path =
      Put("a.cpp", "int main(int n, char**) { int f[n][n]; return [&] { return f[0][0]; }(); }");
  EXPECT_THAT(ErrorUnder("default", path).hint, HasSubstr("--compiler clang++"));
}

TEST_F(Building, AMissingLibraryGetsAHint) {
  const std::string path = Put("a.cpp", "#include <atcoder/nonesuch>\nint main() {}");
  EXPECT_THAT(ErrorUnder("default", path).hint, HasSubstr("CPLUS_INCLUDE_PATH"));
  Put("atcoder/nonesuch", "");
  EXPECT_EQ(Under("default", path).language, "cpp");
  EXPECT_THAT(ErrorUnder("default", Put("a.rs", "use proconio::input;\nfn main() {}")).hint,
              HasSubstr("cargo build"));
  EXPECT_EQ(ErrorUnder("default", Put("a.rs", "use std::oi;\nfn main() {}")).hint, "");
}

TEST(KotlinHint, NamesTheReleaseThatHasReadln) {
  EXPECT_THAT(LanguageNamed("kotlin").hint("", "Main.kt:1:22: error: unresolved reference: readln"),
              HasSubstr("Kotlin 1.6"));
}

}  // namespace
}  // namespace sharklab
