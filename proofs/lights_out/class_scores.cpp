#include "proofs/lights_out/class_scores.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <limits>
#include <memory>
#include <mutex>

#include "base/vector_paths.hpp"
#include "base/workers.hpp"

namespace lightproof::lights_out {
namespace {

// The transform runs in blocks that fit the first-level cache. The lowest bits of a choice pick a lane, the next a row
// of the block, and the rest the block.
constexpr int kLaneBits = 5;
constexpr int kRowBits = 9;
constexpr int kBlockBits = kLaneBits + kRowBits;
constexpr size_t kLanes = 1 << kLaneBits;
constexpr size_t kRows = 1 << kRowBits;

// Loops over the lanes of one of these become vector instructions of whatever width there is.
template <class Score>
struct alignas(64) Row {
  std::array<Score, kLanes> lanes;
};

template <class Score>
struct Block {
  std::array<Row<Score>, kRows> rows;
  std::array<Row<Score>, 2 * kLanes> signs;  // by a signature's lane bits and then its sign
  Row<Score> highest;
};

// A cell's signature, shifted up by one, with its click in the solution as bit 0.
using Cell = std::uint64_t;

// Three levels of the transform in one pass over the block.
template <class Score, size_t kStride>
void butterflies(Block<Score>& block) {
  for (size_t group = 0; group < kRows; group += 8 * kStride) {
    for (size_t first = group; first < group + kStride; ++first) {
      Row<Score>* const rows = &block.rows[first];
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
  }
}

template <class Score>
void transform(Block<Score>& block, const std::vector<Cell>& cells, std::uint64_t number) {
  block.rows = {};
  const std::uint64_t sign_bits = number << (kBlockBits + 1) | 1;
  for (const Cell cell : cells) {
    const Row<Score> signs = block.signs[(cell & (2 * kLanes - 2)) | (std::popcount(cell & sign_bits) & 1)];
    Row<Score>& row = block.rows[(cell >> (kLaneBits + 1)) % kRows];
    for (size_t lane = 0; lane < kLanes; ++lane) row.lanes[lane] += signs.lanes[lane];
  }
  butterflies<Score, 1>(block);
  butterflies<Score, 8>(block);
  butterflies<Score, 64>(block);
  Row<Score> highest = block.rows[0];
  for (const Row<Score>& row : block.rows) {
    for (size_t lane = 0; lane < kLanes; ++lane) highest.lanes[lane] = std::max(highest.lanes[lane], row.lanes[lane]);
  }
  block.highest = highest;
}

bool comes_first(const Scored& a, const Scored& b) {
  return a.score != b.score ? a.score > b.score : a.choice < b.choice;
}

// Keeps the first `keep`, so the result does not depend on the order in which they were found.
void cut_to(Tail& tail, size_t keep) {
  if (tail.best.size() <= keep) return;
  const auto cut = tail.best.begin() + static_cast<std::ptrdiff_t>(keep);
  std::ranges::nth_element(tail.best, cut, comes_first);
  tail.complete_from = std::max(tail.complete_from, cut->score + 1);
  tail.best.resize(keep);
}

template <class Score>
Tail scan(const std::vector<Cell>& cells, size_t rank, size_t keep, int lowest, const Effort& effort) {
  constexpr std::uint64_t kBlocksAtOnce = 64;
  const std::uint64_t choices = std::uint64_t{1} << rank;
  const std::uint64_t blocks = std::max<std::uint64_t>(1, choices >> kBlockBits);
  Tail whole = {{}, lowest};
  std::mutex mutex;
  std::atomic<std::uint64_t> next = 0;
  run_workers(blocks > kBlocksAtOnce ? effort.threads : 1, [&](int) {
    const auto block = std::make_unique<Block<Score>>();
    for (size_t i = 0; i < 2 * kLanes; ++i) {
      for (size_t lane = 0; lane < kLanes; ++lane)
        block->signs[i].lanes[lane] = 1 - 2 * (std::popcount(i & (2 * lane + 1)) & 1);
    }
    std::vector<Scored> found;
    int least = lowest;
    for (std::uint64_t first = 0; (first = next.fetch_add(kBlocksAtOnce)) < blocks;) {
      effort.deadline.check();
      for (std::uint64_t number = first; number < std::min(first + kBlocksAtOnce, blocks); ++number) {
        on_widest_path([&] { transform(*block, cells, number); });
        for (size_t lane = 0; lane < kLanes; ++lane) {
          for (size_t row = 0; block->highest.lanes[lane] >= least && row < kRows; ++row) {
            const Scored one = {block->rows[row].lanes[lane], number << kBlockBits | row << kLaneBits | lane};
            if (one.score >= least && one.choice < choices) found.push_back(one);
          }
        }
        if (found.empty()) continue;
        const std::scoped_lock lock(mutex);
        whole.best.insert(whole.best.end(), found.begin(), found.end());
        found.clear();
        if (whole.best.size() > 2 * keep) cut_to(whole, keep);
        least = std::max(lowest, whole.complete_from - 1);
      }
      if (effort.progress) effort.progress(static_cast<double>(first) / static_cast<double>(blocks));
    }
  });
  cut_to(whole, keep);
  std::ranges::sort(whole.best, comes_first);
  return whole;
}

}  // namespace

std::vector<size_t> eliminate_on(std::vector<Bits>& basis, const Bits& cells) {
  std::vector<size_t> pivots;
  for (size_t i = 0; i < basis.size(); ++i) {
    const size_t cell = basis[i].first_shared(cells);
    if (cell == cells.size()) continue;
    const size_t rank = pivots.size();
    std::swap(basis[i], basis[rank]);
    for (size_t other = 0; other < basis.size(); ++other) {
      if (other != rank && basis[other][cell]) basis[other] ^= basis[rank];
    }
    pivots.push_back(cell);
  }
  return pivots;
}

double transform_cost(size_t rank, std::int64_t cells) {
  const double blocks = std::exp2(std::max(0.0, static_cast<double>(rank) - kBlockBits));
  return blocks * static_cast<double>(cells + kRows * kRowBits) *
         (cells > std::numeric_limits<std::int16_t>::max() ? 2 : 1);
}

Tail best_scores(const Bits& solution, const std::vector<Bits>& basis, const Bits& cells, size_t keep,
                 const Effort& effort, int least) {
  std::vector<Cell> signatures;
  for (size_t cell = 0; cell < cells.size(); ++cell) {
    if (!cells[cell]) continue;
    Cell& signature = signatures.emplace_back(solution[cell] ? 1 : 0);
    for (size_t i = 0; i < basis.size(); ++i) signature |= Cell{basis[i][cell]} << (i + 1);
  }
  const bool narrow = signatures.size() <= std::numeric_limits<std::int16_t>::max();
  return (narrow ? scan<std::int16_t> : scan<std::int32_t>)(signatures, basis.size(), keep, least, effort);
}

Bits with_choice(Bits solution, const std::vector<Bits>& basis, std::uint64_t choice) {
  for (; choice != 0; choice &= choice - 1) solution ^= basis[std::countr_zero(choice)];
  return solution;
}

}  // namespace lightproof::lights_out
