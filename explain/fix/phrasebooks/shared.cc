// What several languages share, and the table of them all.
#include <map>

#include "explain/fix/phrasebooks/phrasebooks.h"

namespace sharklab::fix {
namespace {

Phrasebook WithWhatAllShare(Phrasebook book) {
  Extend(book.families, {{"< <=", 1},
                         {"> >=", 1},
                         {"< >", 1},
                         {"<= >=", 1},
                         {"== !=", 1},
                         {"+ -", 1},
                         {"+= -=", 1},
                         {"= +=", 2},
                         {"* /", 2},
                         {"/ %", 2},
                         {"+ *", 2},
                         {"< <= > >= == !=", 2},
                         {"<< >>", 2},
                         {"& | ^", 2},
                         {"+ - * / %", 3},
                         {"|= &= ^= =", 3},
                         {"+= -= *= /= %= =", 3},
                         {"min max", 1},
                         {"break continue", 1},
                         {"floor ceil round", 1}});
  Extend(book.phrases,
         {// The order of operations.
          {"V / V * V", "{0} * {2} / {1}"},
          {"V * V / V", "{0} / {2} * {1}"},
          // An index that has its step on the wrong side.
          {"[ V ] [ V O V ]", "[{0} {2} {3}][{1}]"},
          {"[ V O V ] [ V ]", "[{0}][{3} {1} {2}]"},
          // A statement that does nothing, or not what it seems to.
          {"^ V == E $", "{0} = {1}", 1},
          {"^ V O E $", "{0} {1}= {2}", 1},
          {"^ V = + E $", "{0} += {1}", 1},
          {"^ V = - E $", "{0} -= {1}", 2},
          {"^ V $", "return {0}"},
          {"^ if", "while", 4},
          {"^ while", "if", 4}});
  return book;
}

}  // namespace

void AddBraces(Phrasebook& book) {
  book.fill_outline = [](Outline& outline, const ProgramOptions& /*options*/) {
    syntax::OutlineBraces(outline);
  };
  Extend(book.families, {{"&& ||", 1}, {"true false", 1}, {"++ --", 1}});
  Extend(book.phrases, {{"( E ) % V", "({0} + {1}) % {1}", 2},
                        {"V % V", "({0} % {1} + {1}) % {1}"},
                        {"( V + V ) % V", "({0} % {2} + {1}) % {2}"}});
}

void AddWholeDivision(Phrasebook& book) {
  Extend(book.phrases, {{"V / V", "({0} + {1} - 1) / {1}"},
                        {"V / 2", "({0} + 1) / 2"},
                        {"V / V", "(double) {0} / {1}", 4},
                        {"float", "double", 2}});
}

const Phrasebook* PhrasebookOf(std::string_view language) {
  static const std::map<std::string_view, Phrasebook> kBooks = {
      {"c", WithWhatAllShare(CPhrasebook())},
      {"cpp", WithWhatAllShare(CppPhrasebook())},
      {"java", WithWhatAllShare(JavaPhrasebook())},
      {"javascript", WithWhatAllShare(JavaScriptPhrasebook())},
      {"mjs", WithWhatAllShare(JavaScriptPhrasebook())},
      {"python", WithWhatAllShare(PythonPhrasebook())},
      {"pypy", WithWhatAllShare(PythonPhrasebook())}};
  const auto found = kBooks.find(language);
  return found == kBooks.end() ? nullptr : &found->second;
}

Outline OutlineOf(std::string_view source, const Phrasebook& book, const ProgramOptions& options) {
  Outline outline(source, *book.grammar);
  book.fill_outline(outline, options);
  return outline;
}

}  // namespace sharklab::fix
