// Mains for Python, JavaScript and Java, which find out most of a function's types as they run.
#include <algorithm>
#include <array>
#include <regex>

#include <fmt/core.h>

#include "base/text.h"
#include "runner/adapters/calls.h"
#include "runner/build/cache.h"
#include "runner/build/source_text.h"
#include "runner/embedded.h"
#include "runner/languages/java_source.h"

namespace sharklab {
namespace {

// A later one hides an earlier one's names. Those that take long to load come only if they may be
// used.
std::string SuppliedModules(std::string_view source) {
  constexpr auto kSlowModules = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"datetime", "date time"},
       {"random", "rand choice shuffle sample uniform"},
       {"statistics", "statistics mean median mode( stdev variance"},
       {"sortedcontainers", "Sorted"}});
  std::string modules;
  for (const auto& [module, words] : kSlowModules) {
    if (std::ranges::any_of(Words(words),
                            [&](std::string_view word) { return Contains(source, word); }))
      modules += std::string(module) + ",";
  }
  return modules +
         "typing,string,re,collections,heapq,bisect,copy,math,itertools,functools,operator,io,sys,"
         "json";
}

}  // namespace

WithMain PythonWithMain(std::string_view source, const syntax::Signature& signature) {
  const std::string launcher =
      FolderOf({{"sharklab_call.py", embedded::kPythonCaller}}) / "sharklab_call.py";
  // Only the site that has classes supplies imports.
  const std::string supply = signature.class_name.empty() ? "-" : SuppliedModules(source);
  const std::string epilogue =
      fmt::format("\nsharklab_call(globals(), {})\n", PlanOfCall(signature));
  return {.text = std::string(source) + epilogue,
          .epilogue = epilogue,
          .flags = {launcher, supply},
          .debugger = fmt::format("python3 {} {} --debug {{copy}} 3<&0 < {{input}}",
                                  ShellWord(launcher), supply)};
}

WithMain JavaScriptWithMain(std::string_view source, const syntax::Signature& signature) {
  const std::string epilogue =
      fmt::format("\n;$sharklabCall({}, {});\n",
                  signature.class_name.empty() ? signature.entry.name : signature.class_name,
                  PlanOfCall(signature));
  return {.text = std::string(source) + epilogue,
          .epilogue = epilogue,
          .flags = {"--require", FolderOf({{"call.js", embedded::kJavaScriptCaller}}) / "call.js"},
          .debugger = "node --inspect-brk {flags} {copy} < {input}"};
}

WithMain JavaWithMain(std::string_view source, const syntax::Signature& signature) {
  constexpr std::string_view kImports =
      "import java.util.*; import java.util.function.*; import java.util.stream.*; import "
      "java.util.concurrent.*; "
      "import java.util.concurrent.atomic.*; import java.util.regex.*; import java.io.*; import "
      "java.math.*; ";
  static const std::regex kPackage(R"(\bpackage\s[\w.\s]+;)");
  // The compiler takes each from here only if the source does not define it.
  const std::string folder = FolderOf({{"SharklabCall.java", embedded::kJavaCaller},
                                       {"ListNode.java", embedded::kJavaListNode},
                                       {"TreeNode.java", embedded::kJavaTreeNode},
                                       {"Pair.java", embedded::kJavaPair}});
  // Those are in no package, so nor may the source be.
  std::string text(source);
  const std::string code = CodeOnly(source, kJavaSyntax);
  if (std::smatch package; std::regex_search(code, package, kPackage)) {
    const auto begin = text.begin() + package.position();
    std::replace_if(
        begin, begin + package.length(), [](char c) { return c != '\n'; }, ' ');
  }
  const std::string epilogue = fmt::format(
      "\nclass SharklabMain {{ public static void main(String[] words) throws Throwable {{ "
      "SharklabCall.run({}.class, {}, {}); }} }}\n",
      signature.class_name, signature.is_driven() ? "null" : '"' + signature.entry.name + '"',
      signature.entry.parameters.size());
  return {.text = std::string(kImports) + text + epilogue,
          .epilogue = epilogue,
          .flags = {"-sourcepath", ".:" + folder}};
}

}  // namespace sharklab
