#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sharklab {

struct TextSteps {
  std::vector<std::string> inputs;
  bool all = true;  // false if there were too many to list
};

// Guesses at simpler inputs of an unknown format, boldest first: lines and tokens dropped, with any
// number that seems to count them lowered to match, and numbers moved toward 0. Many will not be
// legal. Each is shorter than `input`, or as long with a smaller number, so shrinking ends.
TextSteps SimplerTexts(std::string_view input);

}  // namespace sharklab
