"""A cell burns if it is within so many steps of one that burnt at the start."""
rows, columns, days = map(int, input().split())
fire = [input().split() for _ in range(rows)]
cells = [(r, c) for r in range(rows) for c in range(columns)]
starts = [(r, c) for r, c in cells if fire[r][c] == "1"]
print(sum(any(abs(r - y) + abs(c - x) <= days for y, x in starts) for r, c in cells))
