#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a solution that is a function takes and returns, as far as its text says.
namespace sharklab::syntax {

struct ValueType {
  enum Kind {
    kUnstated,  // so the examples must tell
    kNothing,
    kInteger,
    kDecimal,
    kTruth,
    kCharacter,
    kText,
    kListNode,
    kTreeNode,
    kUnsupported
  };

  Kind kind = kUnstated;
  int depth = 0;  // of the lists round it
  std::string written;

  bool is_a_node() const { return kind == kListNode || kind == kTreeNode; }
};

struct Parameter {
  std::string name;
  ValueType type;
};

struct Function {
  std::string name;
  std::vector<Parameter> parameters;
  ValueType result;
};

struct Signature {
  std::string class_name;         // empty if the function stands alone
  Function entry;                 // of a class that is driven by a list of calls, its constructor
  std::vector<Function> methods;  // that those calls may name

  bool is_driven() const { return !methods.empty(); }
};

// The functions and classes at the top of a file that has no main and reads no input.
struct Definitions {
  struct Defined {
    Function function;
    bool is_public = true;
    std::vector<std::string> mentions;  // the names in its body
  };
  struct Class {
    std::string name;
    std::optional<Function> constructor;
    std::vector<Defined> methods;
    std::vector<std::string> mentions;
  };

  std::vector<Defined> functions;
  std::vector<Class> classes;
  bool any_function_serves = false;          // and not only one that is named `solution`
  std::vector<std::string> used_at_the_top;  // names that the file itself calls as it runs
};

// Each gives none for a whole program, and throws an Error if the source is too long to be read.
Definitions DefinitionsInC(std::string_view source);
Definitions DefinitionsInCpp(std::string_view source);
Definitions DefinitionsInJava(std::string_view source);
Definitions DefinitionsInJavaScript(std::string_view source);
Definitions DefinitionsInPython(std::string_view source);

// All that may be the solution. `wanted` is taken if there is a function or a class of that name.
std::vector<Signature> EntriesAmong(const Definitions& definitions, std::string_view wanted);

// By the words and signs of a type in any of those languages, such as `vector<int>&` or
// `List[str]`.
ValueType ValueTypeOf(std::string_view written);

}  // namespace sharklab::syntax
