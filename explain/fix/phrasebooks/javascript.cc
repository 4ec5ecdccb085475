#include "explain/embedded.h"
#include "explain/fix/phrasebooks/phrasebooks.h"

namespace sharklab::fix {

Phrasebook JavaScriptPhrasebook() {
  Phrasebook book{.grammar = &syntax::kJavaScriptGrammar,
                  .forms = {.equal = "===",
                            .unequal = "!==",
                            .marks = {"true"},
                            .least = "Math.min({0}, {1})",
                            .greatest = "Math.max({0}, {1})",
                            .absolute = "Math.abs({0})",
                            .whole_quotient = "Math.floor({0})",
                            .lengths = {"{0}.length", "{0}.size"},
                            .copy = "{0}.slice()",
                            .sorts = {"{0}.sort((p, q) => p - q)", "{0}.reverse()"},
                            .array_resets = {"{0}.fill(0)"},
                            .set_number = "{0} = 0",
                            .must_return = false},
                  .families = {{"=== !==", 1},
                               {"=== < <= > >=", 2},
                               {"floor trunc", 1},
                               {"some every", 1},
                               {"pop shift", 1},
                               {"push unshift", 1},
                               {"in of", 2},
                               {"length size", 3},
                               {"Int32Array Float64Array", 3}},
                  .phrases = {{"V == V || V", "{0} == {1} || {0} == {2}"},
                              {"V <= V < V", "{0} <= {1} && {1} < {2}", 2},
                              {"V <= V <= V", "{0} <= {1} && {1} <= {2}", 2},
                              {"if ( V = V )", "if ({0} === {1})", 1},
                              {"N in", "{0} of", 2},
                              {"N of", "{0} in", 2},
                              {"^ V . V $", "{0} = {0}.{1}"},
                              {"^ V $", "{0}()", 2},
                              {". sort ( )", ".sort((p, q) => p - q)", 2},
                              {". sort ( )", ".sort((p, q) => q - p)", 2},
                              {". split ( E )", ".split({0}).map(Number)", 2},
                              {". split ( E )", ".trim().split({0})"},
                              {". map ( parseInt )", ".map(Number)", 2},
                              {"V >> 1", "Math.floor({0} / 2)"},
                              {"V * V % V", "Number(BigInt({0}) * BigInt({1}) % BigInt({2}))"},
                              {"( V * V ) % V", "Number(BigInt({0}) * BigInt({1}) % BigInt({2}))"},
                              {". fill ( E )", ".fill().map(() => {0})"},
                              {"= V", "= Number({0})", 4},
                              {"log ( V )", "log({0}.join(' '))", 1, Symptom::kListPrinted},
                              {"log ( V )", "log({0}.join(''))", 1, Symptom::kListPrinted},
                              {"log ( V )", "log(String({0}))"},
                              {"log ( V )", "log({0}.toFixed(PLACES))", 1, Symptom::kPrecision},
                              {"toFixed ( V )", "toFixed(PLACES)", 1, Symptom::kPrecision},
                              {"+= E $", "+= {0} + '\\n'", 1, Symptom::kSpacing}},
                  .harness = {.text = embedded::kJavaScriptHarness,
                              .hook = "sharklabAt()",
                              .chosen = "sharklabChosen",
                              .fence = ";",
                              .sieve = embedded::kJavaScriptSieve,
                              .least_seconds = 0.3}};
  AddBraces(book);
  return book;
}

}  // namespace sharklab::fix
