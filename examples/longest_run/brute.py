def solution(nums: list[int]) -> int:
    return max(end - start
               for end in range(1, len(nums) + 1) for start in range(end)
               if nums[start:end] == sorted(set(nums[start:end])))
