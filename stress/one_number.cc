#include "stress/one_number.h"

#include <algorithm>
#include <cctype>

#include "base/text.h"

namespace sharklab {

std::optional<std::string> ObjectionToNumber(std::string_view expected, std::string_view output) {
  output = Trim(output);
  expected = Trim(expected);
  if (output == expected) return std::nullopt;
  if (output.empty()) return "nothing was printed";

  // A dump of the board holds many numbers by chance; only these places suggest an answer.
  std::string numbers(output);
  for (char& c : numbers) {
    if (std::isdigit(static_cast<unsigned char>(c)) == 0 && c != '-') c = ' ';
  }
  std::vector<std::string_view> places = Words(numbers);
  if (places.size() > 2) places = {places.front(), places.back()};
  for (const std::string_view line : Lines(output)) places.push_back(Trim(line));
  const bool one_number = output.find_first_not_of("0123456789.") == std::string_view::npos;
  if (one_number || std::ranges::count(places, expected) == 0) return "";
  return "the right answer is there, but among other text: print the number alone";
}

}  // namespace sharklab
