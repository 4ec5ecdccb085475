#include "bench/growth.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sharklab {
namespace {

std::optional<double> Exponent(const std::vector<int>& sizes, const Growth& growth) {
  std::vector<double> xs;
  std::vector<double> ys;
  // Fixed costs hide the growth at small sizes.
  for (size_t i = (sizes.size() - 1) / 2; i < sizes.size(); ++i) {
    if (growth.by_size[i]->samples_ns.empty() || sizes[i] == 0) continue;
    xs.push_back(std::log(sizes[i]));
    ys.push_back(std::log(growth.by_size[i]->time_ns.median));
  }
  if (xs.size() < 2) return std::nullopt;
  const double mean = std::reduce(xs.begin(), xs.end()) / static_cast<double>(xs.size());
  for (double& x : xs) x -= mean;
  return std::inner_product(xs.begin(), xs.end(), ys.begin(), 0.0) /
         std::inner_product(xs.begin(), xs.end(), xs.begin(), 0.0);
}

}  // namespace

std::vector<Sweep> SweepsOf(const BenchResult& result) {
  std::vector<Sweep> sweeps;
  const std::vector<WorkloadResult>& all = result.workloads;
  for (auto first = all.begin(); result.sweep && first != all.end();) {
    const auto end = std::find_if(
        first, all.end(), [&](const WorkloadResult& other) { return other.name != first->name; });
    Sweep& sweep = sweeps.emplace_back(Sweep{first->name});
    for (const EntryResult& entry : (end - 1)->entries) sweep.entries.push_back({entry.name});
    for (; first != end; ++first) {
      sweep.sizes.push_back(first->size);
      for (Growth& growth : sweep.entries) {
        growth.by_size.push_back(
            &*std::ranges::find(first->entries, growth.name, &EntryResult::name));
      }
    }
    for (Growth& growth : sweep.entries) growth.exponent = Exponent(sweep.sizes, growth);
  }
  return sweeps;
}

}  // namespace sharklab
