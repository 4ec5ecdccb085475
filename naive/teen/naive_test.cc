#include "naive/teen/naive.h"

#include <gtest/gtest.h>

namespace sharklab::teen {
namespace {

TEST(TeenNaive, TheFirstFishCountsEvenIfTheSharkCannotMove) {
  Board board = PlainestBoard();
  std::swap(board.fish[0], board.fish[6]);
  EXPECT_EQ(SolveNaively(board), 7);
}

TEST(TeenNaive, FishTurnAnticlockwiseFromTheEdgeAndTheSharkThenTrade) {
  const Turn turn = TraceNaively(PlainestBoard()).turns[0];
  // Fish 2 faces the edge to the north and north-west, and the shark to the west.
  EXPECT_EQ(turn.moves[0], (FishMove{{2, 3}, {0, 1}, {1, 0}, 5}));
  // Fish 3 turns to the west, where fish 5 now is.
  EXPECT_EQ(turn.moves[1], (FishMove{{3, 2}, {0, 2}, {0, 1}, 5}));
  EXPECT_EQ(turn.moves.size(), 15U);
}

TEST(TeenNaive, TheTraceFollowsTheBestLine) {
  Board board = PlainestBoard();
  for (Fish& fish : board.fish) fish.direction = 5;
  const Trace trace = TraceNaively(board);
  EXPECT_EQ(trace.turns[0].choices.size(), 3U);
  int eaten = 0;
  for (const Turn& turn : trace.turns) eaten += turn.eaten.number;
  EXPECT_EQ(eaten, SolveNaively(board));
  EXPECT_TRUE(trace.turns.back().choices.empty());
}

}  // namespace
}  // namespace sharklab::teen
