#include "bench/statistics.h"

#include <algorithm>

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/normal.hpp>

namespace sharklab {

double Median(std::vector<double> samples) {
  if (samples.empty()) return 0;
  std::ranges::sort(samples);
  return (samples[(samples.size() - 1) / 2] + samples[samples.size() / 2]) / 2;
}

Estimate EstimateMedian(std::vector<double> samples) {
  if (samples.empty()) return {};
  std::ranges::sort(samples);
  const boost::math::binomial below_median(static_cast<double>(samples.size()), 0.5);
  size_t dropped = 0;  // from each end
  while (2 * cdf(below_median, static_cast<double>(dropped + 1)) <= 1 - kConfidence) ++dropped;
  return {Median(samples), samples[dropped], samples[samples.size() - 1 - dropped]};
}

Estimate EstimateRatio(const std::vector<double>& a, const std::vector<double>& b) {
  std::vector<double> ratios;
  for (const double over : a) {
    for (const double under : b) ratios.push_back(over / under);
  }
  if (ratios.empty()) return {};
  std::ranges::sort(ratios);
  const auto pairs = static_cast<double>(ratios.size());
  const boost::math::normal rank_sum(
      pairs / 2, std::sqrt(pairs * static_cast<double>(a.size() + b.size() + 1) / 12));
  const auto dropped =
      static_cast<size_t>(std::max(0.0, quantile(rank_sum, (1 - kConfidence) / 2) - 0.5));
  return {Median(ratios), ratios[dropped], ratios[ratios.size() - 1 - dropped]};
}

std::vector<double> PairedRatios(const std::vector<double>& a, const std::vector<double>& b) {
  std::vector<double> ratios(std::min(a.size(), b.size()));
  for (size_t round = 0; round < ratios.size(); ++round) ratios[round] = a[round] / b[round];
  return ratios;
}

}  // namespace sharklab
