#include "smt/shapes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

namespace lightproof::smt {
namespace {

bool could_win(const Lengths& lengths, const Slots& slots, int lights, int size) {
  const int procedures = lengths.procedures();
  if (procedures == 0)
    return !lengths.loops && lengths.blocks[0] + 1 >= lights && lengths.cost(slots, {lights}) <= size;
  int places = lengths.loops ? 2 : 0;  // for calls, of which each procedure needs two
  std::int64_t most_runs = 1;          // in a finite run, no X is carried out more often than this
  for (int routine = 0; routine < procedures; ++routine) {
    places += lengths.blocks[routine] - 2;
    most_runs *= lengths.blocks[routine];
    if (places < 0) return false;
  }
  int with_a_press = kNoFit;
  for (int routine = 0; routine <= procedures; ++routine) {
    CoreLengths presses{};
    presses[routine] = 1;
    with_a_press = std::min(with_a_press, lengths.cost(slots, presses));
  }
  return with_a_press <= size && (lengths.loops || (size - lengths.cost(slots)) * most_runs >= lights);
}

// Chooses the lengths of this routine and those before it.
void choose_lengths(const Level& level, const Slots& slots, int size, CoreLengths blocks, int routine,
                    std::vector<Lengths>& cases) {
  const bool needed = routine > 0 && routine + 1 < kRoutines && blocks[routine + 1] > 0;
  for (blocks[routine] = needed ? 1 : 0; slots.cost(blocks) < size; ++blocks[routine]) {
    if (routine > level.rules.procedures() && blocks[routine] > 0) return;
    if (routine > 0) {
      choose_lengths(level, slots, size, blocks, routine - 1, cases);
      continue;
    }
    for (const bool loops : {true, false}) {
      if ((!loops || level.rules.recursion) && could_win({loops, blocks}, slots, level.light_count(), size))
        cases.push_back({loops, blocks});
    }
  }
}

}  // namespace

int Lengths::total() const { return std::accumulate(blocks.begin(), blocks.end(), loops ? 2 : 0); }

int Lengths::procedures() const {
  return static_cast<int>(std::find(blocks.begin() + 1, blocks.end(), 0) - blocks.begin()) - 1;
}

int Lengths::cost(const Slots& slots, const CoreLengths& presses) const {
  CoreLengths whole = presses;
  for (int routine = 0; routine < kRoutines; ++routine)
    whole[routine] += blocks[routine] + (loops && routine <= kBody ? 1 : 0);
  return slots.cost(whole);
}

std::string Lengths::name() const {
  return fmt::format("{}-{}", loops ? "loop" : "finite",
                     fmt::join(std::span(blocks).first(1 + std::max(2, procedures())), "-"));
}

int longest_run_of_turns(const Rules& rules) {
  const int kinds = (rules.offers(Block::left) ? 1 : 0) + (rules.offers(Block::right) ? 1 : 0);
  return kinds == 2 ? 2 : 3 * kinds;
}

std::vector<Lengths> split_by_links(const Rules& rules, const Lengths& whole) {
  std::vector<Lengths> parts = {whole};
  for (int routine = 1; routine <= whole.procedures(); ++routine) {
    for (Lengths part : std::exchange(parts, {})) {
      for (int links = 0; links <= whole.blocks[routine]; ++links) {
        part.links[routine] = links;
        if (whole.blocks[routine] - links <= (links + 1) * longest_run_of_turns(rules)) parts.push_back(part);
      }
    }
  }
  return parts;
}

std::vector<Lengths> lengths_within(const Level& level, int size) {
  std::vector<Lengths> cases;
  choose_lengths(level, Slots(level.rules), size, {}, kProcedures, cases);
  std::ranges::stable_sort(cases, {}, &Lengths::total);
  return cases;
}

}  // namespace lightproof::smt
