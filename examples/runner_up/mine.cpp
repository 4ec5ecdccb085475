#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int t;
  std::cin >> t;
  while (t--) {
    int n;
    std::cin >> n;
    std::vector<int> scores(n);
    for (int& score : scores) std::cin >> score;
    std::sort(scores.begin(), scores.end());
    std::cout << (n > 1 ? scores[n - 2] : -1) << '\n';
  }
}
