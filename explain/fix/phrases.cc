#include "explain/fix/phrases.h"

#include <array>

namespace sharklab::fix {

std::span<const Phrase> KnownPhrases() {
  constexpr std::string_view kBraces = "c cpp java javascript";
  constexpr std::string_view kTyped = "c cpp java";
  static constexpr auto kPhrases = std::to_array<Phrase>({
      // The order of operations, rounding and remainders.
      {"", "V / V * V", "{0} * {2} / {1}"},
      {"", "V * V / V", "{0} / {2} * {1}"},
      {kTyped, "V / V", "({0} + {1} - 1) / {1}"},
      {kTyped, "V / 2", "({0} + 1) / 2"},
      {kTyped, "V / V", "(double) {0} / {1}", 4},
      {"python", "V // V", "({0} + {1} - 1) // {1}"},
      {kBraces, "( E ) % V", "({0} + {1}) % {1}", 2},
      {kBraces, "V % V", "({0} % {1} + {1}) % {1}"},
      {kBraces, "( V + V ) % V", "({0} % {2} + {1}) % {2}"},
      {"c cpp javascript", "V == V || V", "{0} == {1} || {0} == {2}"},
      {"c cpp javascript", "V <= V < V", "{0} <= {1} && {1} < {2}", 2},
      {"c cpp javascript", "V <= V <= V", "{0} <= {1} && {1} <= {2}", 2},
      {"python", "V == V or V", "{0} == {1} or {0} == {2}"},
      // An index that has its step on the wrong side.
      {"", "[ V ] [ V O V ]", "[{0} {2} {3}][{1}]"},
      {"", "[ V O V ] [ V ]", "[{0}][{3} {1} {2}]"},
      // A result that is thrown away.
      {"python javascript java", "^ V . V $", "{0} = {0}.{1}"},
      {"python", "^ sorted ( V E ) $", "{0} = sorted({0}{1})", 2},
      {"python javascript", "^ V $", "return {0}"},

      {"c cpp", "( long long ) ( V * V )", "(long long) {0} * {1}", 2},
      {"cpp", "V . erase ( V )", "{0}.erase({0}.find({1}))"},
      {"cpp", "V . size ( ) - V", "(int){0}.size() - {1}"},

      {"java", "( long ) ( V * V )", "(long) {0} * {1}", 2},
      {"java", "V == V", "{0}.equals({1})"},
      {"java", "V != V", "!{0}.equals({1})"},
      {"java", ". add (", ".push("},
      {"java", ". push (", ".add("},
      {"java", ". poll (", ".pollLast("},
      {"java", ". pop (", ".pollLast("},
      {"java", ". remove ( V )", ".remove(Integer.valueOf({0}))"},
      {"java", ". charAt ( E )", ".charAt({0}) - '0'", 4},
      {"java", "-> V - V", "-> Long.compare({0}, {1})"},

      {"javascript", ". split ( E )", ".split({0}).map(Number)", 2},
      {"javascript", ". split ( E )", ".trim().split({0})"},
      {"javascript", ". map ( parseInt )", ".map(Number)", 2},
      {"javascript", ". length", ".size"},
      {"javascript", ". size", ".length"},
      {"javascript", "V >> 1", "Math.floor({0} / 2)"},
      {"javascript", "V * V % V", "Number(BigInt({0}) * BigInt({1}) % BigInt({2}))"},
      {"javascript", "( V * V ) % V", "Number(BigInt({0}) * BigInt({1}) % BigInt({2}))"},
      {"javascript", ". fill ( E )", ".fill().map(() => {0})"},
      {"javascript", "= V", "= Number({0})", 4},
      {"javascript", "Int32Array", "Float64Array"},

      {"python", "readline ( )", "readline().strip()", 2},
      {"python", "input ( )", "input().strip()"},
      {"python", "V . split ( )", "list(map(int, {0}.split()))"},
      {"python", "map ( E )", "list(map({0}))"},
      {"python", "int ( V / V )", "{0} // {1}", 2},
      {"python", "[ E ] * V", "[{0} for _ in range({1})]"},
      {"python", ". pop ( )", ".pop(0)", 2},
      {"python", ". pop ( 0 )", ".pop()", 2},
      {"python", "V [ : ]", "[row[:] for row in {0}]"},
      {"python", "V . copy ( )", "[row[:] for row in {0}]"},
      {"python", "max ( V )", "max({0}, key={0}.get)"},
      {"python", "min ( V )", "min({0}, key={0}.get)"},
      {"python", "^ V [ V ] = 1 $", "{0}[{1}] = {0}.get({1}, 0) + 1"},
      {"python", "V is V", "{0} == {1}"},
  });
  return kPhrases;
}

}  // namespace sharklab::fix
