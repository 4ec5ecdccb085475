#include "base/text.h"
#include "tests/workspace.h"

namespace sharklab {
namespace {

// The problem: print the sum of a line of numbers.
class Custom : public Workspace {
 protected:
  void SetUp() override {
    Put("gen.py",
        "import random, sys\nrandom.seed(int(sys.argv[1]))\n"
        "n = int(sys.argv[2]) if len(sys.argv) > 2 else random.randint(1, 30)\n"
        "print(n)\nprint(*(random.randint(1, 1000) for _ in range(n)))");
    Put("ref.py", Printing("sum(a)"));
    Put("wrong.py", Printing("sum(x for x in a if x < 900)"));
    Put("valid.py",
        "n = int(input()); a = input().split(' ')\n"
        "exit(42 if len(a) == n and all(x.isdigit() and int(x) > 0 for x in a) else 43)");
  }

  static std::string Printing(const std::string& value) {
    return "n = int(input()); a = list(map(int, input().split()))\nprint(" + value + ")";
  }

  static std::string Command(const std::string& words) {
    return "sharklab stress custom " + words + (Contains(words, "--gen ") ? "" : " --gen gen.py") +
           (Contains(words, "--ref ") ? "" : " --ref ref.py") +
           (Contains(words, "--cases") ? "" : " --cases 40") + " --seed 1 --no-probe";
  }

  nlohmann::json Stress(const std::string& words) const {
    return Shell(Command(words) + " --json").Json();
  }
};

TEST_F(Custom, TheExampleIsShrunkToOneNumber) {
  const std::string stress =
      "cp $SOURCE/examples/best_stretch/* .; sharklab stress custom Main.java --gen gen.cpp --ref "
      "brute.py "
      "--validator validator.py --gen-args '{size}' --size 2..9 --seed 1 --json";
  const auto finding = Shell(stress).Json()["finding"];
  EXPECT_EQ(finding["input"], "1\n-1\n");
  EXPECT_EQ(finding["minimal"], true);
  EXPECT_EQ(Shell(finding["replay"]).exit_code, 1);
}

TEST_F(Custom, TextIsShrunkOnlyWhereAValidatorVouches) {
  EXPECT_EQ(Stress("wrong.py --validator valid.py --gen-args 12")["finding"]["input"], "1\n900\n");
  const auto plain = Stress("wrong.py --gen-args 12 --no-suite")["finding"];
  EXPECT_THAT(plain["input"], testing::StartsWith("12\n"));
  EXPECT_EQ(plain["minimal"], false);
  EXPECT_THAT(Stress("wrong.py --gen-args {size} --size 1..50")["finding"]["input"],
              testing::StartsWith("1\n"));
}

TEST_F(Custom, FindingsAreRetriedOnlyForTheSameProblem) {
  Stress("wrong.py");
  EXPECT_EQ(Stress("ref.py")["saved_cases"], 1);
  Put("ref.py", Printing("max(a)"));
  const auto other = Stress("ref.py");
  EXPECT_EQ(other["verdict"], "AC");
  EXPECT_EQ(other["saved_cases"], 0);
}

TEST_F(Custom, OutputsAreComparedAsAsked) {
  Put("spaced.py", Printing("' ', sum(a), end=''"));
  Put("near.py", Printing("sum(a) + 1e-7"));
  EXPECT_EQ(Stress("spaced.py")["verdict"], "AC");
  EXPECT_EQ(Stress("near.py --tolerance 1e-6")["verdict"], "AC");
  EXPECT_EQ(Stress("near.py --gen-args 3")["verdict"], "WA");
  const auto exact = Stress("spaced.py --exact --no-suite --gen-args 3");
  EXPECT_EQ(exact["verdict"], "WA");
  EXPECT_EQ(Shell(exact["finding"]["replay"]).exit_code, 1);
}

TEST_F(Custom, ACheckerDecides) {
  Put("check.cpp", R"(#include <cstdio>
    int main(int, char** argv) { long got, want;
      if (std::fscanf(std::fopen(argv[2], "r"), "%ld", &got) != 1) return 2;
      std::fscanf(std::fopen(argv[3], "r"), "%ld", &want);
      if (got < want) std::fputs("too little", stderr);
      return got < want; })");
  Put("more.py", Printing("sum(a) + 5"));
  const auto pass = Stress("more.py --checker check.cpp");
  EXPECT_EQ(pass["verdict"], "AC");
  EXPECT_EQ(pass["notes"], nlohmann::json::array());
  EXPECT_THAT(Stress("wrong.py --checker check.cpp --gen-args 9")["finding"]["reason"],
              HasSubstr("too little"));
}

TEST_F(Custom, AFailingHelperIsTheCulprit) {
  Put("crash.py", "raise ValueError('oops')");
  Put("three.py", "exit(3)");
  Put("no.py", "exit(1)");
  Put("silent.py", "");
  Put("flood.c",
      "#include <stdio.h>\nint main() { for (;;) puts(\"0123456789012345678901234567890\"); }");
  Put("late.py", Printing("sum(a) if n != 7 else 1 / 0"));
  ExpectRefused(Command("ref.py --gen crash.py"), "the generator 'crash.py' failed");
  ExpectRefused(Command("ref.py --gen silent.py"), "printed nothing");
  ExpectRefused(Command("ref.py --gen flood.c"), "wrote over 128 MB");
  ExpectRefused(Command("ref.py --gen missing.py"), "the generator 'missing.py'");
  ExpectRefused(Command("ref.py --ref late.py --cases 300"), "the reference 'late.py' failed");
  Put("thread.py", "import threading\nthreading.Thread(target=lambda: 1 / 0).start()");
  ExpectRefused(Command("ref.py --ref thread.py"), "ZeroDivisionError");
  ExpectRefused(Command("ref.py --ref silent.py"), "printed nothing for any input");
  EXPECT_THAT(Stress("thread.py")["finding"]["reason"], HasSubstr("uncaught exception"));
  ExpectRefused(Command("ref.py --checker crash.py"), "ValueError: oops");
  ExpectRefused(Command("ref.py --checker three.py"), "the checker 'three.py' failed");
  ExpectRefused(Command("ref.py --checker no.py"), "rejects the reference's own answer");
  ExpectRefused(Command("ref.py --validator no.py"), "the validator 'no.py'");
  ExpectRefused(Command("ref.py --size 1..5"), "{size}");
  ExpectRefused("sharklab stress custom ref.py", "--spec FILE --ref FILE");
  ExpectRefused("sharklab stress custom ref.py --gen input.spec", "with --spec");
  ExpectRefused("sharklab stress custom ref.py --brute ref.py", "did you mean '--ref'?");
  ExpectRefused("sharklab stress custom ref.py ref.py", "--ref FILE");
  ExpectRefused("sharklab stress ref.py --ref ref.py", "no samples were found for 'ref.py'");
  ExpectRefused("sharklab stress baby ref.py --exact", "unless the problem is custom");
}

TEST_F(Custom, GeneratorsThatIgnoreTheSeedAreWarnedOf) {
  Put("same.py", "print(1); print(5)");
  Put("chance.py", "import random\nprint(1); print(random.randint(900, 10**9))");
  EXPECT_THAT(Stress("ref.py --gen same.py")["notes"].dump(), HasSubstr("keeps repeating itself"));
  Put("set.py", "import sys\nprint(9); print(*{sys.argv[1] + d for d in '123456789'})");
  EXPECT_EQ(Stress("ref.py --gen set.py")["notes"], nlohmann::json::array());
  const auto chance = Stress("wrong.py --gen chance.py");
  EXPECT_EQ(chance["verdict"], "WA");
  EXPECT_THAT(chance["notes"].dump(), HasSubstr("seed it with its first argument"));
}

// As testlib.h does: a local header, a seed hashed from every argument, and a guard that checks at
// exit that the generator was registered.
TEST_F(Custom, GeneratorsInEachWarmLanguageGetTheirArguments) {
  Put("lib.h", R"(#include <cstdio>
    #include <cstdlib>
    struct Guard { bool on = false; ~Guard() { if (!on) std::_Exit(3); } } guard;
    unsigned long long state = 7;
    void Register(int argc, char** argv) { guard.on = true;
      for (int i = 1; i < argc; ++i) for (char* c = argv[i]; *c; ++c) state = state * 131 + *c; })");
  Put("gen.cpp",
      "#include \"lib.h\"\nint main(int c, char** v) { Register(c, v); "
      "std::printf(\"2\\n%s %llu\\n\", v[2], state % 99991); }");
  Put("Gen.java",
      "public class Gen { public static void main(String[] a) { "
      "System.out.println(\"2\\n\" + a[0] + \" \" + a[1]); } }");
  for (const std::string generator : {"gen.cpp", "Gen.java"}) {
    const auto report = Stress("ref.py --gen " + generator + " --gen-args {size} --size 1..9");
    EXPECT_EQ(report["verdict"], "AC");
    EXPECT_EQ(report["notes"], nlohmann::json::array()) << generator;
  }
}

TEST_F(Custom, LargeInputsWorkAndLongOutputsAreShownWhereTheyDiffer) {
  Put("big.py", "print('1234567\\n' * 1_200_000, end='')");
  Put("echo.py", "import sys\nprint(sys.stdin.read(), end='')");
  Put("slip.py",
      "import sys\nt = sys.stdin.read()\nprint(t[:8_000_000] + 'X' + t[8_000_001:], end='')");
  const Reply reply = Shell(Command("slip.py --gen big.py --ref echo.py --cases 1"));
  EXPECT_THAT(reply.out, HasSubstr("line 1000001, token 1: expected '1234567', got 'X234567'"));
  EXPECT_THAT(reply.out, HasSubstr("X234567\n"));
  EXPECT_LT(reply.out.size(), 2000U);
}

TEST_F(Custom, TestAndBenchWorkToo) {
  Put("cases/a.in", "2\n1 950\n");
  EXPECT_THAT(Shell("sharklab test custom ref.py cases").err, HasSubstr("pass --ref"));
  EXPECT_EQ(Shell("sharklab test custom wrong.py cases --ref ref.py").exit_code, 1);
  Put("cases/a.out", "1\r\n");
  EXPECT_EQ(Shell("sharklab test custom wrong.py cases").exit_code, 0);
  const auto entries =
      Shell("sharklab bench custom wrong.py --gen gen.py --ref ref.py --rounds 8 --json")
          .Json()["workloads"][0]["entries"];
  EXPECT_EQ(entries[0]["name"], "ref.py");
  EXPECT_EQ(entries[0]["rank"], 1);
  EXPECT_EQ(entries[1]["verdict"], "WA");
}

TEST_F(Custom, GenWritesTheCasesThatStressTriesAndSolveAnswersThem) {
  const std::string flags =
      " --gen gen.py --gen-args {size} --size 2..9 --ref ref.py --validator valid.py --seed 3";
  const Reply made = Shell("sharklab gen custom --cases 4 --out cases" + flags);
  ASSERT_EQ(made.exit_code, 0) << made.err;
  EXPECT_THAT(Get("cases/000.in"), testing::StartsWith("2\n"));
  EXPECT_THAT(Get("cases/003.in"), testing::StartsWith("9\n"));
  EXPECT_EQ(Shell("sharklab gen custom --cases 4" + flags).out, Shell("cat cases/*.in").out);
  EXPECT_EQ(Shell("python3 ref.py <cases/003.in").out, Get("cases/003.ans"));
  EXPECT_EQ(Shell("sharklab solve custom cases/003.in" + flags).out, Get("cases/003.ans"));
  EXPECT_EQ(Shell("printf '2\\n3 4' | sharklab solve custom --ref ref.py").out, "7\n");

  ExpectRefused("printf '2\\n3' | sharklab solve custom" + flags, "the validator 'valid.py'");
  ExpectRefused("sharklab solve custom cases/000.in", "add --ref FILE");
  ExpectRefused("sharklab solve custom cases/000.in --ref ref.py --trace", "no game to show");
  EXPECT_THAT(Shell("sharklab gen custom --gen gen.py --cases 1 --out bare").err,
              HasSubstr("no .ans files were written"));
  ExpectRefused("sharklab gen custom --ref ref.py", "add --spec FILE");
  ExpectRefused("sharklab gen custom --workload odd --gen gen.py", "unknown workload");
  Put("silent.py", "");
  ExpectRefused("sharklab gen custom --gen gen.py --ref silent.py --out more", "printed nothing");
  Put("blind.py", Printing("sum(a) + (n == 9)"));
  const auto found = Shell("sharklab stress custom blind.py --cases 4 --json" + flags).Json();
  EXPECT_EQ(found["finding"]["origin"], "case 3");
}

TEST_F(Custom, HuntTimesAProgramAndStopsAtAFailure) {
  const std::string flags =
      " --gen gen.py --gen-args {size} --size 2..40 --validator valid.py --rounds 1 --json";
  const auto report = Shell("sharklab hunt custom ref.py --ref ref.py --out slow" + flags).Json();
  EXPECT_EQ(report["verdict"], "AC");
  EXPECT_EQ(report["maximize"], "time");
  EXPECT_GT(report["boards"], 100);
  const std::string saved = report["saved_as"];
  EXPECT_EQ(report["input"], Get(saved));
  EXPECT_EQ(Shell("python3 ref.py <" + saved).out, report["answer"].dump() + "\n");
  EXPECT_EQ(Shell("sharklab hunt custom wrong.py --ref ref.py --seed 1" + flags).Json()["verdict"],
            "WA");
  EXPECT_THAT(Shell("sharklab hunt custom wrong.py" + flags).err,
              HasSubstr("answers were not checked"));
  ExpectRefused("sharklab hunt custom --gen gen.py", "name a PROGRAM");
}

TEST_F(Custom, RunsInShards) { EXPECT_EQ(Stress("ref.py --shard 2/3")["cases"], 13); }

}  // namespace
}  // namespace sharklab
