// Fault: last nearest fish found by the BFS wins (down, right, left, up).
#include <iostream>
#include <vector>
using namespace std;
typedef pair<int, int> P;
const int DR[] = {1, 0, 0, -1}, DC[] = {0, 1, -1, 0};
int main() {
  int N;
  cin >> N;
  vector<vector<int>> sea(N, vector<int>(N));
  P shark;
  for (int r = 0; r < N; ++r)
    for (int c = 0; c < N; ++c) {
      cin >> sea[r][c];
      if (sea[r][c] == 9) shark = P(r, c);
    }
  sea[shark.first][shark.second] = 0;
  int level = 2, meals = 0, elapsed = 0;
  for (;;) {
    bool seen[20][20] = {};
    seen[shark.first][shark.second] = true;
    vector<P> cur(1, shark), prey;
    int steps = 0;
    while (!cur.empty() && prey.empty()) {
      vector<P> nxt;
      ++steps;
      for (P p : cur)
        for (int i = 0; i < 4; ++i) {
          int r = p.first + DR[i], c = p.second + DC[i];
          if (r < 0 || r >= N || c < 0 || c >= N || seen[r][c]) continue;
          if (sea[r][c] > level) continue;
          seen[r][c] = true;
          nxt.push_back(P(r, c));
          if (sea[r][c] && sea[r][c] < level) prey.push_back(P(r, c));
        }
      cur = nxt;
    }
    if (prey.empty()) break;
    shark = prey.back();
    elapsed += steps;
    ++meals;
    if (meals == level) {
      ++level;
      meals = 0;
    }
    sea[shark.first][shark.second] = 0;
  }
  cout << elapsed << endl;
}
