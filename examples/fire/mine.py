"""Each day, every cell that touches a burning one catches fire. How many burn in the end?"""
rows, columns, days = map(int, input().split())
fire = [list(map(int, input().split())) for _ in range(rows)]
for day in range(days):
    for r in range(rows):
        for c in range(columns):
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= y < rows and 0 <= x < columns and fire[y][x]:
                    fire[r][c] = 1
print(sum(sum(row) for row in fire))
