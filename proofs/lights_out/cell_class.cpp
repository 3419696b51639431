#include "proofs/lights_out/cell_class.hpp"

#include <algorithm>
#include <array>

#include "base/vector_paths.hpp"

namespace lightproof::lights_out {

std::vector<size_t> eliminate_on(std::vector<Bits>& basis, const Bits& cells, std::vector<size_t> pivots) {
  for (size_t i = pivots.size(); i < basis.size(); ++i) {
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

CellClass class_of(Bits cells, std::vector<Bits> kernel, const Bits& leading) {
  std::vector<size_t> pivots;
  if (leading.size() > 0) pivots = eliminate_on(kernel, leading);
  pivots = eliminate_on(kernel, cells, std::move(pivots));
  const auto split = kernel.begin() + std::ssize(pivots);
  std::reverse(kernel.begin(), split);
  std::ranges::reverse(pivots);
  return {std::move(cells), std::move(pivots), {kernel.begin(), split}, {split, kernel.end()}};
}

Bits with_choice(Bits solution, const std::vector<Bits>& basis, Choice choice) {
  for (; choice != 0; choice &= choice - 1) solution ^= basis[std::countr_zero(choice)];
  return solution;
}

Choice bits_at(const Bits& pattern, const std::vector<size_t>& cells) {
  Choice bits = 0;
  for (size_t i = 0; i < cells.size(); ++i) bits |= Choice{pattern[cells[i]]} << i;
  return bits;
}

ChoiceScorer::ChoiceScorer(const CellClass& one, const Bits& solution) : vectors_(one.seen.size() + 1) {
  for (size_t cell = 0; cell < solution.size(); ++cell) {
    if (!one.cells[cell]) continue;
    const size_t at = cells_++ % (64 * kWords);
    if (at == 0) words_.resize(words_.size() + vectors_ * kWords);
    std::uint64_t* const stretch = &words_[words_.size() - vectors_ * kWords];
    for (size_t vector = 0; vector < vectors_; ++vector) {
      const bool clicked = vector == 0 ? solution[cell] : one.seen[vector - 1][cell];
      stretch[vector * kWords + at / 64] |= std::uint64_t{clicked} << at % 64;
    }
  }
}

int ChoiceScorer::score(Choice choice) const {
  return on_widest_path([&] {
    using Quarter = std::uint64_t __attribute__((vector_size(2 * kWords), aligned(8)));
    int clicks = 0;
    for (size_t stretch = 0; stretch < words_.size(); stretch += vectors_ * kWords) {
      Quarter sum[4] = {};
      for (Choice left = choice << 1 | 1; left != 0; left &= left - 1) {
        const auto* const term = reinterpret_cast<const Quarter*>(&words_[stretch + std::countr_zero(left) * kWords]);
        for (size_t i = 0; i < 4; ++i) sum[i] ^= term[i];
      }
      for (size_t word = 0; word < kWords; ++word) clicks += std::popcount(sum[word / 4][word % 4]);
    }
    return cells_ - 2 * clicks;
  });
}

}  // namespace lightproof::lights_out
