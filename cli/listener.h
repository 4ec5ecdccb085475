#pragma once

#include <functional>
#include <string>
#include <vector>

namespace sharklab {

// The calls come one at a time.
struct Listener {
  std::vector<int> ports;  // the first that is free is taken; 0 is any
  size_t most_bytes = 0;
  std::function<void(int port)> on_listening;
  std::function<void(const std::string& body)> on_body;  // an Error from it is a refusal
  std::function<void(const std::string& why)> on_refusal;
};

// Takes the JSON that a browser's extension or a program posts to the loopback address, until an
// interrupt. What a web page sends is refused.
void Listen(const Listener& listener);

}  // namespace sharklab
