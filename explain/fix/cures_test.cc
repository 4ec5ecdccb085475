#include "explain/fix/cures.h"

#include <gmock/gmock.h>

namespace sharklab::fix {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> Cured(const std::string& language, const std::string& source) {
  const Phrasebook& book = *PhrasebookOf(language);
  std::vector<std::string> texts;
  for (const Cure& cure : CuresFor(Tokens(source, *book.grammar), book))
    texts.push_back(Applied(source, cure.changes));
  return texts;
}

TEST(Cures, InCppMendStreamsAndCopies) {
  EXPECT_THAT(
      Cured("cpp", "int main() {\n  cin >> x;\n  cout << x << std::endl; // endl\n}"),
      ElementsAre("int main() {\n  std::ios::sync_with_stdio(false); std::cin.tie(nullptr);\n"
                  "  cin >> x;\n  cout << x << '\\n'; // endl\n}"));
  EXPECT_THAT(
      Cured("cpp", "int f(vector<vector<int>> a, const string s, vector<int>& b, int n) {}"),
      ElementsAre("int f(vector<vector<int>>& a, const string& s, vector<int>& b, int n) {}"));
}

TEST(Cures, LeaveStreamsInStepWithCsOwnCalls) {
  EXPECT_THAT(Cured("cpp", R"(int main() { cin >> x; scanf("%d", &y); })"),
              ElementsAre(testing::Not(HasSubstr("sync_with_stdio"))));
}

TEST(Cures, InPythonMakeASetOfAListThatIsSearchedAndReadByLines) {
  EXPECT_THAT(
      Cured("python", "a = []\nb = [1]\nfor x in b:\n    if x not in a: a.append(input())\n"),
      ElementsAre("a = set()\nb = [1]\nfor x in b:\n    if x not in a: a.add(input())\n",
                  testing::StartsWith("import sys\ninput = sys.stdin.readline\na = []"),
                  HasSubstr("rstrip")));
}

}  // namespace
}  // namespace sharklab::fix
