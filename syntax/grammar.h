#pragma once

#include <string_view>

// Enough of a language's grammar to find its tokens, statements and variables. Each list of words
// is parted by spaces.
namespace sharklab::syntax {

struct Grammar {
  std::string_view line_comment = "//";
  std::string_view block_comment = "/*";  // empty if it has none, as are the next two
  std::string_view directive;
  std::string_view raw_string;
  std::string_view keywords;
  std::string_view long_symbols;
  bool triple_quotes = false;
  bool blocks_by_indent = false;
  bool patterns = false;        // a regular expression stands between slashes
  bool type_arguments = false;  // < and > may be brackets

  // Those that open a declaration. There are none where its type does that.
  std::string_view declaring_words;
  // After an =, these make something that has elements.
  std::string_view container_makers;
  bool top_level_runs = false;       // statements may stand outside functions
  bool line_ends_statement = false;  // a semicolon may be left out
  bool computed_globals = true;      // the first value of a global need not be a constant
  bool constant_lengths = false;     // the length of an array may have to be one

  bool declares_by_type() const { return declaring_words.empty(); }
};

extern const Grammar kCGrammar;
extern const Grammar kCppGrammar;
extern const Grammar kJavaGrammar;
extern const Grammar kJavaScriptGrammar;
extern const Grammar kPythonGrammar;

}  // namespace sharklab::syntax
