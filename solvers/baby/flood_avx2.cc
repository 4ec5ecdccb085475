// The flood in AVX2: the whole board is three vectors. Only the marked functions use the
// extension, so the binary still starts on a CPU without it.

#include "solvers/baby/flood.h"

#if defined(__x86_64__)
#include <immintrin.h>

#include <algorithm>
#include <bit>

#define SHARKLAB_AVX2 __attribute__((target("avx2")))

namespace sharklab::baby {
namespace {

// Rows 0, 3, 6...; rows 1, 4, 7...; rows 2, 5, 8...
struct Vectors {
  __m256i first;
  __m256i second;
  __m256i third;
};

SHARKLAB_AVX2 __m256i LoadBytes(const void* bytes) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(bytes));
}

SHARKLAB_AVX2 Vectors Load(const CellSet& cells) {
  return {LoadBytes(cells.slots.data()), LoadBytes(&cells.slots[8]), LoadBytes(&cells.slots[16])};
}

SHARKLAB_AVX2 Vectors operator&(const Vectors& a, const Vectors& b) {
  return {a.first & b.first, a.second & b.second, a.third & b.third};
}

SHARKLAB_AVX2 Vectors operator^(const Vectors& a, const Vectors& b) {
  return {a.first ^ b.first, a.second ^ b.second, a.third ^ b.third};
}

// Each row as a whole set, to select it with one load.
constexpr auto kWholeRows = [] {
  std::array<CellSet, kMaxSize> rows{};
  for (int row = 0; row < kMaxSize; ++row) rows[row].slots[CellSet::Slot(row)] = ~0U;
  return rows;
}();

SHARKLAB_AVX2 __m256i Sideways(__m256i rows) {
  return _mm256_slli_epi32(rows, 1) | _mm256_srli_epi32(rows, 1);
}

// All that is one step from `cells`. The last lane is off the board, so rotating lanes is safe.
SHARKLAB_AVX2 Vectors Step(const Vectors& cells, const Vectors& open) {
  const __m256i from_above =
      _mm256_permutevar8x32_epi32(cells.third, _mm256_setr_epi32(7, 0, 1, 2, 3, 4, 5, 6));
  const __m256i from_below =
      _mm256_permutevar8x32_epi32(cells.first, _mm256_setr_epi32(1, 2, 3, 4, 5, 6, 7, 0));
  return {(Sideways(cells.first) | cells.second | from_above) & open.first,
          (Sideways(cells.second) | cells.first | cells.third) & open.second,
          (Sideways(cells.third) | cells.second | from_below) & open.third};
}

SHARKLAB_AVX2 bool IsEmpty(const Vectors& cells) {
  const __m256i any = cells.first | cells.second | cells.third;
  return _mm256_testz_si256(any, any) != 0;
}

SHARKLAB_AVX2 __m256i LeftMost(__m256i rows) {
  return rows & _mm256_sub_epi32(_mm256_setzero_si256(), rows);
}

// The top-most row of this vector that holds a cell; past the board if none does.
SHARKLAB_AVX2 int TopRow(__m256i rows, int vector) {
  const __m256i holds = _mm256_cmpgt_epi32(rows, _mm256_setzero_si256());
  const auto lanes = static_cast<unsigned>(_mm256_movemask_ps(_mm256_castsi256_ps(holds)));
  return std::countr_zero(lanes | 1U << CellSet::kLanes) * CellSet::kVectors + vector;
}

// Moves `shark`, a set of one cell, to the nearest prey, and tells its row. Returns the distance,
// or 0 if no prey can be reached.
SHARKLAB_AVX2 int WalkToPrey(Vectors& shark, int& row, const Vectors& open, const Vectors& prey) {
  constexpr int kStepsPerCheck = 16;
  // The cells that a walk of exactly `distance` steps can end on. A walk can always step back and
  // forth, so once this set repeats after an even number of steps, nothing new will come.
  Vectors ends = shark;
  for (int distance = 0;;) {
    const Vectors before = ends;
#pragma GCC unroll 16
    for (int i = 0; i < kStepsPerCheck; ++i) {
      ends = Step(ends, open);
      ++distance;
      const Vectors found = ends & prey;
      if (IsEmpty(found)) continue;
      row = std::min(std::min(TopRow(found.first, 0), TopRow(found.second, 1)),
                     TopRow(found.third, 2));
      shark = Vectors{LeftMost(found.first), LeftMost(found.second), LeftMost(found.third)} &
              Load(kWholeRows[row]);
      return distance;
    }
    if (IsEmpty(ends ^ before)) return 0;
  }
}

// The game stays in registers between meals: a vector load just after a scalar store would stall.
SHARKLAB_AVX2 bool EatAvx2(FloodGame& game, int meals) {
  const Vectors open = Load(game.open);
  Vectors prey = Load(game.prey);
  int row = game.shark.row;
  const __m256i column = _mm256_set1_epi32(1 << game.shark.col);
  Vectors shark = Vectors{column, column, column} & Load(kWholeRows[row]);
  for (; meals > 0; --meals) {
    const int distance = WalkToPrey(shark, row, open, prey);
    if (distance == 0) break;
    game.clock += distance;
    prey = prey ^ shark;
  }
  game.prey = std::bit_cast<CellSet>(prey);
  game.shark = {row, std::countr_zero(std::bit_cast<CellSet>(shark)[row])};
  return meals == 0;
}

SHARKLAB_AVX2 CellSet CellsHoldingAvx2(const Board& board, int fish) {
  const __m256i wanted = _mm256_set1_epi8(static_cast<char>(fish));
  const uint32_t on_board = (1U << board.size) - 1;
  CellSet cells;
#pragma GCC unroll 20
  for (int row = 0; row < kMaxSize; ++row) {
    if (row == board.size) break;
    const __m256i matches = _mm256_cmpeq_epi8(LoadBytes(board.fish[row].data()), wanted);
    cells[row] = static_cast<uint32_t>(_mm256_movemask_epi8(matches)) & on_board;
  }
  return cells;
}

constexpr FloodKernel kAvx2Flood = {CellsHoldingAvx2, EatAvx2};

}  // namespace

const FloodKernel& BestFlood() {
  return __builtin_cpu_supports("avx2") ? kAvx2Flood : kPortableFlood;
}

}  // namespace sharklab::baby

#else

const sharklab::baby::FloodKernel& sharklab::baby::BestFlood() { return kPortableFlood; }

#endif
