#include "proofs/lights_out/linear_system.hpp"

#include <NTL/GF2X.h>
#include <NTL/ZZ.h>
#include <NTL/mat_GF2.h>

#include <sstream>

#include "base/disagreement.hpp"
#include "proofs/lights_out/chase.hpp"

namespace lightproof::lights_out {
namespace {

// Let t add each cell of a row to its neighbours. Cell k is then F_k(t) applied to cell 0, where F_0 = 1, F_1 = t and
// F_(k+1) = t F_k + F_(k-1), and rows are polynomials modulo F_width. For h a power of two and i < h,
// F_(h+i) = t^h F_i + F_(h-2-i), which changes the basis in n log n steps.
void fold(std::vector<std::uint8_t>& terms, size_t half) {
  for (size_t middle = half; middle < terms.size(); middle += 2 * half) {
    for (size_t i = 0; i + 2 <= half && middle + i < terms.size(); ++i) terms[middle - 2 - i] ^= terms[middle + i];
  }
}

NTL::GF2X to_polynomial(const Bits& row) {
  std::vector<std::uint8_t> terms(row.size());
  for (size_t i = 0; i < terms.size(); ++i) terms[i] = row[i] ? 1 : 0;
  for (size_t half = std::bit_floor(terms.size()); half > 1; half /= 2) fold(terms, half);
  NTL::GF2X polynomial;
  for (long i = std::ssize(terms) - 1; i >= 0; --i) {
    if (terms[i] != 0) SetCoeff(polynomial, i);
  }
  return polynomial;
}

Bits to_row(const NTL::GF2X& polynomial, size_t width) {
  std::vector<std::uint8_t> terms(width);
  for (long i = 0; i <= deg(polynomial); ++i) terms[i] = rep(coeff(polynomial, i));
  for (size_t half = 2; half <= width; half *= 2) fold(terms, half);
  Bits row(width);
  for (size_t i = 0; i < width; ++i) row.flip(i, terms[i] != 0);
  return row;
}

// F_n(t + shift), by F_(2k) = F_k^2 + F_(k-1)^2 and F_(2k+1) = t F_k^2.
NTL::GF2X fibonacci(int n, bool shift) {
  const auto times_argument = [&](const NTL::GF2X& p) { return shift ? (p << 1) + p : p << 1; };
  NTL::GF2X before;
  NTL::GF2X current(1);
  for (int bit = std::bit_width(static_cast<unsigned>(n)) - 1; bit >= 0; --bit) {
    const NTL::GF2X even = sqr(current + before);
    const bool odd = (n >> bit & 1) != 0;
    before = odd ? even : times_argument(sqr(before));
    current = odd ? times_argument(sqr(current)) : even;
  }
  return current;
}

// The residue of a seed s is F_height(t + 1) s + c, where c is that of the empty seed.
Seeds solve_by_polynomials(const LightsBoard& board) {
  const size_t width = board.width;
  const NTL::GF2X modulus = fibonacci(board.width, false);
  NTL::GF2X divisor;
  NTL::GF2X inverse;
  NTL::GF2X unused;
  XGCD(divisor, inverse, unused, fibonacci(board.height, true) % modulus, modulus);
  Seeds seeds = {.nullity = static_cast<size_t>(deg(divisor))};
  seeds.kernel = [width, first = modulus / divisor](size_t index) {
    return to_row(first << static_cast<long>(index), width);
  };
  NTL::GF2X quotient;
  if (divide(quotient, to_polynomial(chase(board, Bits(width), Lights::as_given)), divisor) != 0) {
    seeds.solution = to_row(quotient * inverse % modulus, width);
  }
  return seeds;
}

Bits first_bits(const NTL::vec_GF2& vector, size_t size) {
  Bits bits(size);
  for (size_t i = 0; i < size; ++i) bits.flip(i, IsOne(vector[static_cast<long>(i)]) != 0);
  return bits;
}

}  // namespace

Seeds solve_seeds_by_elimination(const LightsBoard& board) {
  // A row for the residue of each bit of the seed, and a last one for that of the lights. A sum of rows that is zero is
  // a solution if it takes the last row, and in the kernel if not.
  const auto size = static_cast<long>(seed_size(board));
  NTL::mat_GF2 residues(NTL::INIT_SIZE, size + 1, size);
  for (long row = 0; row <= size; ++row) {
    Bits seed(size);
    if (row < size) seed.flip(row);
    const Bits residue = chase(board, seed, row < size ? Lights::all_off : Lights::as_given);
    for (long column = 0; column < size; ++column) residues.put(row, column, residue[column] ? 1 : 0);
  }
  NTL::mat_GF2 sums;
  kernel(sums, residues);
  Seeds seeds;
  std::vector<Bits> basis;
  for (long i = 0; i < sums.NumRows(); ++i) {
    Bits seed = first_bits(sums[i], size);
    const bool solves = IsOne(sums[i][size]) != 0;
    if (solves && !seeds.solution) {
      seeds.solution = std::move(seed);
    } else {
      basis.push_back(solves ? seed ^= *seeds.solution : seed);
    }
  }
  seeds.nullity = basis.size();
  seeds.kernel = [basis = std::move(basis)](size_t index) { return basis[index]; };
  return seeds;
}

Seeds solve_seeds(const LightsBoard& board) {
  const bool plain = board.matrix.empty() && !board.wraps_across() && !board.wraps_down();
  return plain ? solve_by_polynomials(board) : solve_seeds_by_elimination(board);
}

Bits parity_witness(const LightsBoard& board, const Seeds& seeds) {
  // Crosses are symmetric, so the witnesses are the kernel. Flip's own matrices need not be.
  LightsBoard transposed = board;
  for (size_t cell = 0; cell < board.matrix.size(); ++cell) {
    transposed.matrix[cell] = Bits(board.matrix.size());
    for (size_t click = 0; click < board.matrix.size(); ++click)
      transposed.matrix[cell].flip(click, board.matrix[click][cell]);
  }
  const Seeds left = board.matrix.empty() ? seeds : solve_seeds(transposed);
  const Bits lights = board.lights();
  for (size_t index = 0; index < left.nullity; ++index) {
    Bits seed = left.kernel(index);
    if (pattern_of(transposed, seed, Lights::all_off).overlap(lights) % 2 == 1) return seed;
  }
  throw Disagreement("the board has neither a solution nor a parity witness");
}

std::string power_of_two(size_t exponent) {
  std::ostringstream text;
  text << NTL::power2_ZZ(static_cast<long>(exponent));
  return text.str();
}

}  // namespace lightproof::lights_out
