#pragma once

#include <string>

#include "problems/new_folder.h"

// What `init` and `receive` have written.
namespace sharklab {

std::string InitText(const InitResult& result);
std::string InitJson(const InitResult& result);
std::string ReceivedText(const SentProblem& sent, const WrittenFiles& files);

}  // namespace sharklab
