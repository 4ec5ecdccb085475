#include "problems/checkers/value_checker.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/json_values.h"
#include "base/text.h"

namespace sharklab {
namespace {

using nlohmann::json;

struct ReturnedValue {
  json value;
  bool may_be_longer = false;  // its lists may go on past what was meant
};

std::optional<ReturnedValue> ReturnedValueIn(std::string_view text) {
  constexpr std::string_view kGoesOn = " ...";
  text = Trim(text);
  const bool may_be_longer = text.ends_with(kGoesOn);
  const std::optional<std::vector<std::string>> values =
      JsonValuesIn(text.substr(0, text.size() - (may_be_longer ? kGoesOn.size() : 0)));
  if (!values || values->size() != 1) return std::nullopt;
  return ReturnedValue{json::parse((*values)[0]), may_be_longer};
}

void CutToLengthsOf(const json& model, json& value) {
  if (!model.is_array() || !value.is_array()) return;
  while (value.size() > model.size()) value.erase(value.size() - 1);
  for (size_t index = 0; index < value.size(); ++index) CutToLengthsOf(model[index], value[index]);
}

void SortLists(json& value, bool itself_too = true) {
  if (!value.is_array()) return;
  for (json& inner : value) SortLists(inner);
  if (itself_too) std::ranges::sort(value.get_ref<json::array_t&>());
}

struct ValueDifference {
  std::string place;  // such as [2][0]
  std::string what;
};

std::optional<ValueDifference> DifferenceOfValues(const json& expected, const json& actual,
                                                  double tolerance) {
  constexpr size_t kShownBytes = 40;
  if (expected.is_array() && actual.is_array()) {
    if (expected.size() != actual.size())
      return ValueDifference{"", fmt::format("expected a list of {}, got one of {}",
                                             Counted(expected.size(), "item"), actual.size())};
    for (size_t index = 0; index < expected.size(); ++index) {
      if (const auto inner = DifferenceOfValues(expected[index], actual[index], tolerance))
        return ValueDifference{fmt::format("[{}]{}", index, inner->place), inner->what};
    }
    return std::nullopt;
  }
  const bool are_decimals = expected.is_number() && actual.is_number() &&
                            (expected.is_number_float() || actual.is_number_float());
  const auto is_near = [&](double one, double other) {
    return std::abs(one - other) <= tolerance * std::max(1.0, std::abs(one));
  };
  if (are_decimals ? is_near(expected, actual) : expected.dump() == actual.dump())
    return std::nullopt;
  return ValueDifference{"",
                         fmt::format("expected {}, got {}", Printable(expected.dump(), kShownBytes),
                                     Printable(actual.dump(), kShownBytes))};
}

}  // namespace

std::optional<Mismatch> ValueChecker::Check(int /*worker*/, const Case& given,
                                            std::string_view output) {
  if (Trim(given.answer) == Trim(output)) return std::nullopt;
  std::optional<ReturnedValue> expected = ReturnedValueIn(given.answer);
  std::optional<ReturnedValue> actual = ReturnedValueIn(output);
  if (!expected)
    throw HelperFault("the answer to " + given.input.Describe() +
                      " is not one JSON value: " + Quoted(Trim(given.answer), 60));
  if (!actual) return Mismatch{"what it returned is not a JSON value"};
  if (actual->may_be_longer) CutToLengthsOf(expected->value, actual->value);
  if (expected->may_be_longer) CutToLengthsOf(actual->value, expected->value);
  const auto difference = DifferenceOfValues(expected->value, actual->value, tolerance_);
  if (!difference) return std::nullopt;
  SortLists(expected->value, order_ != ListOrder::kAnyInside);
  SortLists(actual->value, order_ != ListOrder::kAnyInside);
  const bool differs_in_order = !DifferenceOfValues(expected->value, actual->value, tolerance_);
  if (order_ != ListOrder::kCounts)
    return differs_in_order ? std::nullopt
                            : std::optional(Mismatch{"they differ in more than their order"});
  if (differs_in_order)
    return Mismatch{"only the order differs; if any order is right, pass --any-order"};
  return Mismatch{(difference->place.empty() ? "" : "at " + difference->place + ": ") +
                  difference->what};
}

}  // namespace sharklab
