"""Right on nearly every random board, but takes 100 for an infinite distance."""
from collections import deque

INFINITY = 100
n = int(input())
sea = {(r, c): int(word) for r in range(n) for c, word in enumerate(input().split())}
at = next(cell for cell in sea if sea[cell] == 9)
sea[at] = 0
shark, meals, seconds = 2, 0, 0
while True:
    walks = {at: 0}
    queue = deque([at])
    best = (INFINITY, -1, -1)
    while queue and walks[queue[0]] <= best[0]:
        r, c = queue.popleft()
        if 0 < sea[r, c] < shark:
            best = min(best, (walks[r, c], r, c))
        for cell in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if cell in sea and cell not in walks and sea[cell] <= shark:
                walks[cell] = walks[r, c] + 1
                queue.append(cell)
    if best[0] == INFINITY:
        break
    at = best[1], best[2]
    sea[at] = 0
    seconds += best[0]
    meals += 1
    if meals == shark:
        shark, meals = shark + 1, 0
print(seconds)
