#pragma once

#include <array>

#include "boards/solver.h"
#include "boards/teen/board.h"

namespace sharklab::teen {

// Each opens its own file with its idea and cost. stress/solvers_test.cc diffs all against naive.
int SolveByCopyDfs(const Board& board);
int SolveByUndoDfs(const Board& board);
int SolveByPrunedDfs(const Board& board);
int SolveByLaneDfs(const Board& board);
void SolveAllByLevelLanes(std::span<const Board> boards, std::span<int> answers);

// The first is the default.
inline constexpr auto kSolvers = std::to_array<Solver<Board>>({
    {"copy-dfs", "DFS that copies a small flat state on each recursion", SolveByCopyDfs},
    {"undo-dfs", "DFS on one state, undoing each move on the way back", SolveByUndoDfs},
    {"pruned-dfs", "DFS that cuts off dead ends before the fish move", SolveByPrunedDfs},
    {"lane-dfs", "pruned DFS with a vector lane per fish, where the CPU has AVX2", SolveByLaneDfs},
    {"level-lanes", "32 nodes from the trees of many boards at once, in AVX2 vectors",
     SolveByLaneDfs, SolveAllByLevelLanes},
});

}  // namespace sharklab::teen
