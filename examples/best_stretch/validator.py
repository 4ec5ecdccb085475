import sys

first, second = sys.stdin.read().splitlines()
numbers = [int(word) for word in second.split(" ")]
assert 1 <= int(first) == len(numbers) <= 100_000
assert all(-100 <= number <= 100 for number in numbers)
