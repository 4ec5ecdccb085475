// Mains for C and C++, which are written for the function's own types.
#include <regex>

#include <fmt/core.h>

#include "base/text.h"
#include "runner/adapters/calls.h"
#include "runner/build/cache.h"
#include "runner/embedded.h"
#include "syntax/tokens.h"

namespace sharklab {
namespace {

using syntax::Function;
using syntax::ValueType;

// In a file of another name, so that no probe or message takes it for the user's.
std::string AsEpilogue(const std::string& body) {
  return "\n#line 1 \"sharklab_main\"\n#undef int\nint main() {\n" + body + "return 0;\n}\n";
}

bool DefinesType(const std::string& source, const std::string& name) {
  try {
    const syntax::Tokens tokens(source, syntax::kCppGrammar);
    for (size_t at = 0; at < tokens.size(); ++at) {
      if (tokens[at].Is("struct class") && tokens[at + 1].Is(name) && tokens[at + 2].Is("{"))
        return true;
    }
  } catch (const Error&) {
    // Too long to be anything but many candidate fixes, which then are tried one by one.
  }
  return false;
}

// A lambda that takes itself as `this auto&& self` needs a later compiler than most have. It
// becomes one that takes a plain first argument, and is wrapped in something that passes that.
std::string WithPlainRecursion(std::string_view source) {
  static const std::regex kOwnSelf(
      R"((\[[^\[\]\n]{0,80}\]\s{0,9}\(\s{0,9})this\s{1,9}(const\s)?auto\b)");
  return Contains(source, "this")
             ? std::regex_replace(std::string(source), kOwnSelf, "sharklab::Recursion() + $1$2auto")
             : std::string(source);
}

// Statements that read the arguments, and then what goes between the brackets of the call.
std::pair<std::string, std::string> CppArguments(const Function& function) {
  std::string reading;
  std::vector<std::string> names;
  for (const syntax::Parameter& parameter : function.parameters) {
    names.push_back(fmt::format("sharklab_{}", names.size()));
    reading +=
        fmt::format("auto {} = sharklab_call.Next<{}>();\n", names.back(), parameter.type.written);
    // So that no copy is timed.
    if (!parameter.type.written.ends_with('&') && function.result.kind != ValueType::kNothing)
      names.back() = "std::move(" + names.back() + ")";
  }
  return {reading, Join(names, ", ")};
}

// `instead` is written for a function that returns nothing.
std::string CppCall(const Function& function, const std::string& owner,
                    const std::string& instead) {
  const auto [reading, arguments] = CppArguments(function);
  const bool returns = function.result.kind != ValueType::kNothing;
  return fmt::format(
      "{}sharklab_call.Start();\n{}{}{}({});\nsharklab_call.Stop();\nsharklab_call.Write({});\n",
      reading, returns ? "auto&& sharklab_result = " : "", owner, function.name, arguments,
      returns ? "sharklab_result" : instead);
}

std::string CppDriver(const syntax::Signature& signature) {
  const auto [reading, arguments] = CppArguments(signature.entry);
  std::string body = fmt::format(
      "sharklab_call.OpenCalls();\n{}sharklab_call.Start();\nauto* sharklab_object = new "
      "{}({});\nsharklab_call.Stop();\n"
      "while (sharklab_call.OpenNextCall()) {{\n",
      reading, signature.class_name, arguments);
  for (const Function& method : signature.methods)
    body += fmt::format("if (sharklab_call.Names(\"{}\")) {{\n{}continue;\n}}\n", method.name,
                        CppCall(method, "sharklab_object->", "nullptr"));
  return body + "sharklab_call.RefuseMethod();\n}\n";
}

// The kind and the size of one element, as call.h takes them.
std::string CElement(const ValueType& type) {
  std::string element = Replaced(Replaced(Replaced(type.written, "const", ""), "[]", ""), "*", "");
  if (type.kind == ValueType::kText) element = "char*";
  const char kind = type.kind == ValueType::kText        ? 's'
                    : type.kind == ValueType::kDecimal   ? 'd'
                    : type.kind == ValueType::kTruth     ? 'b'
                    : type.kind == ValueType::kCharacter ? 'c'
                                                         : 'i';
  return fmt::format("(struct sharkcall_type){{'{}', sizeof({}), {}}}", kind, element, type.depth);
}

}  // namespace

WithMain CppWithMain(std::string_view source, const syntax::Signature& signature) {
  std::string body = "sharklab::Call sharklab_call;\n";
  if (signature.is_driven()) {
    body += CppDriver(signature);
  } else if (signature.class_name.empty()) {
    body += CppCall(signature.entry, "", "sharklab_0");
  } else {
    body += fmt::format("auto* sharklab_object = new {}();\n{}", signature.class_name,
                        CppCall(signature.entry, "sharklab_object->", "sharklab_0"));
  }
  const std::string epilogue = AsEpilogue(body + "sharklab_call.Finish();\n");
  WithMain program{.text = WithPlainRecursion(source) + epilogue, .epilogue = epilogue};
  // A function that has its own includes may use names that the others would clash with.
  const bool is_supplied = !signature.class_name.empty() || !Contains(source, "#include");
  if (is_supplied || Contains(source, "bits/stdc++.h")) {
    program.first_header = "bits/stdc++.h";
    program.flags = {"-include", program.first_header};
  }
  if (is_supplied) program.flags.emplace_back("-DSHARKLAB_USES_STD");
  for (const std::string node : {"ListNode", "TreeNode"}) {
    if (Contains(source, node) && !DefinesType(std::string(source), node))
      program.flags.push_back("-DSHARKLAB_NEEDS_" + node);
  }
  program.flags.insert(program.flags.end(),
                       {"-include", FolderOf({{"sharklab_call_cpp.h", embedded::kCppCaller}}) /
                                        "sharklab_call_cpp.h"});
  return program;
}

WithMain CWithMain(std::string_view source, const syntax::Signature& signature) {
  const Function& entry = signature.entry;
  std::string body = "sharkcall_open();\n";
  std::vector<std::string> arguments;
  for (size_t index = 0; index < entry.parameters.size(); ++index) {
    const ValueType& type = entry.parameters[index].type;
    body += fmt::format("struct sharkcall_value sharklab_{} = sharkcall_next({});\n", index,
                        CElement(type));
    arguments.push_back(
        fmt::format("*({}*)sharklab_{}.place", Replaced(type.written, "[]", "*"), index));
    for (int level = 0; level < type.depth; ++level)
      arguments.push_back(fmt::format("sharklab_{}.lengths[{}]", index, level));
  }
  const bool returns = entry.result.kind != ValueType::kNothing;
  body += fmt::format("sharkcall_start();\n{}{}({});\n",
                      returns ? entry.result.written + " sharklab_result = " : "", entry.name,
                      Join(arguments, ", "));
  body += returns ? fmt::format("sharkcall_finish(&sharklab_result, {});\n", CElement(entry.result))
                  : fmt::format("sharkcall_finish(sharklab_0.place, {});\n",
                                CElement(entry.parameters[0].type));
  const std::string epilogue = AsEpilogue(body);
  return {.text = std::string(source) + epilogue,
          .epilogue = epilogue,
          .flags = {"-include",
                    FolderOf({{"sharklab_call.h", embedded::kCCaller}}) / "sharklab_call.h"}};
}

}  // namespace sharklab
