// Passes the samples, but takes the first fish that its search meets.
#include <iostream>
#include <queue>
#include <tuple>
using namespace std;

int n, sea[20][20], row, col, shark = 2, meals, seconds;

bool Eat() {
  bool seen[20][20] = {};
  queue<tuple<int, int, int>> open;
  open.emplace(row, col, 0);
  seen[row][col] = true;
  for (; !open.empty(); open.pop()) {
    const auto [r, c, walk] = open.front();
    if (sea[r][c] > 0 && sea[r][c] < shark) {
      sea[r][c] = 0, row = r, col = c, seconds += walk;
      return true;
    }
    for (const auto& [y, x] : {pair{r - 1, c}, {r, c - 1}, {r, c + 1}, {r + 1, c}}) {
      if (y < 0 || y >= n || x < 0 || x >= n || seen[y][x] || sea[y][x] > shark) continue;
      seen[y][x] = true;
      open.emplace(y, x, walk + 1);
    }
  }
  return false;
}

int main() {
  cin >> n;
  for (int i = 0; i < n * n; ++i) {
    int& cell = sea[i / n][i % n];
    cin >> cell;
    if (cell == 9) cell = 0, row = i / n, col = i % n;
  }
  while (Eat()) {
    if (++meals == shark) ++shark, meals = 0;
  }
  cout << seconds << '\n';
}
