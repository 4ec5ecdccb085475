#include "syntax/signatures/signature.h"

#include <gtest/gtest.h>

#include "base/text.h"

namespace sharklab::syntax {
namespace {

// Such as "f(a i1, b s)n": a letter for each kind, and the depth of its lists.
std::string EntriesAsText(const Definitions& definitions, std::string_view wanted = "") {
  const auto of_type = [](const ValueType& type) {
    return "?nidbcslt!"[type.kind] + (type.depth > 0 ? std::to_string(type.depth) : "");
  };
  std::vector<std::string> texts;
  for (const Signature& one : EntriesAmong(definitions, wanted)) {
    std::vector<std::string> parameters;
    for (const auto& [name, type] : one.entry.parameters)
      parameters.push_back(name + " " + of_type(type));
    texts.push_back(one.entry.name + "(" + Join(parameters, ", ") + ")" +
                    (one.is_driven() ? "" : of_type(one.entry.result)));
    for (const Function& method : one.methods) texts.back() += "." + method.name;
  }
  return Join(texts, " | ");
}

TEST(Signatures, HaveTheirTypesInEachLanguage) {
  EXPECT_EQ(
      EntriesAsText(DefinitionsInCpp(
          "using ll = long long;\nclass Solution { public:\n"
          "vector<ll> f(vector<vector<char>>& g, const string &s, TreeNode* r) { return {}; } };")),
      "f(g c2, s s, r t)i1");
  EXPECT_EQ(
      EntriesAsText(DefinitionsInJava("class Solution { @Deprecated public void "
                                      "f(List<List<String>> a, double b[], ListNode[] c) {} }")),
      "f(a s2, b d1, c l1)n");
  EXPECT_EQ(EntriesAsText(DefinitionsInC("char* solution(int** g, size_t rows, size_t cols, const "
                                         "char* w[], size_t n, bool b) { return 0; }")),
            "solution(g i2, w s1, b b)s");
  EXPECT_EQ(EntriesAsText(DefinitionsInPython("class Solution:\n  def f(self, input: List[int], r: "
                                              "Optional['TreeNode'], k=0) -> None:\n    pass\n")),
            "f(input i1, r t)n");
  EXPECT_EQ(
      EntriesAsText(DefinitionsInJavaScript("/**\n * @param {ListNode} a\n * @return {boolean}\n "
                                            "*/\nvar f = function(a, b) { return 1; };")),
      "f(a l, b ?)b");
  EXPECT_EQ(EntriesAsText(DefinitionsInCpp("int solution(map<int, int> m) { return 0; }")),
            "solution(m !)i");
}

TEST(Signatures, HelpersAreToldFromTheEntry) {
  const Definitions two = DefinitionsInPython(
      "class Solution:\n  def go(self, x):\n    return self.go(x)\n  def f(self, a):\n    return "
      "self.go(a)\n"
      "  def _own(self, a):\n    return 1\n  def g(self, a):\n    return a\n");
  EXPECT_EQ(EntriesAsText(two), "f(a ?)? | g(a ?)?");
  EXPECT_EQ(EntriesAsText(two, "g"), "g(a ?)?");
  EXPECT_EQ(EntriesAsText(DefinitionsInJava("class Solution { public int f(int a, int b) { return "
                                            "0; } public int f(int a) { return f(a, 0); } }")),
            "f(a i)i");
  EXPECT_EQ(EntriesAsText(
                DefinitionsInJavaScript("const twice = x => 2 * x\nconst f = (a) => twice(a)\n")),
            "f(a ?)?");
}

TEST(Signatures, AClassThatNothingUsesIsDriven) {
  EXPECT_EQ(
      EntriesAsText(DefinitionsInCpp(
          "struct Cell { int get() { return 1; } };\nclass Cache { Cell c; int own() { return 0; "
          "}\n"
          "public: Cache(int size) : c{} {} int get(int k) { return own(); } void clear() {} };")),
      "Cache(size i).get.clear");
  EXPECT_EQ(EntriesAsText(DefinitionsInJavaScript(
                "var Box = function(n) {};\nBox.prototype.put = function(x) {};")),
            "Box(n ?).put");
}

TEST(Signatures, AWholeProgramHasNone) {
  EXPECT_EQ(EntriesAsText(DefinitionsInCpp("int solution(int a) { return a; } int main() {}")), "");
  EXPECT_EQ(EntriesAsText(
                DefinitionsInPython("def solution(a):\n  return a\nprint(solution(input()))\n")),
            "");
  EXPECT_EQ(EntriesAsText(
                DefinitionsInPython("def solution(a):\n  return a\nprint(solution(*open(0)))\n")),
            "");
  EXPECT_EQ(
      EntriesAsText(DefinitionsInJavaScript("function f(a) { return a; }\nconsole.log(f(3));")),
      "");
}

}  // namespace
}  // namespace sharklab::syntax
