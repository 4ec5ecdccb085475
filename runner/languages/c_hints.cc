#include "runner/languages/c_hints.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/text.h"
#include "runner/build/source_text.h"

namespace sharklab {
namespace {

struct Header {
  std::string_view name;
  std::string_view declares;
};

// For the names that the compiler does not itself trace to a header.
constexpr auto kHeaders = std::to_array<Header>({
    {"algorithm", "sort stable_sort reverse fill find min_element max_element lower_bound"},
    {"climits", "INT_MAX INT_MIN LLONG_MAX"},
    {"cmath", "sqrt pow fabs"},
    {"cstdio", "scanf printf freopen stdin"},
    {"cstdlib", "abs exit malloc"},
    {"cstring", "memset memcpy strlen"},
    {"deque", "deque"},
    {"functional", "function greater"},
    {"iostream", "cin cout endl"},
    {"map", "map"},
    {"queue", "queue priority_queue"},
    {"set", "set"},
    {"stack", "stack"},
    {"tuple", "tuple tie make_tuple"},
    {"vector", "vector"},
});

std::string_view Between(std::string_view text, std::string_view before, char after) {
  const size_t start = text.find(before);
  if (start == std::string_view::npos) return {};
  text.remove_prefix(start + before.size());
  return text.substr(0, text.find(after));
}

// In "'int time' redeclared" and "'int size [20]' ...", the name.
std::string_view DeclaredName(std::string_view declaration) {
  declaration = Trim(declaration.substr(0, declaration.find_first_of("[(")));
  return declaration.substr(declaration.find_last_of(" *&") + 1);
}

std::string MissingHeaderHint(std::string_view name, std::string_view messages) {
  std::string_view header = Between(messages, "#include <", '>');
  if (!Contains(messages, "did you forget")) header = {};
  for (const Header& known : kHeaders) {
    if (std::ranges::count(Words(known.declares), name) > 0) header = known.name;
  }
  if (header.empty()) return "";
  return fmt::format(
      "'{0}' needs #include <{1}>. Some compilers bring it in by chance, but the "
      "judge's does not: add that line at the top.",
      name, header);
}

}  // namespace

bool LooksLikeCpp(std::string_view source) {
  const std::string code = CodeOnly(source, kCSyntax);
  const std::array cpp_signs = {"using namespace", "std::", "<iostream>", "<cstdio>", "stdc++.h"};
  return std::ranges::any_of(cpp_signs, [&](const char* sign) { return Contains(code, sign); });
}

std::string HintForC(std::string_view source, std::string_view messages) {
  if (LooksLikeCpp(source)) {
    return "This is C++ in a file that is compiled as C. Rename it to .cpp or pass --lang cpp, and "
           "submit it as C++.";
  }
  return HintForGcc(source, messages);
}

bool FailsToCapture(std::string_view messages) {
  return Contains(messages, "capture of variably-modified type") ||
         Contains(messages, "::~<lambda>()");
}

std::string HintForGcc(std::string_view /*source*/, std::string_view messages) {
  if (Contains(messages, "testlib.h: No such file")) {
    return "Get testlib.h from github.com/MikeMirzayanov/testlib, and put it beside the file or in "
           "a folder that CPATH names.";
  }
  const std::string_view error = Between(messages, "error: ", '\n');
  if (FailsToCapture(messages)) {
    return "g++ cannot let this lambda use an array whose length is a variable. Make that a "
           "vector, "
           "or pass --compiler clang++, which is what LeetCode uses.";
  }
  if (Contains(error, "atcoder/") &&
      (Contains(error, "No such file") || Contains(error, "not found"))) {
    return "Get the AtCoder Library from github.com/atcoder/ac-library. Put its folder 'atcoder' "
           "beside the file, or name the folder that holds it in CPLUS_INCLUDE_PATH, which serves "
           "references too.";
  }
  const std::string_view name = DeclaredName(Between(error, "'", '\''));
  if (Contains(error, "redeclared as different kind") || Contains(error, "' is ambiguous")) {
    if (Contains(error, "call of overloaded")) return "";
    return fmt::format(
        "The global name '{0}' clashes with one in the standard library. Rename "
        "yours, for example to 'my_{0}'.",
        name);
  }
  if (name.ends_with("_s") && Contains(error, "not declared")) {
    return fmt::format("'{}' exists only in Visual Studio. Use '{}'.", name,
                       name.substr(0, name.size() - 2));
  }
  const std::array unknown = {"not declared", "does not name a", "not a member of 'std'"};
  if (std::ranges::none_of(unknown, [&](const char* sign) { return Contains(error, sign); })) {
    return "";
  }
  if (Contains(messages, fmt::format("did you mean 'std::{}'", name))) {
    return fmt::format("Write 'std::{}', or add 'using namespace std;'.", name);
  }
  return MissingHeaderHint(name, messages);
}

}  // namespace sharklab
