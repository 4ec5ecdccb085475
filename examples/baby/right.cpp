// A right solution: it searches a level at a time, and sorts each level.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  int n = 0;
  if (std::scanf("%d", &n) != 1) return 1;
  const int width = n + 1;  // a column of walls parts the rows
  std::vector<int> sea(width * (n + 2), 99);
  for (int i = 0; i < n * n; ++i) {
    if (std::scanf("%d", &sea[(i / n + 1) * width + i % n]) != 1) return 1;
  }
  std::vector<int> level = {static_cast<int>(std::find(sea.begin(), sea.end(), 9) - sea.begin())};
  sea[level[0]] = 0;
  std::vector<int> searched(sea.size(), -1);
  int seconds = 0;
  for (int shark = 2, meals = 0, search = 0, walk = 0; !level.empty();) {
    std::sort(level.begin(), level.end());
    const auto prey = std::find_if(level.begin(), level.end(),
                                   [&](int at) { return sea[at] > 0 && sea[at] < shark; });
    if (prey != level.end()) {
      level = {*prey};
      sea[level[0]] = 0;
      seconds += walk, walk = 0, ++search;
      if (++meals == shark) ++shark, meals = 0;
    }
    std::vector<int> next;
    for (const int at : level) {
      for (const int to : {at - width, at - 1, at + 1, at + width}) {
        if (searched[to] == search || sea[to] > shark) continue;
        searched[to] = search;
        next.push_back(to);
      }
    }
    level = next;
    ++walk;
  }
  std::printf("%d\n", seconds);
}
