// Fault: the total is recorded only when one of the shark's three steps leaves the board.
#include <algorithm>
#include <iostream>
using namespace std;
const int kRow[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int kColumn[8] = {0, -1, -1, -1, 0, 1, 1, 1};
struct Tank {
  pair<int, int> fish[16];
};
int best;
int Ahead(int cell, int way, int steps) {
  int row = cell / 4 + steps * kRow[way], column = cell % 4 + steps * kColumn[way];
  return row < 0 || row > 3 || column < 0 || column > 3 ? -1 : row * 4 + column;
}
void Eat(Tank tank, int shark, int total) {
  auto [meal, facing] = tank.fish[shark];
  tank.fish[shark].first = 0;
  for (int number = 1; number <= 16; ++number) {
    int cell = 0;
    while (cell < 16 && tank.fish[cell].first != number) ++cell;
    if (cell == 16) continue;
    int& way = tank.fish[cell].second;
    int next;
    while ((next = Ahead(cell, way, 1)) < 0 || next == shark) way = (way + 1) % 8;
    swap(tank.fish[cell], tank.fish[next]);
  }
  for (int steps = 1; steps <= 3; ++steps) {
    int cell = Ahead(shark, facing, steps);
    if (cell < 0) best = max(best, total + meal);
    if (cell >= 0 && tank.fish[cell].first) Eat(tank, cell, total + meal);
  }
}
int main() {
  Tank tank;
  for (auto& [number, way] : tank.fish) cin >> number >> way, --way;
  Eat(tank, 0, 0);
  cout << best << '\n';
}
