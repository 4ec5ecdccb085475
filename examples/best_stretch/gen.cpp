// Usage: gen SEED [N]
#include <iostream>
#include <random>
#include <string>

int main(int argc, char** argv) {
  std::mt19937 random(std::stoi(argv[1]));
  const int n = argc > 2 ? std::stoi(argv[2]) : 10;
  // A new range for each input, so that some are all negative and some all positive.
  const int low = std::uniform_int_distribution(-100, 100)(random);
  std::uniform_int_distribution value(low, std::uniform_int_distribution(low, 100)(random));
  std::cout << n << '\n';
  for (int i = 1; i <= n; ++i) std::cout << value(random) << (i < n ? ' ' : '\n');
}
