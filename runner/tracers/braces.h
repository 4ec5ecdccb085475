#pragma once

#include <string>
#include <string_view>

// Each returns the program as its tracer: after every statement it tells its runtime of the
// variables that the statement may have changed. Lines keep their numbers. Throws an Error if the
// program is too long.
namespace sharklab {

std::string TracedC(std::string_view source);
std::string TracedCpp(std::string_view source);
std::string TracedJava(std::string_view source);
std::string TracedJavaScript(std::string_view source);

}  // namespace sharklab
