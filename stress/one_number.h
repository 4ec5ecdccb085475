#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sharklab {

// CaseSource::Objection for a problem whose answer is one number.
std::optional<std::string> ObjectionToNumber(std::string_view expected, std::string_view output);

}  // namespace sharklab
