#pragma once

#include <cstddef>
#include <functional>

namespace sharklab {

// Nanoseconds per call of step(0) to step(count - 1), measured by Google Benchmark.
double TimeWithGoogleBenchmark(size_t count, const std::function<int(size_t)>& step);

}  // namespace sharklab
