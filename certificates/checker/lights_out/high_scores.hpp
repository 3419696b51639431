// Lemma 4 of docs/lights-out.md: the scores of a block of choices that share their high bits are the Walsh-Hadamard
// transform of the table that counts the cells, with their signs, by signature.
#pragma once

#include "classes.hpp"

namespace checker::lights_out {

constexpr size_t kLanes = 32;
constexpr size_t kRows = 4096;
constexpr size_t kBlock = kLanes * kRows;

// Bit 63 of a signature is the cell's click in the solution. A Score must hold the number of cells.
template <class Score>
class Transform {
 public:
  explicit Transform(const std::vector<Word>& signatures) : signatures_(signatures) {
    for (size_t i = 0; i < 2 * kLanes; ++i) {
      for (size_t lane = 0; lane < kLanes; ++lane)
        signs_[i].lanes[lane] = Score(1 - 2 * (std::popcount(i & (lane + kLanes)) % 2));
    }
  }

  static size_t row_of(Word signature) { return signature / kLanes % kRows; }

  // The signatures must be sorted by their rows. Rows are transformed as soon as they are counted, in the cache.
  FOR_EACH_PROCESSOR void high_scores(Word first_choice, int least, std::vector<Entry>& found) {
    auto next = signatures_.begin();
    for (size_t end = 64; end <= kRows; end += 64) {
      std::fill_n(&rows_[end - 64], 64, Row{});
      for (; next != signatures_.end() && row_of(*next) < end; ++next) {
        const size_t sign = std::popcount(*next & (first_choice | Word{1} << 63)) % 2;
        add_to(rows_[row_of(*next)].lanes, signs_[*next % kLanes + sign * kLanes].lanes);
      }
      for (size_t row = end - 64; row < end; row += 8) three_levels<1>(row);
      for (size_t row = end - 64; row < end - 56; ++row) three_levels<8>(row);
      for (size_t row = end - 512; end % 512 == 0 && row < end - 448; ++row) three_levels<64>(row);
    }
    for (size_t first = 0; first < 512; ++first) {
      if (highest_sum_of_magnitudes(first) < least) continue;
      three_levels<512>(first);
      for (size_t row = first; row < kRows; row += 512) {
        for (size_t lane = 0; lane < kLanes; ++lane) {
          if (rows_[row].lanes[lane] >= least)
            found.push_back({rows_[row].lanes[lane], first_choice + row * kLanes + lane});
        }
      }
    }
  }

 private:
  struct alignas(64) Row {
    Score lanes[kLanes];
  };

  __attribute__((always_inline)) static void add_to(Score* __restrict sum, const Score* __restrict term) {
    for (size_t lane = 0; lane < kLanes; ++lane) sum[lane] += term[lane];
  }

  template <size_t kStride>
  __attribute__((always_inline)) void three_levels(size_t first) {
    Row* const rows = &rows_[first];
    for (size_t lane = 0; lane < kLanes; ++lane) {
      Score v[8];
      for (size_t i = 0; i < 8; ++i) v[i] = rows[i * kStride].lanes[lane];
      for (int level = 0; level < 3; ++level) {
        const Score was[8] = {v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]};
        for (size_t i = 0; i < 4; ++i)
          std::tie(v[i], v[i + 4]) = std::pair(was[2 * i] + was[2 * i + 1], was[2 * i] - was[2 * i + 1]);
      }
      for (size_t i = 0; i < 8; ++i) rows[i * kStride].lanes[lane] = v[i];
    }
  }

  // The last three levels only add these eight entries up, with some signs.
  __attribute__((always_inline)) Score highest_sum_of_magnitudes(size_t first) const {
    Score highest = 0;
    for (size_t lane = 0; lane < kLanes; ++lane) {
      Score sum = 0;
      for (size_t i = 0; i < 8; ++i) sum += Score(std::abs(rows_[first + 512 * i].lanes[lane]));
      highest = std::max(highest, sum);
    }
    return highest;
  }

  const std::vector<Word>& signatures_;
  std::vector<Row> signs_ = std::vector<Row>(2 * kLanes);
  std::vector<Row> rows_ = std::vector<Row>(kRows);
};

}  // namespace checker::lights_out
