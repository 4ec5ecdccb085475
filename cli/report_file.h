#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "cli/arguments.h"

namespace sharklab {

// The FILE of a flag such as --html. It is checked before the work starts, so that no result is
// lost to a bad path. It replaces an earlier report of its kind, but no other file.
class ReportFile {
 public:
  // Every report of this kind has `mark` near its start.
  ReportFile(const Arguments& arguments, const std::string& flag, std::string_view mark);

  bool wanted() const { return path_.has_value(); }

  // Does nothing unless the flag was given.
  void Write(const std::function<std::string()>& content) const;

 private:
  std::optional<std::string> path_;
};

}  // namespace sharklab
