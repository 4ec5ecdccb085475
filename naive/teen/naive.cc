#include "naive/teen/naive.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace sharklab::teen {
namespace {

struct Game {
  Board sea;
  Cell shark;
  int shark_direction = 0;
  int score = 0;
  int meals = 0;
};

void Eat(Game& game, Cell cell) {
  const Fish eaten = std::exchange(game.sea[cell], Fish{});
  game.shark = cell;
  game.shark_direction = eaten.direction;
  game.score += eaten.number;
  ++game.meals;
}

std::optional<Cell> Find(const Board& sea, int number) {
  for (const Cell cell : Cells(kSize)) {
    if (sea[cell].number == number) return cell;
  }
  return std::nullopt;
}

void MoveFish(Game& game, std::vector<FishMove>* moves) {
  for (int number = 1; number <= kFishCount; ++number) {
    const std::optional<Cell> from = Find(game.sea, number);
    if (!from) continue;
    Fish& fish = game.sea[*from];
    Cell to = *from + kSteps[fish.direction];
    while (!Inside(to, kSize) || to == game.shark) {
      fish.direction = (fish.direction + 1) % kDirections;
      to = *from + kSteps[fish.direction];
    }
    if (moves != nullptr) moves->push_back({fish, *from, to, game.sea[to].number});
    std::swap(fish, game.sea[to]);
  }
}

template <typename Visit>
void ForEachFishAhead(const Game& game, Visit visit) {
  const Cell step = kSteps[game.shark_direction];
  for (Cell cell = game.shark + step; Inside(cell, kSize); cell = cell + step) {
    if (game.sea[cell].number != 0) visit(cell);
  }
}

// The best total of any game that goes on by eating the fish in `cell`.
int BestAfterEating(Game game, Cell cell, Trace* tally) {
  Eat(game, cell);
  MoveFish(game, nullptr);
  if (tally != nullptr) {
    ++tally->nodes;
    if (!Inside(cell + kSteps[game.shark_direction], kSize)) ++tally->nodes_facing_edge;
    tally->depth = std::max(tally->depth, game.meals);
  }
  int best = game.score;
  ForEachFishAhead(game,
                   [&](Cell next) { best = std::max(best, BestAfterEating(game, next, tally)); });
  return best;
}

}  // namespace

int SolveNaively(const Board& board) { return BestAfterEating({.sea = board}, {0, 0}, nullptr); }

Trace TraceNaively(const Board& board) {
  Trace trace;
  Game game{.sea = board};
  trace.answer = BestAfterEating(game, {0, 0}, &trace);
  for (Cell cell{0, 0};;) {
    Turn& turn = trace.turns.emplace_back(Turn{.cell = cell, .eaten = game.sea[cell]});
    Eat(game, cell);
    turn.score = game.score;
    turn.after_meal = game.sea;
    MoveFish(game, &turn.moves);
    turn.after_moves = game.sea;
    ForEachFishAhead(game, [&](Cell next) {
      turn.choices.push_back({next, game.sea[next].number, BestAfterEating(game, next, nullptr)});
    });
    if (turn.choices.empty()) return trace;
    cell = std::ranges::max_element(turn.choices, {}, &Choice::best_total)->cell;
  }
}

}  // namespace sharklab::teen
