#include "smt/shapes.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lightproof::smt {
namespace {

bool could_win(const Lengths& lengths, const Slots& slots, int lights, int size) {
  const auto [main, body, helper] = lengths.blocks;
  if (body == 0) return !lengths.loops && main + 1 >= lights && lengths.cost(slots, {lights, 0, 0}) <= size;
  // There must be places for two calls of each procedure.
  const int free_in_main = lengths.loops ? main : main - 2;
  if (free_in_main < 0 || (helper > 0 && free_in_main + body < 2)) return false;
  if (std::min({lengths.cost(slots, {1, 0, 0}), lengths.cost(slots, {0, 1, 0}),
                helper > 0 ? lengths.cost(slots, {0, 0, 1}) : kNoFit}) > size) {
    return false;
  }
  // In a finite run, no X is carried out more often than this.
  const std::int64_t most_runs = std::int64_t{main} * (helper > 0 ? body : 1);
  return lengths.loops || (size - lengths.cost(slots)) * most_runs >= lights;
}

}  // namespace

int Lengths::cost(const Slots& slots, const std::array<int, 3>& presses) const {
  const int closing = loops ? 1 : 0;
  return slots.cost(blocks[0] + closing + presses[0], blocks[1] + closing + presses[1], blocks[2] + presses[2]);
}

std::string Lengths::name() const { return fmt::format("{}-{}", loops ? "loop" : "finite", fmt::join(blocks, "-")); }

std::vector<Lengths> lengths_within(const Level& level, int size) {
  const Slots slots(level.rules);
  const int lights = level.light_count();
  std::vector<Lengths> cases;
  for (int helper = 0; slots.cost(0, helper > 0 ? 1 : 0, helper) < size; ++helper) {
    for (int body = helper > 0 ? 1 : 0; slots.cost(0, body, helper) < size; ++body) {
      for (int main = 0; slots.cost(main, body, helper) < size; ++main) {
        for (const bool loops : {true, false}) {
          const Lengths lengths = {loops, {main, body, helper}};
          if (could_win(lengths, slots, lights, size)) cases.push_back(lengths);
        }
      }
    }
  }
  std::ranges::stable_sort(cases, {}, &Lengths::total);
  return cases;
}

}  // namespace lightproof::smt
