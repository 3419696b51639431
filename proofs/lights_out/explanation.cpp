#include "proofs/lights_out/explanation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/input_error.hpp"
#include "proofs/lights_out/cell_class.hpp"
#include "proofs/lights_out/chase.hpp"
#include "proofs/lights_out/symmetries.hpp"

namespace lightproof::lights_out {
namespace {

// Bit i is letter i, and the last bit the constant.
std::string sum_text(const Bits& sum) {
  std::string text = sum[sum.size() - 1] ? "+1" : "";
  for (size_t letter = 0; letter + 1 < sum.size(); ++letter) {
    if (sum[letter]) text += {'+', static_cast<char>('A' + letter)};
  }
  return text.empty() ? "0" : text.substr(1);
}

// The chase is linear, so a letter occurs wherever chasing that click alone leads.
std::vector<Bits> symbolic_clicks(const LightsBoard& board, size_t letters) {
  std::vector<Bits> clicks(board.cells(), Bits(letters + 1));
  for (size_t term = 0; term <= letters; ++term) {
    Bits seed(letters);
    if (term < letters) seed.flip(term);
    const Bits pattern = pattern_of(board, seed, term < letters ? Lights::all_off : Lights::as_given);
    for (size_t cell = 0; cell < clicks.size(); ++cell) clicks[cell].flip(term, pattern[cell]);
  }
  return clicks;
}

}  // namespace

Explanation explain(const LightsBoard& board) {
  const size_t letters = seed_size(board);
  if (letters > 26 || board.height > 64) {
    throw InputError(fmt::format("--explain has a limit of 26 unknowns and 64 rows; this board has {} and {}", letters,
                                 board.height));
  }
  Explanation explanation;
  const std::vector<Bits> clicks = symbolic_clicks(board, letters);
  std::vector<Bits> sums(clicks.size(), Bits(letters + 1));
  for (int cell = 0; cell < board.cells(); ++cell) {
    explanation.clicks.push_back(sum_text(clicks[cell]));
    for (const int toggled : board.toggled_by(cell)) sums[toggled] ^= clicks[cell];
  }
  std::vector<Bits> zeros;
  for (int cell = 0; cell < board.cells(); ++cell) {
    const int y = cell / board.width;
    if (board.matrix.empty() && y + 1 < board.height && (y > 0 || !board.wraps_down())) continue;
    explanation.equations.push_back({cell, sum_text(sums[cell]), board.lit(cell)});
    zeros.emplace_back(sums[cell]).flip(letters, board.lit(cell));
  }
  const std::vector<size_t> pivots = eliminate_on(zeros, Bits(letters + 1, true));
  for (size_t letter = 0; letter <= letters; ++letter) {
    const size_t row = std::ranges::find(pivots, letter) - pivots.begin();
    const char name = static_cast<char>('A' + letter);
    if (letter == letters) {
      explanation.consistent = row == pivots.size();
    } else if (row == pivots.size()) {
      explanation.free += name;
    } else {
      zeros[row].flip(letter);
      explanation.solved.push_back(fmt::format("{} = {}", name, sum_text(zeros[row])));
    }
  }
  return explanation;
}

size_t count_up_to_symmetry(const LightsBoard& board, const std::vector<Bits>& solutions) {
  const std::vector<Symmetry> symmetries = symmetries_of({board.width, board.height});
  std::set<Bits> kinds;
  for (const Bits& solution : solutions) {
    Bits least = solution;
    for (const Symmetry& symmetry : symmetries) least = std::min(least, symmetry.image(solution));
    kinds.insert(least);
  }
  return kinds.size();
}

}  // namespace lightproof::lights_out
