// The length of the longest rising run in a list, as a function.
#include <algorithm>
#include <vector>

int solution(std::vector<int> numbers) {
  int best = 1;
  int run = 1;
  for (size_t i = 1; i < numbers.size(); ++i) {
    run = numbers[i] > numbers[i - 1] ? run + 1 : 1;
    best = std::max(best, run);
  }
  return best;
}
