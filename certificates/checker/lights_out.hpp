// Lights Out: the rules, and the lemmas of docs/lights-out.md.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>

#include "reader.hpp"
#include "threads.hpp"

namespace checker::lights_out {

using Word = std::uint64_t;
using Bits = std::vector<Word>;

inline Bits zeros(size_t size) { return Bits((size + 63) / 64); }
inline bool get(const Bits& bits, size_t i) { return (bits[i / 64] >> i % 64 & 1) != 0; }
inline void flip(Bits& bits, size_t i, bool when = true) { bits[i / 64] ^= Word{when} << i % 64; }
inline void add(Bits& sum, const Bits& term) { std::ranges::transform(sum, term, sum.begin(), std::bit_xor()); }

#if defined(__x86_64__) && !defined(__clang__)
#define FOR_EACH_PROCESSOR __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define FOR_EACH_PROCESSOR
#endif

FOR_EACH_PROCESSOR inline long distance(const Bits& a, const Bits& b) {
  long count = 0;
  for (size_t i = 0; i < a.size(); ++i) count += std::popcount(a[i] ^ b[i]);
  return count;
}

inline Bits read_bits(std::string_view digits, size_t size) {
  require(digits.size() == size && digits.find_first_not_of("01") == std::string_view::npos,
          "expected " + std::to_string(size) + " digits 0 and 1");
  Bits bits = zeros(size);
  for (size_t i = 0; i < size; ++i) flip(bits, i, digits[i] == '1');
  return bits;
}

// A click toggles its cell and each neighbour once, or the cells in its row of `matrix`. All lights must go out.
struct Board {
  size_t width = 0;
  size_t height = 0;
  bool torus = false;
  std::vector<Bits> matrix;
  std::vector<Bits> lights;  // by row; a single row stands for all

  size_t cells() const { return width * height; }
  size_t seed_rows() const { return !matrix.empty() ? height : torus && height > 2 ? 2 : 1; }
  size_t seed_size() const { return seed_rows() * width; }

  // Adds what a row of clicks does to its own row of lights.
  void toggle_row(Bits& row, const Bits& clicks) const {
    for (size_t i = 0; i < row.size(); ++i) row[i] ^= clicks[i] ^ clicks[i] << 1 ^ clicks[i] >> 1;
    for (size_t i = 1; i < row.size(); ++i) row[i] ^= clicks[i - 1] >> 63;
    for (size_t i = 1; i < row.size(); ++i) row[i - 1] ^= clicks[i] << 63;
    row.back() &= ~Word{0} >> -width % 64;
    flip(row, 0, torus && width > 2 && get(clicks, width - 1));
    flip(row, width - 1, torus && width > 2 && get(clicks, 0));
  }

  // Lemma 1. A solution is fixed by its seed rows, since each later row of clicks must put out the row above it.
  // Returns the lights that are left on, which are as many as the seed's bits.
  Bits chase(const Bits& seed, bool lit, const std::function<void(size_t y, const Bits& clicks)>& visit) const {
    std::vector<Bits> first(seed_rows(), zeros(width));
    for (size_t i = 0; i < seed_size(); ++i) flip(first[i / width], i % width, get(seed, i));
    for (size_t y = 0; y < first.size(); ++y) visit(y, first[y]);
    Bits left = zeros(seed_size());
    const auto leave = [&](size_t at, const Bits& row) {
      for (size_t x = 0; x < width; ++x) flip(left, at * width + x, get(row, x));
    };
    for (size_t cell = 0; cell < matrix.size(); ++cell) {
      if (get(seed, cell)) add(left, matrix[cell]);
      flip(left, cell, lit && get(lights[cell / width % lights.size()], cell % width));
    }
    if (!matrix.empty()) return left;
    Bits above = first.size() == 2 ? first[0] : zeros(width);
    Bits clicks = first.back();
    for (size_t y = first.size() - 1; y < height; ++y) {
      if (y >= first.size()) visit(y, clicks);
      toggle_row(above, clicks);
      if (lit) add(above, lights[y % lights.size()]);
      std::swap(above, clicks);
    }
    leave(0, clicks);
    if (first.size() == 1) return left;
    leave(0, first[0]);  // On a torus the first row of clicks reaches the last row of lights, and the last the first.
    toggle_row(above, first[0]);
    for (const Bits& term : {above, first[1], lit ? lights[0] : zeros(width)}) leave(1, term);
    return left;
  }

  // The clicks by cell, which must leave nothing on.
  Bits pattern(const Bits& seed, bool lit) const {
    Bits all = zeros(cells());
    const Bits left = chase(seed, lit, [&](size_t y, const Bits& clicks) {
      for (size_t x = 0; x < width; ++x) flip(all, y * width + x, get(clicks, x));
    });
    require(left == zeros(seed_size()), "this pattern changes some light");
    return all;
  }
};

inline Board read_board(Reader& reader) {
  const Words shape = reader.match("board: _ _ _");
  Board board = {size_t(number(shape[0], 1, 200'000)), size_t(number(shape[1], 1, 200'000)), shape[2] == "torus"};
  require(board.torus || shape[2] == "plane" || shape[2] == "matrix", "a board is a plane, a torus or a matrix");
  while (shape[2] == "matrix" && board.matrix.size() < board.cells()) {
    board.matrix.push_back(read_bits(reader.match("_")[0], board.cells()));
  }
  const std::string_view lights = reader.match("lights: _")[0];
  require(lights == "all" || lights == "rows", "the lights are 'all' or 'rows'");
  if (lights == "all") board.lights.push_back(read_bits(std::string(board.width, '1'), board.width));
  while (lights == "rows" && board.lights.size() < board.height)
    board.lights.push_back(read_bits(reader.match("_")[0], board.width));
  return board;
}

// Lemma 2. No click changes the parity of the lit cells in the witness, and it is odd. Crosses are symmetric, so there
// a set that every click meets evenly is a pattern that changes no light.
inline void witness_is_odd(Board board, const Bits& seed) {
  const std::vector<Bits> clicks = board.matrix;
  for (size_t i = 0; i < clicks.size(); ++i) {
    for (size_t j = 0; j < clicks.size(); ++j) flip(board.matrix[i], j, get(clicks[i], j) != get(clicks[j], i));
  }
  Word parity = 0;
  const Bits left = board.chase(seed, false, [&](size_t y, const Bits& row) {
    for (size_t i = 0; i < row.size(); ++i) parity ^= row[i] & board.lights[y % board.lights.size()][i];
  });
  require(left == zeros(board.seed_size()), "some click meets the witness an odd number of times");
  require(std::popcount(parity) % 2 == 1, "the witness holds an even number of lights");
}

// Gaussian elimination on `cells`. Afterwards vector i alone has the i-th cell returned, and later vectors have none.
inline std::vector<size_t> eliminate(std::vector<Bits>& vectors, const std::vector<size_t>& cells) {
  std::vector<size_t> pivots;
  for (const size_t cell : cells) {
    const auto rest = vectors.begin() + std::ssize(pivots);
    const auto found = std::find_if(rest, vectors.end(), [&](const Bits& vector) { return get(vector, cell); });
    if (found == vectors.end()) continue;
    std::iter_swap(found, rest);
    for (Bits& other : vectors) {
      if (&other != &*rest && get(other, cell)) add(other, *rest);
    }
    pivots.push_back(cell);
  }
  return pivots;
}

// Lemma 3. The listed patterns change no light, are independent, and are as many as the chase's rank leaves room for.
inline std::vector<Bits> kernel_is_complete(Reader& reader, const Board& board) {
  require(board.seed_size() <= 8192, "the fewest clicks are checked only up to 8192 unknowns");
  const size_t nullity = number(reader.match("kernel _")[0], 0, 104);
  require(nullity == 0 || board.cells() <= 1 << 24, "a kernel is checked only up to 2^24 cells");
  std::vector<Bits> kernel;
  while (kernel.size() < nullity)
    kernel.push_back(board.pattern(read_bits(reader.match("_")[0], board.seed_size()), false));
  std::vector<Bits> residues;
  std::vector<size_t> all;
  for (size_t i = 0; i < board.seed_size(); all.push_back(i++)) {
    Bits seed = zeros(board.seed_size());
    flip(seed, i);
    residues.push_back(board.chase(seed, false, [](size_t, const Bits&) {}));
  }
  require(eliminate(kernel, all).size() == nullity, "the kernel's patterns are not independent");
  require(eliminate(residues, all).size() + nullity == all.size(), "the kernel is not complete");
  return kernel;
}

// A solution's score on some cells is those not clicked less those clicked. A choice is a set of kernel patterns to add
// to the solution, and flips a cell if it shares an odd number of bits with the cell's signature.
struct Class {
  std::vector<size_t> cells;
  std::vector<Bits> kernel;  // only those with a pivot touch these cells
  std::vector<size_t> pivots;
  std::vector<std::pair<int, Word>> tail;  // scores and their choices, highest first
  std::vector<Word> listed;                // those choices, sorted
  std::vector<bool> ends;                  // by the low bits of a choice, whether some listed one has them

  bool lists(Word choice) const {
    return ends[choice & (ends.size() - 1)] && std::ranges::binary_search(listed, choice);
  }
  Bits adding(Word choice, Bits pattern) const {
    for (; choice != 0; choice &= choice - 1) add(pattern, kernel[std::countr_zero(choice)]);
    return pattern;
  }
  // The choice that has this pattern's values on the pivots.
  Word choice_in(const Bits& pattern) const {
    Word choice = 0;
    for (size_t i = 0; i < pivots.size(); ++i) choice |= Word{get(pattern, pivots[i])} << i;
    return choice;
  }
};

constexpr size_t kLanes = 16;
constexpr size_t kRows = 512;
using Lanes = int __attribute__((vector_size(4 * kLanes), aligned(64)));

// Lemma 4. The scores of 8192 choices that share their high bits, by the Walsh-Hadamard transform. Bit 63 of a
// signature is the cell's click in the solution.
FOR_EACH_PROCESSOR inline void high_scores(const std::vector<Word>& signatures, Word block, int least,
                                           std::vector<std::pair<int, Word>>& found) {
  Lanes signs[2 * kLanes];
  for (size_t i = 0; i < 2 * kLanes * kLanes; ++i)
    signs[i / kLanes][i % kLanes] = 1 - 2 * (std::popcount(i / kLanes & (i % kLanes + kLanes)) % 2);
  Lanes scores[kRows] = {};
  const Word high = block * kLanes * kRows;
  for (const Word signature : signatures) {
    scores[signature / kLanes % kRows] +=
        signs[signature % kLanes + std::popcount(signature & (high | Word{1} << 63)) % 2 * kLanes];
  }
  for (size_t half = 1; half < kRows; half *= 2) {
    for (size_t row = 0; row < kRows; row = (row + half + 1) & ~half) {
      const Lanes difference = scores[row] - scores[row + half];
      scores[row] += scores[row + half];
      scores[row + half] = difference;
    }
  }
  Lanes below = ~Lanes{};  // by lane, negative while every score is below `least`
  for (const Lanes& row : scores) below &= row - least;
  for (size_t lane = 0; lane < kLanes; ++lane) {
    for (size_t row = 0; below[lane] >= 0 && row < kRows; ++row) {
      if (scores[row][lane] >= least) found.emplace_back(int{scores[row][lane]}, high + row * kLanes + lane);
    }
  }
}

inline Class list_tail(Class part, const Bits& solution, int least, int threads) {
  part.pivots = eliminate(part.kernel, part.cells);
  const size_t rank = part.pivots.size();
  require(rank <= 48, "a class is checked only up to rank 48");
  std::vector<Word> signatures;
  for (const size_t cell : part.cells) {
    Word& signature = signatures.emplace_back(Word{get(solution, cell)} << 63);
    for (size_t i = 0; i < rank; ++i) signature |= Word{get(part.kernel[i], cell)} << i;
  }
  std::mutex mutex;
  const Word blocks = std::max<Word>(1, (Word{1} << rank) / (kLanes * kRows));
  for_each_task((blocks + 63) / 64, threads, [&](size_t task, int) {
    std::vector<std::pair<int, Word>> found;
    for (Word block = 64 * task; block < std::min<Word>(64 * task + 64, blocks); ++block)
      high_scores(signatures, block, least, found);
    std::erase_if(found, [&](const auto& entry) { return entry.second >> rank != 0; });
    const std::scoped_lock lock(mutex);
    part.tail.insert(part.tail.end(), found.begin(), found.end());
    require(part.tail.size() <= 1 << 22, "too many solutions score that high");
  });
  std::ranges::sort(part.tail, std::greater());
  part.ends.resize(64 * std::bit_ceil(part.tail.size()));
  for (const auto& entry : part.tail) part.ends[part.listed.emplace_back(entry.second) % part.ends.size()] = true;
  std::ranges::sort(part.listed);
  return part;
}

// Lemma 5. Let a solution's best two classes be the first two here, with scores a and b. To beat `score` it needs
// a + 3b > score, and on one of the other classes more than half of score - a - b. All such solutions are tried.
inline void no_pair_is_lighter(const std::array<const Class*, 4>& order, const Bits& solution, int least, long score,
                               long clicks) {
  const Class& best = *order[0];
  const Class& next = *order[1];
  // The patterns that `best` does not see. Adding clearing(p) to p clears the cells that decide it on `next`.
  Class hidden = {{}, {best.kernel.begin() + std::ssize(best.pivots), best.kernel.end()}};
  hidden.pivots = eliminate(hidden.kernel, next.cells);
  const size_t open = hidden.kernel.size() - hidden.pivots.size();
  require(open <= 8, "two classes leave too much of the kernel open");
  const auto clearing = [&](const Bits& pattern) {
    return hidden.adding(hidden.choice_in(pattern), Bits(pattern.size()));
  };
  const auto change = [&](size_t j) { return clearing(next.adding(next.tail[j].second, solution)); };
  std::vector<std::array<Word, 2>> choices;  // of change(j) on the other two classes
  std::vector<Bits> changes;                 // the first of them, kept for speed
  for (const auto& [a, choice] : best.tail) {
    if (4L * a <= score) break;
    Bits base = best.adding(choice, solution);
    add(base, clearing(base));
    const size_t from = std::ranges::lower_bound(next.tail, std::pair(a, ~Word{0}), std::greater()) - next.tail.begin();
    for (Word free = 0; free >> open == 0; ++free) {
      if (free > 0) add(base, hidden.kernel[hidden.pivots.size() + std::countr_zero(free)]);
      const Word third = order[2]->choice_in(base) ^ order[2]->choice_in(solution);
      const Word fourth = order[3]->choice_in(base) ^ order[3]->choice_in(solution);
      for (size_t j = from; j < next.tail.size() && a + 3L * next.tail[j].first > score; ++j) {
        while (choices.size() <= j) {
          const Bits made = change(choices.size());
          choices.push_back({order[2]->choice_in(made), order[3]->choice_in(made)});
          if (choices.size() * made.size() < 1 << 24) changes.push_back(made);
        }
        const bool must_be_listed = score - a - next.tail[j].first >= 2 * (least - 1L);
        if (must_be_listed && !order[2]->lists(third ^ choices[j][0]) && !order[3]->lists(fourth ^ choices[j][1]))
          continue;
        const long found = j < changes.size() ? distance(base, changes[j]) : distance(base, change(j));
        require(found >= clicks, "a solution has fewer clicks than claimed");
      }
    }
  }
}

inline void no_solution_is_lighter(Reader& reader, const Board& board, const Bits& seed, long clicks, int threads) {
  const std::vector<Bits> kernel = kernel_is_complete(reader, board);
  const bool split = Reader(reader).words().size() > 2;
  const Words from = reader.match(split ? "classes 4 from _" : "classes 1");
  if (kernel.empty()) return;
  const Bits solution = board.pattern(seed, true);
  const long score = long(board.cells()) - 2 * clicks;
  const int least = split ? number(from[0], -(1 << 25), 1 << 25) : int(score) + 1;
  std::vector<std::vector<size_t>> cells(split ? 4 : 1);
  for (size_t cell = 0; cell < board.cells(); ++cell)
    cells[split ? cell / board.width % 2 * 2 + cell % board.width % 2 : 0].push_back(cell);
  std::vector<Class> classes;
  long highest = least - 1;
  for (std::vector<size_t>& part : cells) {
    classes.push_back(list_tail({std::move(part), kernel}, solution, least, threads));
    if (!classes.back().tail.empty()) highest = std::max<long>(highest, classes.back().tail[0].first);
  }
  if (!split) return require(highest < least, "a solution has fewer clicks than claimed");
  require(highest + 3L * (least - 1) <= score, "the tails begin too high to hold every lighter solution");
  std::vector<std::array<const Class*, 4>> orders;
  std::array<const Class*, 4> order = {classes.data(), &classes[1], &classes[2], &classes[3]};
  do {
    if (order[2] < order[3]) orders.push_back(order);
  } while (std::next_permutation(order.begin(), order.end()));
  for_each_task(orders.size(), threads,
                [&](size_t i, int) { no_pair_is_lighter(orders[i], solution, least, score, clicks); });
}

// Reads what follows the first line, and returns what it proves.
inline std::string claim_holds(Reader& reader, int threads) {
  const Words claim = reader.words();
  const bool fewest = claim.size() == 3 && claim[1] == "fewest";
  const bool unsolvable = claim.size() == 2 && claim[1] == "unsolvable";
  require(claim[0] == "claim:" && (fewest || unsolvable || (claim.size() == 3 && claim[1] == "solvable")),
          "the claim must be 'solvable N', 'fewest N' or 'unsolvable'");
  const Board board = read_board(reader);
  reader.match("evidence:");
  const Bits seed = read_bits(reader.match("seed _")[0], board.seed_size());
  long clicks = 0;
  long lit = 0;
  const Bits none = zeros(board.width);
  for (const Bits& row : board.lights) lit += distance(row, none) * long(board.height / board.lights.size());
  if (unsolvable) {
    witness_is_odd(board, seed);
  } else {
    const Bits left = board.chase(seed, true, [&](size_t, const Bits& row) { clicks += distance(row, none); });
    require(left == zeros(board.seed_size()), "the pattern leaves lights on");
    require(claim[2] == std::to_string(clicks), "the pattern has " + std::to_string(clicks) + " clicks");
  }
  if (fewest) no_solution_is_lighter(reader, board, seed, clicks, threads);
  reader.finish();
  return "Lights Out on a " + std::to_string(board.width) + "x" + std::to_string(board.height) +
         (board.torus            ? " torus"
          : board.matrix.empty() ? " board"
                                 : " board with its own clicks") +
         " with " + std::to_string(lit) + " lights on: " +
         (unsolvable ? "unsolvable"
                     : "solved in " + std::to_string(clicks) + (fewest ? " clicks, and no fewer" : " clicks"));
}

}  // namespace checker::lights_out
