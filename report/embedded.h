#pragma once

#include <string_view>

// Files that travel inside the binary; report/CMakeLists.txt says which.
namespace sharklab::embedded {

extern const std::string_view kChartStyle;
extern const std::string_view kPageStyle;
extern const std::string_view kReplayPlayer;

}  // namespace sharklab::embedded
