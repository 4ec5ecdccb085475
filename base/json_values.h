#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sharklab {

// The values of a call as people paste them: on lines of their own, as `nums = [2, 7], k = 9`, or
// as the cells of a table. Each comes back as JSON with no spaces, though it may have had Python's
// quotes and words. Empty if the text holds anything else, or is nested more than 64 deep.
std::optional<std::vector<std::string>> JsonValuesIn(std::string_view text);

// The same values, each on a line; or the text itself if it is not made of values.
std::string AsJsonLines(std::string text);

}  // namespace sharklab
