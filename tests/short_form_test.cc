// `stress PROGRAM REFERENCE`, `init`, and helpers that are one function.
#include "tests/workspace.h"

namespace sharklab {
namespace {

// The problem: print the sum of a line of numbers.
class ShortForms : public Workspace {
 protected:
  void SetUp() override {
    Put("1.in", "4\n30 10 30 70\n");
    Put("1.out", "140\n");
    Put("brute.py", Printing("sum(a)"));
  }

  static std::string Printing(const std::string& value) {
    return "n = int(input())\na = list(map(int, input().split()))\nprint(" + value + ")\n";
  }

  Reply Stress(const std::string& value, const std::string& more = "") const {
    Put("mine.py", Printing(value));
    return Shell("sharklab stress mine.py brute.py --seed 1 --cases 200 --no-probe --json " + more);
  }
};

TEST_F(ShortForms, AFindingIsCalledAGuessAndReplays) {
  const auto report = Stress("sum(x for x in a if x > 2)").Json();
  EXPECT_EQ(report["finding"]["input"], "3\n1 1 1\n");
  EXPECT_THAT(report["draft"], HasSubstr("a[n]: 1..70"));
  EXPECT_THAT(report["notes"].dump(), HasSubstr("check it against the statement"));
  EXPECT_EQ(Shell(report["finding"]["replay"]).exit_code, 1);
}

TEST_F(ShortForms, AFailureBeyondTheSamplesIsAWarningUntilTheBoundsAreStated) {
  const Reply unsure = Stress("sum(a) if n > 1 else 0");
  EXPECT_EQ(unsure.exit_code, 0);
  EXPECT_EQ(unsure.Json()["beyond_draft"]["input"], "1\n1\n");
  Put("statement.txt", "1 ≤ n ≤ 100\n1 ≤ a_i ≤ 1000\n");
  EXPECT_EQ(Stress("sum(a) if n > 1 else 0").Json()["finding"]["input"], "1\n1\n");
}

TEST_F(ShortForms, AnInputOnWhichTheReferenceFailsIsSetAside) {
  Put("brute.py", Printing("sum(a) + 0 // (min(a) - 1)"));
  const Reply reply = Stress("sum(a) if min(a) > 1 else -1");
  EXPECT_EQ(reply.exit_code, 0);
  EXPECT_THAT(reply.Json()["notes"].dump(), HasSubstr("set aside"));
}

TEST_F(ShortForms, APassOnGuessedBoundsAsksForTheStatementAndASwapIsDoubted) {
  Put("mine.py", Printing("sum(a)"));
  const Reply reply = Shell("sharklab stress brute.py mine.py --seed 1 --cases 50 --no-probe");
  EXPECT_THAT(reply.out, HasSubstr("statement.txt"));
  EXPECT_THAT(reply.err, HasSubstr("swap them"));
  EXPECT_THAT(Shell("sharklab gen mine.py --seed 1 --size 3").out, testing::StartsWith("3\n"));
}

TEST_F(ShortForms, TheReferenceIsHeldToTheSamples) {
  Put("brute.py", Printing("max(a)"));
  EXPECT_THAT(Stress("sum(a)").Json()["error"], HasSubstr("the reference fails a sample"));
}

TEST_F(ShortForms, SamplesComeFromCphAndTheirLackIsNamed) {
  Shell("rm 1.in 1.out");
  EXPECT_THAT(Stress("max(a)").Json()["error"], HasSubstr("no samples were found"));
  Put(".cph/.mine.py_0f.prob",
      R"({"name": "Sum", "tests": [{"input": "2\n4 5\n", "output": "9"}]})");
  EXPECT_EQ(Stress("max(a)").Json()["verdict"], "WA");
}

TEST_F(ShortForms, InitWritesADraftAndReplacesNothing) {
  Put("sharklab.toml", "title = \"Mine\"\n");
  const auto first = Shell("sharklab init --json").Json();
  EXPECT_EQ(first["spec"], Get("input.spec"));
  EXPECT_EQ(first["kept"].dump(), R"(["sharklab.toml"])");
  EXPECT_EQ(Get("sharklab.toml"), "title = \"Mine\"\n");
  Put("input.spec", "n: 1..9\na[n]: 1..99\n");
  ExpectRefused("sharklab init", "is there already");
  EXPECT_EQ(Get("input.spec"), "n: 1..9\na[n]: 1..99\n");
}

TEST_F(ShortForms, ACheckerMayBeOneFunction) {
  Put("near.py",
      "def check(input, output, answer):\n    assert abs(int(output) - int(answer)) <= 1, 'too "
      "far'\n");
  EXPECT_EQ(Stress("sum(a) + 1", "--checker near.py").exit_code, 0);
  EXPECT_THAT(Stress("sum(a) + 2", "--checker near.py").Json()["finding"]["reason"],
              HasSubstr("too far"));
  EXPECT_EQ(Stress("'none'", "--checker near.py").Json()["verdict"], "WA");
  Put("near.py", "def check(input, output, answer):\n    assert int(input) > 0\n");
  EXPECT_THAT(Stress("sum(a)", "--checker near.py").Json()["error"], HasSubstr("ValueError"));
}

TEST_F(ShortForms, AnInteractorMayBeOneFunction) {
  Put("secret.spec", "x: 1..9\n");
  Put("talk.py",
      "def interact(input):\n    print(int(input))\n    assert int(input()) == 2 * int(input), "
      "'not twice'\n");
  Put("twice.py", "x = int(input())\nprint(2 * x if x < 7 else 0)\n");
  const auto finding =
      Shell(
          "sharklab stress custom twice.py --spec secret.spec --interactor talk.py --seed 1 --json")
          .Json()["finding"];
  EXPECT_EQ(finding["input"], "7\n");
  EXPECT_THAT(finding["reason"], HasSubstr("not twice"));
}

}  // namespace
}  // namespace sharklab
