// Fault: none (recursion on a copied state).
#include <algorithm>
#include <iostream>
using namespace std;
const int DR[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
const int DC[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1};
struct Sea {
  int num[4][4], dir[4][4];
};
bool outside(int r, int c) { return r < 0 || r > 3 || c < 0 || c > 3; }
void swim(Sea& s, int id, int sr, int sc) {
  for (int r = 0; r < 4; ++r)
    for (int c = 0; c < 4; ++c) {
      if (s.num[r][c] != id) continue;
      int& d = s.dir[r][c];
      for (int t = 0; t < 8; ++t) {
        int nr = r + DR[d], nc = c + DC[d];
        if (outside(nr, nc) || (nr == sr && nc == sc)) {
          d = d % 8 + 1;
          continue;
        }
        swap(s.num[r][c], s.num[nr][nc]);
        swap(s.dir[r][c], s.dir[nr][nc]);
        break;
      }
      return;
    }
}
int play(Sea s, int r, int c) {
  int meal = s.num[r][c], d = s.dir[r][c];
  s.num[r][c] = 0;
  for (int id = 1; id <= 16; ++id) swim(s, id, r, c);
  int best = 0;
  for (int nr = r + DR[d], nc = c + DC[d]; !outside(nr, nc); nr += DR[d], nc += DC[d]) {
    if (s.num[nr][nc]) best = max(best, play(s, nr, nc));
  }
  return meal + best;
}
int main() {
  Sea s;
  for (int r = 0; r < 4; ++r)
    for (int c = 0; c < 4; ++c) cin >> s.num[r][c] >> s.dir[r][c];
  cout << play(s, 0, 0) << '\n';
}
