// level-lanes: 32 nodes at a time, from the game trees of many boards, one in each byte of an AVX2
// vector. A vector holds one fish of all those nodes, so a move is a few comparisons, and no branch
// depends on a board. A few boards, or a CPU without AVX2, get lane-dfs.
//
// Cost: about 1,400 vector steps for each 32 nodes that can have children.

#include <algorithm>

#include "solvers/teen/solvers.h"

#if defined(__x86_64__)
#include <immintrin.h>

#include <bit>
#include <vector>

#include "solvers/teen/tables.h"

#define SHARKLAB_AVX2 __attribute__((target("avx2")))

namespace sharklab::teen {
namespace {

constexpr int kLanes = 32;
using ByteLanes = uint8_t __attribute__((vector_size(kLanes)));
using Planes = std::array<ByteLanes, kFishCount>;
using Bytes = std::array<uint8_t, kFishCount>;

// A heading is a direction plus one, and 0 for a fish that has been eaten. Such a fish stands for
// an empty cell, and is swapped like any other. A pose is a heading and, in its low half, a cell.
constexpr uint8_t PoseOf(int cell, int direction) { return (direction + 1) << 4 | cell; }

// By heading: its bit in a set of directions, and what a step adds to a cell's number.
constexpr Bytes kBitOfHeading = {0, 1, 2, 4, 8, 16, 32, 64, 128};
constexpr Bytes kStepOfHeading = [] {
  Bytes steps{};
  for (int way = 0; way < kDirections; ++way) steps[way + 1] = NumberOf(kSteps[way]);
  return steps;
}();
// The heading of a single bit, by the half of the byte that it is in.
constexpr Bytes kHeadingOfLowBit = {0, 1, 2, 0, 3, 0, 0, 0, 4};
constexpr Bytes kHeadingOfHighBit = {0, 5, 6, 0, 7, 0, 0, 0, 8};
// By cell: the directions that stay on the board.
constexpr Bytes kWaysOfCell = [] {
  Bytes ways{};
  for (int cell = 0; cell < kFishCount; ++cell) {
    for (int way = 0; way < kDirections; ++way)
      ways[cell] |= kRays[cell][way].length > 0 ? 1 << way : 0;
  }
  return ways;
}();
// By a step plus the longest: the direction that makes it.
constexpr uint8_t kLongestStep = kSize + 1;
constexpr Bytes kBitOfStep = [] {
  Bytes bits{};
  for (int way = 0; way < kDirections; ++way)
    bits[static_cast<uint8_t>(kStepOfHeading[way + 1] + kLongestStep)] = 1 << way;
  return bits;
}();

SHARKLAB_AVX2 __m256i Raw(ByteLanes lanes) { return reinterpret_cast<__m256i>(lanes); }
SHARKLAB_AVX2 ByteLanes FromRaw(__m256i raw) { return reinterpret_cast<ByteLanes>(raw); }
SHARKLAB_AVX2 ByteLanes Equal(ByteLanes one, ByteLanes other) {
  return reinterpret_cast<ByteLanes>(one == other);
}
SHARKLAB_AVX2 ByteLanes IsZero(ByteLanes lanes) { return Equal(lanes, ByteLanes{}); }

// Gives 0 for an index with its top bit set, and otherwise looks only at its low half.
SHARKLAB_AVX2 ByteLanes LookUp(const Bytes& table, ByteLanes indices) {
  const __m128i half = _mm_loadu_si128(reinterpret_cast<const __m128i*>(table.data()));
  return FromRaw(_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(half), Raw(indices)));
}

// Swaps rows and columns, in each half of the vectors. Four perfect shuffles do that.
SHARKLAB_AVX2 Planes Transposed(Planes rows) {
  constexpr int kHalf = kFishCount / 2;
#pragma GCC unroll 4
  for (int round = 0; round < 4; ++round) {
    const Planes before = rows;
#pragma GCC unroll 8
    for (int row = 0; row < kHalf; ++row) {
      rows[2 * row] = FromRaw(_mm256_unpacklo_epi8(Raw(before[row]), Raw(before[row + kHalf])));
      rows[2 * row + 1] = FromRaw(_mm256_unpackhi_epi8(Raw(before[row]), Raw(before[row + kHalf])));
    }
  }
  return rows;
}

// The first heading, from its own on, that leads neither off the board nor to the shark.
SHARKLAB_AVX2 ByteLanes Steered(ByteLanes cell, ByteLanes heading, ByteLanes shark) {
  // This sets the top bit of whatever is past the table's end.
  constexpr char kPastTheEnd = 0x70;
  const ByteLanes gap = shark + kLongestStep - cell;
  const ByteLanes to_shark =
      LookUp(kBitOfStep, FromRaw(_mm256_adds_epu8(Raw(gap), _mm256_set1_epi8(kPastTheEnd))));
  const ByteLanes open = LookUp(kWaysOfCell, cell) & ~(to_shark | IsZero(heading));
  const ByteLanes onwards = open & -LookUp(kBitOfHeading, heading);
  const ByteLanes ways = onwards | (open & IsZero(onwards));
  const ByteLanes first = ways & -ways;
  return LookUp(kHeadingOfLowBit, first) | LookUp(kHeadingOfHighBit, first >> 4);
}

// The fish of 32 nodes.
struct Shoals {
  Planes cells;
  Planes headings;

  // The fish in the shark's cell is eaten here.
  SHARKLAB_AVX2 Shoals(const Planes& poses, ByteLanes shark) {
    for (int fish = 0; fish < kFishCount; ++fish) {
      cells[fish] = poses[fish] & 15;
      headings[fish] = poses[fish] >> 4 & ~Equal(cells[fish], shark);
    }
  }

  SHARKLAB_AVX2 void Move(ByteLanes shark) {
#pragma GCC unroll 16
    for (int fish = 0; fish < kFishCount; ++fish) {
      const ByteLanes from = cells[fish];
      headings[fish] = Steered(from, headings[fish], shark);
      const ByteLanes step = LookUp(kStepOfHeading, headings[fish]);
      const ByteLanes to = from + step;
#pragma GCC unroll 16
      for (ByteLanes& other : cells) other -= step & Equal(other, to);
      cells[fish] = to;
    }
  }

  SHARKLAB_AVX2 Planes Poses() const {
    Planes poses;
    for (int fish = 0; fish < kFishCount; ++fish) poses[fish] = headings[fish] << 4 | cells[fish];
    return poses;
  }

  // The heading of the fish in that cell, and in the low half its number less one.
  SHARKLAB_AVX2 ByteLanes FishAt(ByteLanes cell) const {
    ByteLanes found{};
#pragma GCC unroll 16
    for (uint8_t fish = 0; fish < kFishCount; ++fish)
      found |= (headings[fish] << 4 | fish) & Equal(cells[fish], cell);
    return found;
  }
};

// The nodes that are still to be played, each just after a meal. The newest are played first, which
// keeps them few.
class NodeStack {
 public:
  size_t size() const { return size_; }

  void PushRoot(const Board& board, int& best) {
    const Fish first = board.fish[0];
    Bytes poses;
    for (int cell = 0; cell < kFishCount; ++cell)
      poses[board.fish[cell].number - 1] = PoseOf(cell, board.fish[cell].direction);
    best = first.number;
    MakeRoom(1);
    fish_[size_] = poses;
    sharks_[size_] = PoseOf(0, first.direction);
    scores_[size_] = first.number;
    bests_[size_] = &best;
    size_ += kRays[0][first.direction].length > 0 ? 1 : 0;
  }

  // Replaces the newest nodes with those of their children that can go on.
  SHARKLAB_AVX2 __attribute__((flatten)) void Play() {
    const size_t count = std::min<size_t>(size_, kLanes);
    size_ -= count;
    MakeRoom(kSize * kLanes);
    Planes rows;
    for (size_t row = 0; row < rows.size(); ++row) {
      rows[row] = FromRaw(
          _mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(&fish_[size_ + row + kFishCount]),
                              reinterpret_cast<const __m128i*>(&fish_[size_ + row])));
    }
    const ByteLanes shark = Load(sharks_);
    const ByteLanes score = Load(scores_);
    Parents parents;
    std::copy_n(&bests_[size_], kLanes, parents.bests.begin());

    Shoals shoals(Transposed(rows), shark & 15);
    shoals.Move(shark & 15);
    parents.rows = Transposed(shoals.Poses());

    const auto in_use = static_cast<uint32_t>((uint64_t{1} << count) - 1);
    const ByteLanes way = LookUp(kBitOfHeading, shark >> 4);
    ByteLanes cell = shark & 15;
    ByteLanes is_off{};
    ByteLanes best{};
    for (int reach = 1; reach < kSize; ++reach) {
      is_off |= IsZero(LookUp(kWaysOfCell, cell) & way);
      cell += LookUp(kStepOfHeading, shark >> 4);
      const ByteLanes prey = shoals.FishAt(cell) & ~is_off;
      const ByteLanes fed = (score + (prey & 15) + 1) & ~IsZero(prey >> 4);
      best = best > fed ? best : fed;
      const ByteLanes ends = IsZero(LookUp(kWaysOfCell, cell) & LookUp(kBitOfHeading, prey >> 4));
      PushChildren(parents, in_use & ~_mm256_movemask_epi8(Raw(ends)), (prey & 0xF0) | cell, fed);
    }
    for (size_t lane = 0; lane < count; ++lane)
      *parents.bests[lane] = std::max<int>(*parents.bests[lane], best[lane]);
  }

 private:
  struct Parents {
    Planes rows;  // a row holds the fish of two nodes, 16 lanes apart
    std::array<int*, kLanes> bests;
  };

  void MakeRoom(size_t more) {
    if (size_ + more <= fish_.size()) return;
    const size_t room = 2 * (size_ + more);
    fish_.resize(room);
    sharks_.resize(room);
    scores_.resize(room);
    bests_.resize(room);
  }

  SHARKLAB_AVX2 ByteLanes Load(const std::vector<uint8_t>& bytes) const {
    return FromRaw(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(&bytes[size_])));
  }

  SHARKLAB_AVX2 void PushChildren(const Parents& parents, uint32_t lanes, ByteLanes shark,
                                  ByteLanes score) {
    // In locals, since for all that the compiler knows, storing a byte might change a member.
    Bytes* fish = &fish_[size_];
    uint8_t* sharks = &sharks_[size_];
    uint8_t* scores = &scores_[size_];
    int** bests = &bests_[size_];
    const auto* const halves = reinterpret_cast<const Bytes*>(parents.rows.data());
    for (size_ += std::popcount(lanes); lanes != 0; lanes &= lanes - 1) {
      const unsigned lane = std::countr_zero(lanes);
      *fish++ = halves[lane % kFishCount * 2 + lane / kFishCount];
      *sharks++ = shark[lane];
      *scores++ = score[lane];
      *bests++ = parents.bests[lane];
    }
  }

  size_t size_ = 0;
  std::vector<Bytes> fish_;      // the poses, by number
  std::vector<uint8_t> sharks_;  // its pose
  std::vector<uint8_t> scores_;  // at most 136
  std::vector<int*> bests_;      // of the node's board
};

void PlayInLanes(std::span<const Board> boards, std::span<int> answers) {
  NodeStack nodes;
  for (size_t i = 0; i < boards.size(); ++i) {
    nodes.PushRoot(boards[i], answers[i]);
    while (nodes.size() >= kLanes) nodes.Play();
  }
  while (nodes.size() > 0) nodes.Play();
}

}  // namespace
}  // namespace sharklab::teen

#endif

namespace sharklab::teen {

void SolveAllByLevelLanes(std::span<const Board> boards, std::span<int> answers) {
#if defined(__x86_64__)
  // Fewer would leave most lanes idle.
  constexpr size_t kFewestBoards = 4;
  if (boards.size() >= kFewestBoards && __builtin_cpu_supports("avx2"))
    return PlayInLanes(boards, answers);
#endif
  std::ranges::transform(boards, answers.begin(), SolveByLaneDfs);
}

}  // namespace sharklab::teen
