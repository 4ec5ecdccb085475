#include "bench/statistics.h"

#include <algorithm>

#include <boost/math/distributions/binomial.hpp>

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

std::vector<double> PairedRatios(const std::vector<double>& a, const std::vector<double>& b) {
  std::vector<double> ratios(std::min(a.size(), b.size()));
  for (size_t round = 0; round < ratios.size(); ++round) ratios[round] = a[round] / b[round];
  return ratios;
}

}  // namespace sharklab
