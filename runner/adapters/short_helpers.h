#pragma once

#include <string>
#include <string_view>

namespace sharklab {

// A Python file that defines check() or interact(), and never calls it, with a main that does.
// Empty for any other.
std::string WithHelperMain(std::string_view source);

}  // namespace sharklab
