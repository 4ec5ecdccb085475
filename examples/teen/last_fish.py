"""Wrong only when the shark can eat all sixteen fish: it stops before it scores the last."""
STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
Cell = tuple[int, int]


def best_total(before: dict[Cell, tuple[int, int]], shark: Cell) -> int:
    sea = dict(before)
    eaten, facing = sea.pop(shark)
    if not sea:
        return 0
    for number in sorted(fish for fish, _ in sea.values()):
        at = next(cell for cell in sea if sea[cell][0] == number)
        heading = sea.pop(at)[1]
        while True:
            to = at[0] + STEPS[heading][0], at[1] + STEPS[heading][1]
            if to != shark and 0 <= min(to) <= max(to) < 4:
                break
            heading = (heading + 1) % 8
        if to in sea:
            sea[at] = sea[to]
        sea[to] = number, heading
    down, right = STEPS[facing]
    ahead = [(shark[0] + down * far, shark[1] + right * far) for far in (1, 2, 3)]
    return eaten + max((best_total(sea, cell) for cell in ahead if cell in sea), default=0)


rows = [[int(word) for word in input().split()] for _ in range(4)]
start = {(r, c): (rows[r][2 * c], rows[r][2 * c + 1] - 1) for r in range(4) for c in range(4)}
print(best_total(start, (0, 0)))
