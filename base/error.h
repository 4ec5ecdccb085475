#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

namespace sharklab {

// Wrong usage, bad input or the tool's own failure. Caught once, in main, which exits with 2.
// A fault of the thing under test is a value, never an Error.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// `what`, followed by the system's words for the current errno.
inline Error SystemError(const std::string& what) {
  return Error{what + ": " + std::generic_category().message(errno)};
}

}  // namespace sharklab
