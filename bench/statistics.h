#pragma once

#include <vector>

namespace sharklab {

inline constexpr double kConfidence = 0.99;
// With fewer samples, even the least and the greatest do not bound the median at that confidence.
inline constexpr int kFewestRounds = 8;

struct Estimate {
  double median = 0;
  double low = 0;
  double high = 0;
};

double Median(std::vector<double> samples);

// The median, with the distribution-free interval that the sign test gives: two order statistics.
// Timing noise is one-sided and has outliers, which this does not mind.
Estimate EstimateMedian(std::vector<double> samples);

// How many times `b` must be scaled to match `a`, for samples that are not paired: the median of
// all their ratios, with the interval that the Mann-Whitney test gives.
Estimate EstimateRatio(const std::vector<double>& a, const std::vector<double>& b);

// a[i] / b[i] for each round i.
std::vector<double> PairedRatios(const std::vector<double>& a, const std::vector<double>& b);

}  // namespace sharklab
