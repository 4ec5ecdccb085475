#include "explain/embedded.h"
#include "explain/fix/cures.h"
#include "explain/fix/phrasebooks/phrasebooks.h"

namespace sharklab::fix {

Phrasebook JavaPhrasebook() {
  Phrasebook book{
      .grammar = &syntax::kJavaGrammar,
      .forms = {.least = "Math.min({0}, {1})",
                .greatest = "Math.max({0}, {1})",
                .absolute = "Math.abs({0})",
                .widened = "(long) {0}",
                .wide_suffix = "L",
                .lengths = {"{0}.length", "{0}.size()", "{0}.length()"},
                .copy = "{0}.clone()",
                .sorts = {"java.util.Arrays.sort({0})", "java.util.Collections.sort({0})",
                          "java.util.Collections.reverse({0})"},
                .array_resets = {"java.util.Arrays.fill({0}, 0)"}},
      .prefixes = {{"import java.util.*", "java.util."}},
      .families = {{"pollFirst pollLast", 1},
                   {"peekFirst peekLast", 1},
                   {"addFirst addLast", 1},
                   {"offerFirst offerLast", 1},
                   {"MAX_VALUE MIN_VALUE", 1},
                   {"indexOf lastIndexOf", 2},
                   {"nextInt nextLong", 3},
                   {"add push", 3},
                   {"poll pop pollLast", 3}},
      .phrases = {{"( long ) ( V * V )", "(long) {0} * {1}", 2},
                  {"( int ) V", "(long) {0}", 2},
                  {"( int ) V", "(int) Math.round({0})", 4},
                  {"V == V", "{0}.equals({1})"},
                  {"V != V", "!{0}.equals({1})"},
                  {"^ V . V $", "{0} = {0}.{1}"},
                  {". remove ( V )", ".remove(Integer.valueOf({0}))"},
                  {". charAt ( E )", ".charAt({0}) - '0'", 4},
                  {"-> V - V", "-> Long.compare({0}, {1})"},
                  {"System . err", "System.out", 2},
                  {"print (", "println(", 1, Symptom::kSpacing},
                  {"println (", "print(", 1, Symptom::kSpacing},
                  {"print ( E )", "print({0} + \" \")", 1, Symptom::kSpacing},
                  {"println ( V )", "println((long) {0})", 1, Symptom::kFraction},
                  {"println ( E )", "println((long) ({0}))", 2, Symptom::kFraction},
                  {"print ( E )", "print((long) ({0}))", 2, Symptom::kFraction},
                  {"println ( E )", "printf(\"%.PLACESf%n\", {0})", 1, Symptom::kPrecision}},
      .widenings = {{"int", "long"},
                    {"short", "long"},
                    {"Integer", "Long"},
                    {"nextInt", "nextLong"},
                    {"parseInt", "parseLong"},
                    {"mapToInt", "mapToLong"}},
      .harness = {.selection = Selection::kInput,
                  .text = embedded::kJavaHarness,
                  .comes_last = true,
                  .hook = "SharklabHarness.at()",
                  .chosen = "SharklabHarness.chosen",
                  .discard = "SharklabHarness.discard",
                  .cast_types = "int long char short byte float double",
                  .null = "null",
                  // A method may have only 64 KB of code.
                  .batch = 700,
                  // A new JVM takes this long over its first case.
                  .least_seconds = 0.5},
      .add_cures = AddJavaCures};
  AddBraces(book);
  AddWholeDivision(book);
  return book;
}

}  // namespace sharklab::fix
