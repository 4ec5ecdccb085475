// Fault: loops while any smaller fish exists, so walled-off prey hangs it.
#include <cstdio>
#include <queue>
using namespace std;
struct Node {
  int t, y, x;
  bool operator<(const Node& o) const {
    if (t != o.t) return t > o.t;
    if (y != o.y) return y > o.y;
    return x > o.x;
  }
};
int N, MAP[22][22], body = 2, cnt;
int my[] = {0, 0, 1, -1}, mx[] = {1, -1, 0, 0};
Node me;
bool hunt() {
  bool vis[22][22] = {};
  priority_queue<Node> pq;
  pq.push(me);
  vis[me.y][me.x] = true;
  while (pq.size()) {
    Node u = pq.top();
    pq.pop();
    int f = MAP[u.y][u.x];
    if (f != 0 && f < body) {
      MAP[u.y][u.x] = 0;
      me = u;
      cnt++;
      if (cnt == body) {
        body++;
        cnt = 0;
      }
      return true;
    }
    for (int i = 0; i < 4; i++) {
      int y = u.y + my[i], x = u.x + mx[i];
      if (y < 1 || x < 1 || y > N || x > N) continue;
      if (vis[y][x] || MAP[y][x] > body) continue;
      vis[y][x] = true;
      pq.push({u.t + 1, y, x});
    }
  }
  return false;
}
bool preyLeft() {
  for (int i = 1; i <= N; i++)
    for (int j = 1; j <= N; j++)
      if (MAP[i][j] && MAP[i][j] < body) return true;
  return false;
}
int main() {
  scanf("%d", &N);
  for (int i = 1; i <= N; i++)
    for (int j = 1; j <= N; j++) {
      scanf("%d", &MAP[i][j]);
      if (MAP[i][j] == 9) {
        me = {0, i, j};
        MAP[i][j] = 0;
      }
    }
  while (preyLeft()) hunt();
  printf("%d", me.t);
}
