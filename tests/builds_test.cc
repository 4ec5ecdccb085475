// Other ways to build a program, and solvers in one file.

#include "tests/one_case.h"

namespace sharklab {
namespace {

using Builds = OneCase;

TEST_F(Builds, FlagsComeAfterTheJudgesAndAreReplayed) {
  const std::string source =
      InC("\n#ifdef __OPTIMIZE__\nn = 7;\n#endif\nprintf(\"%d\", n + (int)sizeof WORD - 3);");
  Expect(Judge("a.c", source, R"(--flags "-O0 '-DWORD=\\\"a b\\\"'")"), "AC");
  Expect(Judge("a.c", source, "--flags -DWORD=1"), "WA");
  const auto finding = Shell("sharklab stress baby a.c --flags -DWORD=1 --json").Json()["finding"];
  EXPECT_THAT(Shell(finding["replay"]).out, HasSubstr("WA (wrong answer)"));
  ExpectRefused("sharklab test baby a.c --flags --no-such-flag", "with these --flags");
  ExpectRefused("sharklab test baby a.c --flags -O0 --flags -O1", "only bench");
  ExpectRefused("sharklab test baby a.c --compiler nonesuch", "'nonesuch' is not on PATH");
}

TEST_F(Builds, PathsInFlagsStartFromTheWorkingFolder) {
  Put("lib/step.h", "int Step(void);");
  Put("first.h", "#define FACTOR 1");
  Put("step.c", "int Step(void) { return 1; }");
  const std::string source = "#include <step.h>\n" + InC(R"(printf("%d", n + FACTOR * Step());)");
  const std::string flags = "--flags '-I lib -include first.h -include stddef.h step.c'";
  Expect(Judge("src/a.c", source, flags), "AC");
  Put("step.c", "int Step(void) { return 2; }");
  Expect(Judge("src/a.c", source, flags), "WA");
  Shell("gcc -c step.c && ar rc lib/libstep.a step.o");
  Expect(Judge("src/a.c", source, "--flags '-Ilib -Llib -lstep -DFACTOR=1'"), "WA");
}

TEST_F(Builds, BenchHasAnEntryForEachPairing) {
  const auto entries = Shell(
                           "cp $SOURCE/examples/baby/right.* .; sharklab bench baby right.py "
                           "right.cpp --compiler g++ --compiler clang++ "
                           "--flags -O0 --flags -O2 --workload sparse --cases 2 --rounds 8 --json")
                           .Json()["workloads"][0]["entries"];
  std::vector<std::string> names;
  for (const auto& entry : entries) {
    names.push_back(entry["name"]);
    EXPECT_EQ(entry["verdict"], "AC") << entry;
  }
  EXPECT_THAT(names, testing::UnorderedElementsAre("naive", "right.py", "right.cpp g++ -O0",
                                                   "right.cpp g++ -O2", "right.cpp clang++ -O0",
                                                   "right.cpp clang++ -O2"));
}

TEST_F(Builds, ThePrecompiledLibraryChangesNoMeaning) {
  const std::string body = "#include <bits/stdc++.h>\nint main() { assert(0); std::cout << 3; }";
  Expect(Judge("a.cpp", body), "RE");
  Expect(Judge("a.cpp", "#define NDEBUG\n" + body), "AC");
}

TEST_F(Builds, ThePrecompiledLibraryMayBeIncludedTwice) {
  Put("1.in", "1\n");
  Put("a.cpp",
      "#include <bits/stdc++.h>\n#include <bits/stdc++.h>\nint main() { std::cout << 3; }");
  // A run starts making it, and the first build after that takes it.
  const Reply reply = Shell(
      "export XDG_CACHE_HOME=$PWD/cache; sharklab test a.cpp >/dev/null;"
      "for _ in $(seq 600); do find cache -name finished | grep -q . && break; sleep 0.1; done;"
      "echo >>a.cpp; sharklab test a.cpp && find cache -name stdc++.h");
  EXPECT_THAT(reply.out, HasSubstr("bits/stdc++.h"));
  EXPECT_THAT(reply.err, testing::Not(HasSubstr("needs C++")));
}

TEST_F(Builds, ASolverInOneFileIsCheckedAndAnswers) {
  Shell(
      "cp $SOURCE/examples/baby/solver.cc .; sed 's/ > size) continue/ >= size) continue/' "
      "solver.cc >wrong.cc");
  EXPECT_EQ(
      Shell("sharklab stress baby --solver solver.cc --solver level-bfs --cases 500").exit_code, 0);
  const auto finding = Shell("sharklab stress baby --solver wrong.cc --json").Json()["finding"];
  EXPECT_EQ(finding["mistakes"], nlohmann::json::array({"equal-fish-block"}));
  EXPECT_EQ(Shell(finding["replay"]).out, finding["actual"].get<std::string>() + "\n");
  EXPECT_EQ(Shell("echo 2 9 2 3 1 | sharklab solve baby --solver solver.cc --solver wrong.cc").out,
            "2 0\n");
}

TEST_F(Builds, ASolversHangStateOrMissingFunctionIsAVerdict) {
  const auto stress = [&](const std::string& body) {
    Put("a.cc", body);
    return Shell("sharklab stress baby --solver a.cc --time-limit 300ms --no-diagnosis --json")
        .Json();
  };
  const std::string solve = "int Solve(const sharklab::baby::Board&) ";
  Expect(stress(solve + "{ for (;;) asm(\"\"); }"), "TLE");
  Expect(stress(solve + "{ static int calls; return calls++; }"), "RE",
         "keep nothing between calls");
  EXPECT_EQ(Shell("echo 2 9 0 0 0 | sharklab solve baby --solver a.cc").exit_code, 1);
  Expect(stress("int main() {}"), "CE", "A solver has no main");
}

}  // namespace
}  // namespace sharklab
