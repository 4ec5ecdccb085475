#include <map>

#include "tests/workspace.h"

namespace sharklab {
namespace {

// The problem: print twice a number.
class SeveralPrograms : public Workspace {
 protected:
  void SetUp() override {
    Put("input.spec", "x: 1..100\n");
    for (const auto& [name, value] :
         std::map<std::string, std::string>{{"right", "2 * x"},
                                            {"capped", "min(2 * x, 50)"},
                                            {"=alike", "2 * min(x, 25)"},
                                            {"odd", "2 * (x | 1)"}})
      Put(name + ".py", "x = int(input())\nprint(" + value + ")\n");
  }

  Reply Stress(const std::string& rest) const {
    return Shell("sharklab stress custom --spec input.spec --seed 1 --cases 100 --no-probe " +
                 rest);
  }
};

TEST_F(SeveralPrograms, EachGetsAFindingAndThoseThatFailAlikeAGroup) {
  Put("broken.py", "print(\n");
  Put("also.py", Get("right.py"));
  const Reply reply = Stress(
      "capped.py also.py odd.py =alike.py broken.py --ref right.py --json --csv t.csv --html "
      "t.html");
  EXPECT_EQ(reply.exit_code, 1);
  const auto programs = reply.Json()["programs"];
  std::string verdicts;
  for (const auto& program : programs) verdicts += program["verdict"].get<std::string>() + " ";
  EXPECT_EQ(verdicts, "WA AC WA WA CE ");
  EXPECT_EQ(programs[0]["finding"]["input"], "26\n");
  EXPECT_EQ(programs[0]["group"], programs[3]["group"]);
  EXPECT_NE(programs[0]["group"], programs[2]["group"]);
  EXPECT_THAT(Get("t.csv"), HasSubstr("\"'=alike.py\",WA"));
  EXPECT_THAT(Get("t.html"), HasSubstr("odd.py"));
}

TEST_F(SeveralPrograms, WithNoReferenceADifferenceBlamesNobody) {
  const auto report = Stress("capped.py right.py --json").Json();
  EXPECT_EQ(report["differences"][0]["input"], "26\n");
  for (const auto& program : report["programs"]) {
    EXPECT_EQ(program["verdict"], "DIFF");
    EXPECT_TRUE(program["finding"].is_null());
  }
  EXPECT_EQ(Stress("capped.py =alike.py").exit_code, 0);
}

}  // namespace
}  // namespace sharklab
