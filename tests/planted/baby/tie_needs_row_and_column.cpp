// Fault: a tie is won only when both row and column are no greater.
#include <stdio.h>
#define INF 987654321
int n, g[20][20], qr[405], qc[405];
int vr[4] = {-1, 0, 1, 0}, vc[4] = {0, -1, 0, 1};
int main() {
  int r0 = 0, c0 = 0, w = 2, full = 0, sec = 0;
  scanf("%d", &n);
  for (int i = 0; i < n * n; i++) {
    scanf("%d", &g[i / n][i % n]);
    if (g[i / n][i % n] == 9) r0 = i / n, c0 = i % n;
  }
  g[r0][c0] = 0;
  while (1) {
    int len[20][20] = {}, head = 0, tail = 0;
    int md = INF, mr = -1, mc = -1;
    qr[tail] = r0, qc[tail++] = c0;
    len[r0][c0] = 1;
    while (head < tail) {
      int r = qr[head], c = qc[head++], t = len[r][c] - 1;
      if (g[r][c] >= 1 && g[r][c] < w) {
        if (t < md || (t == md && r <= mr && c <= mc)) md = t, mr = r, mc = c;
      }
      for (int k = 0; k < 4; k++) {
        int a = r + vr[k], b = c + vc[k];
        if (a >= 0 && a < n && b >= 0 && b < n && !len[a][b] && g[a][b] <= w) {
          len[a][b] = len[r][c] + 1;
          qr[tail] = a, qc[tail++] = b;
        }
      }
    }
    if (md == INF) break;
    sec += md;
    r0 = mr, c0 = mc;
    g[r0][c0] = 0;
    if (++full == w) w++, full = 0;
  }
  printf("%d\n", sec);
  return 0;
}
