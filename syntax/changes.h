#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sharklab::syntax {

// Bytes of a source, and what takes their place.
struct Change {
  size_t begin = 0;
  size_t end = 0;
  std::string text;
};

// Those at one place keep their order.
std::vector<Change> InOrder(std::vector<Change> changes);
std::string Applied(std::string_view source, std::vector<Change> changes);

// The changes to `source` that do what `first` does, and then what `second` does to the result.
std::vector<Change> Composed(std::string_view source, const std::vector<Change>& first,
                             const std::vector<Change>& second);

}  // namespace sharklab::syntax
