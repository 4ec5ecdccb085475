// undo-dfs: a DFS on a single state. It notes where each fish stood and faced, and on the way back
// plays the moves in reverse.
//
// Cost: per node of the game tree, sixteen moves and sixteen more to undo them.

#include <algorithm>

#include "solvers/teen/flat_state.h"
#include "solvers/teen/solvers.h"

namespace sharklab::teen {
namespace {

int BestInPlace(FlatState& state, int cell) {
  const int eaten = state.fish_at[cell];
  const uint8_t shark_direction = state.direction_of[eaten];
  state.Remove(eaten);
  std::array<Move, kFishCount + 1> way_back;
  state.MoveAll(cell, [&](int fish, size_t from, uint8_t direction) {
    way_back[fish] = {static_cast<uint8_t>(from), direction};
  });

  int best = 0;
  for (const int next : kRays[cell][shark_direction]) {
    if (state.fish_at[next] != 0) best = std::max(best, BestInPlace(state, next));
  }

  for (int fish = kFishCount; fish >= 1; --fish) {
    state.Trade(fish, state.cell_of[fish], way_back[fish].to);
    state.direction_of[fish] = way_back[fish].direction;
  }
  state.fish_at[cell] = static_cast<uint8_t>(eaten);
  state.cell_of[eaten] = static_cast<uint8_t>(cell);
  state.fish_at[kGrave] = 0;  // or the next move in the grave would bury this fish again
  return eaten + best;
}

}  // namespace

int SolveByUndoDfs(const Board& board) {
  FlatState state(board);
  return BestInPlace(state, 0);
}

}  // namespace sharklab::teen
