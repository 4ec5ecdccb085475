// C and C++.
#include "explain/embedded.h"
#include "explain/fix/cures.h"
#include "explain/fix/phrasebooks/phrasebooks.h"

namespace sharklab::fix {

Phrasebook CPhrasebook() {
  Phrasebook book{
      .grammar = &syntax::kCGrammar,
      .forms = {.yes = "1",
                .no = "0",
                .marks = {"1"},
                .least = "({0} < {1} ? {0} : {1})",
                .greatest = "({0} > {1} ? {0} : {1})",
                .widened = "1LL * {0}",
                .wide_suffix = "LL",
                .wide_format = "%lld",
                .array_resets = {"memset({0}, 0, sizeof({0}))", "memset({0}, -1, sizeof({0}))"},
                .set_number = "{0} = 0",
                .set_array = "{0} = {{0}}"},
      .families = {{"INT_MAX INT_MIN", 1}},
      .phrases = {{"V == V || V", "{0} == {1} || {0} == {2}"},
                  {"V <= V < V", "{0} <= {1} && {1} < {2}", 2},
                  {"V <= V <= V", "{0} <= {1} && {1} <= {2}", 2},
                  {"if ( V = V )", "if ({0} == {1})", 1},
                  {"( long long ) ( V * V )", "(long long) {0} * {1}", 2},
                  {"abs (", "llabs(", 2, Symptom::kOverflow},
                  {"pow ( E )", "(long long) pow({0})", 1, Symptom::kFraction}},
      .widenings = {{"int", "long long"},
                    {"short", "long long"},
                    {"INT_MAX", "LLONG_MAX"},
                    {"INT_MIN", "LLONG_MIN"},
                    {"atoi", "atoll"}},
      .harness = {.text = embedded::kNativeHarness}};
  AddBraces(book);
  AddWholeDivision(book);
  return book;
}

Phrasebook CppPhrasebook() {
  Phrasebook book = CPhrasebook();
  book.grammar = &syntax::kCppGrammar;
  book.add_cures = AddCppCures;
  book.prefixes = {{"using namespace std", "std::"}};
  book.widenings.emplace_back("stoi", "stoll");
  Forms& forms = book.forms;
  forms.yes = "true";
  forms.no = "false";
  forms.marks = {"true"};
  // With the type named, the two need not have the same.
  forms.least = "std::min<long long>({0}, {1})";
  forms.greatest = "std::max<long long>({0}, {1})";
  forms.absolute = "std::abs({0})";
  forms.lengths = {"(int){0}.size()"};
  forms.sorts = {"std::sort({0}.begin(), {0}.end())"};
  Extend(book.families, {{"first second", 1},
                         {"lower_bound upper_bound", 1},
                         {"front back", 1},
                         {"push_back push_front", 1},
                         {"pop_back pop_front", 1},
                         {"min_element max_element", 1},
                         {"greater less", 2},
                         {"begin rbegin", 3},
                         {"cerr cout", 2}});
  Extend(book.phrases,
         {{"V . erase ( V )", "{0}.erase({0}.find({1}))"},
          {"V . size ( ) - V", "(int){0}.size() - {1}"},
          {"priority_queue T", "priority_queue<{0}, std::vector<{0}>, std::greater<>>", 2},
          // A copy is changed, or made on each call, where the original was meant.
          {"auto N :", "auto& {0} :"},
          {"T N ,", "<{0}>& {1},"},
          {"T N )", "<{0}>& {1})"},
          {"string N ,", "string& {0},"},
          {"string N )", "string& {0})"},
          {"cout << E $", "cout << {0} << '\\n'", 1, Symptom::kSpacing},
          {"cout << E $", "cout << {0} << ' '", 1, Symptom::kSpacing},
          {"cout <<", "cout << std::fixed << std::setprecision(PLACES) <<", 1, Symptom::kPrecision},
          {"cout << E $", "cout.precision(PLACES), std::cout << std::fixed << {0}", 2,
           Symptom::kPrecision},
          {"setprecision ( V )", "setprecision(PLACES)", 1, Symptom::kPrecision},
          {"<< V", "<< (long long) {0}", 1, Symptom::kFraction}});
  return book;
}

}  // namespace sharklab::fix
