// lane-dfs: pruned-dfs with the cells of all sixteen fish in one vector, a byte each. A move is a
// table look-up by shuffle and a swap of two values in every lane at once, so it never waits on
// memory as the flat state's moves do. Without AVX2 it is pruned-dfs, its portable twin.
//
// Cost: per node that can have children, about ten instructions for each living fish.

#include "solvers/teen/solvers.h"

#if defined(__x86_64__)
#include <immintrin.h>

#include <algorithm>
#include <bit>

#include "solvers/teen/tables.h"

namespace sharklab::teen {
namespace {

// Lane i belongs to fish i + 1 or, in a table, to cell i.
struct alignas(16) Lanes : std::array<uint8_t, kFishCount> {};

struct LaneMoves {
  Lanes to;
  Lanes direction;
};

// kMoves, with each row of cells as vectors.
constexpr auto kLaneMoves = [] {
  std::array<std::array<LaneMoves, kDirections>, kFishCount> moves{};
  for (int shark = 0; shark < kFishCount; ++shark) {
    for (int facing = 0; facing < kDirections; ++facing) {
      for (int cell = 0; cell < kFishCount; ++cell) {
        moves[shark][facing].to[cell] = kMoves[shark][facing][cell].to;
        moves[shark][facing].direction[cell] = kMoves[shark][facing][cell].direction;
      }
    }
  }
  return moves;
}();

constexpr auto kInEveryLane = [] {
  std::array<Lanes, kFishCount> values{};
  for (uint8_t value = 0; value < kFishCount; ++value) values[value].fill(value);
  return values;
}();

__m128i Vector(const Lanes& lanes) { return std::bit_cast<__m128i>(lanes); }

// The most that can be eaten from here on, starting with the fish in lane `eaten`, at `shark`.
// `living` has a bit per lane. Eaten fish keep their lanes, and stand for the empty cells.
__attribute__((target("avx2"))) int BestInLanes(__m128i cells, const Lanes& facing, unsigned living,
                                                int eaten, int shark) {
  living ^= 1U << eaten;
  Lanes turned = facing;
  for (unsigned waiting = living; waiting != 0; waiting &= waiting - 1) {
    const int lane = std::countr_zero(waiting);
    const LaneMoves& moves = kLaneMoves[shark][facing[lane]];
    const __m128i from = _mm_shuffle_epi8(cells, Vector(kInEveryLane[lane]));
    const __m128i to = _mm_shuffle_epi8(Vector(moves.to), from);
    turned[lane] =
        static_cast<uint8_t>(_mm_cvtsi128_si32(_mm_shuffle_epi8(Vector(moves.direction), from)));
    cells ^= (_mm_cmpeq_epi8(cells, from) | _mm_cmpeq_epi8(cells, to)) & (from ^ to);
  }
  int best = 0;
  for (const int next : kRays[shark][facing[eaten]]) {
    const unsigned there = _mm_movemask_epi8(_mm_cmpeq_epi8(cells, Vector(kInEveryLane[next])));
    if ((there & living) == 0) continue;
    const int lane = std::countr_zero(there);
    const bool dead_end = kRays[next][turned[lane]].length == 0;
    best = std::max(best, dead_end ? lane + 1 : BestInLanes(cells, turned, living, lane, next));
  }
  return eaten + 1 + best;
}

}  // namespace

int SolveByLaneDfs(const Board& board) {
  if (!__builtin_cpu_supports("avx2")) return SolveByPrunedDfs(board);
  const Fish first = board.fish[0];
  if (kRays[0][first.direction].length == 0) return first.number;
  Lanes cells{};
  Lanes facing{};
  for (uint8_t cell = 0; cell < kFishCount; ++cell) {
    cells[board.fish[cell].number - 1] = cell;
    facing[board.fish[cell].number - 1] = board.fish[cell].direction;
  }
  return BestInLanes(Vector(cells), facing, (1U << kFishCount) - 1, first.number - 1, 0);
}

}  // namespace sharklab::teen

#else

int sharklab::teen::SolveByLaneDfs(const Board& board) { return SolveByPrunedDfs(board); }

#endif
