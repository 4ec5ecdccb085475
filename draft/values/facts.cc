#include "draft/values/facts.h"

#include <algorithm>

#include "base/text.h"

namespace sharklab::draft {
namespace {

std::string Tightest(const std::vector<End>& ends, bool is_upper) {
  const End* tightest = nullptr;
  std::vector<std::string> texts;
  for (const End& end : ends) {
    if (!end.constant) {
      if (std::ranges::count(texts, end.text) == 0) texts.push_back(end.text);
    } else if (tightest == nullptr || (*end.constant < *tightest->constant) == is_upper) {
      tightest = &end;
    }
  }
  if (tightest != nullptr) texts.push_back(tightest->text);
  return texts.size() == 1 ? texts[0] : (is_upper ? "min(" : "max(") + Join(texts, ", ") + ")";
}

}  // namespace

std::string LowText(const Ends& ends) { return Tightest(ends.lows, false); }
std::string HighText(const Ends& ends) { return Tightest(ends.highs, true); }

End EndOf(int64_t number) {
  constexpr size_t kFewestZerosForAPower = 5;
  const std::string digits = std::to_string(number);
  const size_t first = number < 0 ? 1 : 0;
  const size_t zeros = digits.size() - first - 1;
  const bool is_a_power =
      zeros >= kFewestZerosForAPower && digits.substr(first) == "1" + std::string(zeros, '0');
  return {is_a_power ? digits.substr(0, first) + "10^" + std::to_string(zeros) : digits, number};
}

bool CountsTests(const Table& table, const Column& column) {
  const std::vector<Part>& parts = table.layout->parts;
  return parts.size() == 2 && parts[0].items.size() == 1 && parts[1].count.Is(column.field) &&
         (parts[1].body.size() > 1 || IsNamed(column, "t q tc tt test tests"));
}

bool RepeatsTests(const Table& table, const Part& repeat) {
  const Count& count = repeat.count;
  if (count.is_printed()) return CountsTests(table, table.ColumnOf(count.field));
  return count.kind != Count::kFixed && &repeat == table.layout->parts.data();
}

bool IsNamed(const Column& column, std::string_view names) {
  const std::string name =
      Lowered(column.name.substr(0, column.name.find_last_not_of("0123456789") + 1));
  return std::ranges::count(Words(names), name) > 0;
}

}  // namespace sharklab::draft
