# A correct solution.
import sys


def nearest_prey(sea: list[list[int]], row: int, col: int, size: int) -> tuple[int, int, int]:
    seen = {(row, col)}
    level = [(row, col)]
    walk = 0
    while level:
        prey = [(r, c) for r, c in level if 0 < sea[r][c] < size]
        if prey:
            return (walk, *min(prey))
        following = []
        for r, c in level:
            for y, x in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
                if 0 <= y < n and 0 <= x < n and (y, x) not in seen and sea[y][x] <= size:
                    seen.add((y, x))
                    following.append((y, x))
        level = following
        walk += 1
    return 0, row, col


n, *cells = map(int, sys.stdin.read().split())
row, col = divmod(cells.index(9), n)
sea = [cells[i:i + n] for i in range(0, n * n, n)]
size, meals, seconds = 2, 0, 0
while True:
    sea[row][col] = 0
    walk, row, col = nearest_prey(sea, row, col, size)
    if walk == 0:
        break
    seconds += walk
    meals += 1
    if meals == size:
        size, meals = size + 1, 0
print(seconds)
