#include "proofs/lights_out/transform.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <memory>

#include "base/vector_paths.hpp"

namespace lightproof::lights_out {
namespace {

// The lowest bits of a choice pick a lane, and the next a row of the block.
constexpr int kLaneBits = 5;
constexpr size_t kLanes = 1 << kLaneBits;
constexpr size_t kRows = 1 << (kBlockBits - kLaneBits);
constexpr size_t kRowsInALeaf = 64;
constexpr std::int64_t kMostNarrowCells = std::numeric_limits<std::int16_t>::max();

// A cell's signature, shifted up by one, with its click in the solution as bit 0.
using Cell = std::uint64_t;
using CellsByLeaf = std::array<std::vector<Cell>, kRows / kRowsInALeaf>;

size_t row_of(Cell cell) { return (cell >> (kLaneBits + 1)) % kRows; }

template <class Score>
class Transform {
 public:
  Transform(std::shared_ptr<const CellsByLeaf> cells, size_t rank)
      : cells_(std::move(cells)), choices_(Choice{1} << rank), signs_(2 * kLanes) {
    for (size_t i = 0; i < 2 * kLanes; ++i) {
      for (size_t lane = 0; lane < kLanes; ++lane)
        signs_[i].lanes[lane] = 1 - 2 * (std::popcount(i & (2 * lane + 1)) & 1);
    }
  }

  void operator()(std::uint64_t block, int least, std::vector<Scored>& found) {
    rows_.resize(kRows);
    on_widest_path([&] {
      for (size_t eighth = 0; eighth < kRows; eighth += kRows / 8)
        fill<kRows / 8>(eighth, block << (kBlockBits + 1) | 1);
      for (size_t first = 0; first < kRows / 8; ++first) {
        if (may_reach(first, least)) finish(first, block, least, found);
      }
    });
  }

 private:
  // Loops over the lanes of one of these become vector instructions of whatever width there is.
  struct alignas(64) Row {
    std::array<Score, kLanes> lanes;
  };

  // Three levels of the transform, on eight rows.
  template <size_t kStride>
  static void butterflies(Row* rows) {
    for (size_t lane = 0; lane < kLanes; ++lane) {
      std::array<Score, 8> v;
      for (size_t i = 0; i < 8; ++i) v[i] = rows[i * kStride].lanes[lane];
      const auto mix = [&](size_t a, size_t b) {
        const Score sum = v[a] + v[b];
        v[b] = v[a] - v[b];
        v[a] = sum;
      };
      mix(0, 1), mix(2, 3), mix(4, 5), mix(6, 7);
      mix(0, 2), mix(1, 3), mix(4, 6), mix(5, 7);
      mix(0, 4), mix(1, 5), mix(2, 6), mix(3, 7);
      for (size_t i = 0; i < 8; ++i) rows[i * kStride].lanes[lane] = v[i];
    }
  }

  static void add_to(Score* __restrict sum, const Score* __restrict term) {
    for (size_t lane = 0; lane < kLanes; ++lane) sum[lane] += term[lane];
  }

  void count_cells(size_t first, Cell sign_bits) {
    Row* const rows = rows_.data();
    const Row* const all_signs = signs_.data();
    std::fill_n(rows + first, kRowsInALeaf, Row{});
    for (const Cell cell : (*cells_)[first / kRowsInALeaf]) {
      const Row& signs = all_signs[(cell & (2 * kLanes - 2)) | (std::popcount(cell & sign_bits) & 1)];
      add_to(rows[row_of(cell)].lanes.data(), signs.lanes.data());
    }
  }

  // Transforms so many rows from `first` on. Each part is finished while it is in the cache.
  template <size_t kCount>
  void fill(size_t first, Cell sign_bits) {
    if constexpr (kCount == kRowsInALeaf) count_cells(first, sign_bits);
    if constexpr (kCount > 8) {
      for (size_t part = 0; part < 8; ++part) fill<kCount / 8>(first + part * kCount / 8, sign_bits);
    }
    for (size_t row = first; row < first + kCount / 8; ++row) butterflies<kCount / 8>(&rows_[row]);
  }

  // The last three levels give sums of eight entries with some signs, and none is above that of their magnitudes.
  bool may_reach(size_t first, int least) const {
    Score highest = 0;
    for (size_t lane = 0; lane < kLanes; ++lane) {
      Score sum = 0;
      for (size_t i = 0; i < 8; ++i) sum += static_cast<Score>(std::abs(rows_[first + i * kRows / 8].lanes[lane]));
      highest = std::max(highest, sum);
    }
    return highest >= least;
  }

  void finish(size_t first, std::uint64_t block, int least, std::vector<Scored>& found) {
    butterflies<kRows / 8>(&rows_[first]);
    for (size_t row = first; row < kRows; row += kRows / 8) {
      Score highest = std::numeric_limits<Score>::min();
      for (const Score score : rows_[row].lanes) highest = std::max(highest, score);
      for (size_t lane = 0; highest >= least && lane < kLanes; ++lane) {
        const Scored one = {rows_[row].lanes[lane], block << kBlockBits | row << kLaneBits | lane};
        if (one.score >= least && one.choice < choices_) found.push_back(one);
      }
    }
  }

  std::shared_ptr<const CellsByLeaf> cells_;
  Choice choices_;
  std::vector<Row> signs_;  // by a signature's lane bits and then its sign
  std::vector<Row> rows_;
};

}  // namespace

BlockScorer block_scorer(const CellClass& one, const Bits& solution) {
  const auto cells = std::make_shared<CellsByLeaf>();
  for (size_t cell = 0; cell < solution.size(); ++cell) {
    if (!one.cells[cell]) continue;
    Cell signature = solution[cell] ? 1 : 0;
    for (size_t i = 0; i < one.seen.size(); ++i) signature |= Cell{one.seen[i][cell]} << (i + 1);
    (*cells)[row_of(signature) / kRowsInALeaf].push_back(signature);
  }
  if (one.cells.count() <= kMostNarrowCells) return Transform<std::int16_t>(cells, one.seen.size());
  return Transform<std::int32_t>(cells, one.seen.size());
}

double transform_cost(size_t rank, std::int64_t cells) {
  const double blocks = std::exp2(std::max(0.0, static_cast<double>(rank) - kBlockBits));
  return blocks * static_cast<double>(cells + 5 * kRows) * (cells > kMostNarrowCells ? 2 : 1);
}

}  // namespace lightproof::lights_out
