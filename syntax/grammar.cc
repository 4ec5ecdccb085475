#include "syntax/grammar.h"

namespace sharklab::syntax {
namespace {

constexpr std::string_view kBraceKeywords =
    "if else for while do return break continue switch case default try catch finally throw new "
    "delete goto using typedef import package typeof await yield instanceof";
constexpr std::string_view kBraceSymbols =
    ">>>= >>> <<= >>= ... == != <= >= && || ++ -- += -= *= /= %= &= |= ^= << >> -> ::";

}  // namespace

const Grammar kCGrammar = {.directive = "#",
                           .keywords = kBraceKeywords,
                           .long_symbols = kBraceSymbols,
                           .computed_globals = false,
                           .constant_lengths = true};

const Grammar kCppGrammar = {.directive = "#",
                             .raw_string = "R\"(",
                             .keywords = kBraceKeywords,
                             .long_symbols = kBraceSymbols,
                             .type_arguments = true,
                             .constant_lengths = true};

const Grammar kJavaGrammar = {.keywords = kBraceKeywords,
                              .long_symbols = kBraceSymbols,
                              .triple_quotes = true,
                              .type_arguments = true,
                              .container_makers = "new"};

const Grammar kJavaScriptGrammar = {.keywords = kBraceKeywords,
                                    .long_symbols =
                                        ">>>= === !== >>> <<= >>= **= ... == != <= >= && || ++ -- "
                                        "+= -= *= /= %= &= |= ^= << >> => **",
                                    .patterns = true,
                                    .declaring_words = "let const var",
                                    .container_makers = "[ { new Array",
                                    .top_level_runs = true,
                                    .line_ends_statement = true};

const Grammar kPythonGrammar = {
    .line_comment = "#",
    .block_comment = "",
    .keywords =
        "if elif else for while return break continue try except finally raise import from def "
        "class and or not in is lambda del global nonlocal pass with as yield assert",
    .long_symbols = "<<= >>= //= **= ... == != <= >= += -= *= /= %= &= |= ^= << >> -> := // **",
    .triple_quotes = true,
    .blocks_by_indent = true,
    .container_makers = "[ { list set dict tuple sorted deque defaultdict Counter input str"};

}  // namespace sharklab::syntax
