#include "model/verdict.hpp"

#include <fmt/core.h>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "model/allowed.hpp"
#include "model/least_counts.hpp"
#include "model/simulator.hpp"

namespace lightproof {

std::string_view status_name(Status status) {
  return status == Status::optimal ? "optimal" : status == Status::unsolvable ? "unsolvable" : "bounded";
}

std::string_view method_name(Method method) {
  constexpr std::array<std::string_view, 4> kNames = {"counting", "reachability", "search", "z3"};
  return kNames[static_cast<size_t>(method)];
}

std::string_view obstacle_name(Obstacle obstacle) {
  constexpr std::array<std::string_view, 4> kNames = {"none", "no-press", "unreachable-light", "exclusive-lights"};
  return kNames[static_cast<size_t>(obstacle)];
}

void Verdict::note_obstacle(Obstacle found) {
  if (found == Obstacle::none) return;
  unsolvable = true;
  method = Method::reachability;
  obstacle = found;
}

Status Verdict::status() const {
  if (unsolvable) return Status::unsolvable;
  return program && program->blocks() == lower_bound ? Status::optimal : Status::bounded;
}

void Verdict::offer(const Level& level, const Program& winner) {
  const auto refuse = [&](std::string_view cause) {
    throw Disagreement(fmt::format("{}: an engine found {}, but {}", level.name, program_text(winner), cause));
  };
  if (!allows(level.rules, winner)) refuse("the level does not allow it");
  if (!wins(level, winner)) refuse("it does not win in the simulator");
  if (unsolvable || winner.blocks() < lower_bound) refuse("that size had been ruled out");
  if (!program || winner.blocks() < program->blocks()) program = with_least_counts(level, winner);
}

void Verdict::accept_known(const Level& level, const Program& known) {
  require_allowed(known, level.rules);
  if (!wins(level, known)) {
    throw InputError(level.name, fmt::format("the known program {} does not win", quote(program_text(known))));
  }
  offer(level, known);
}

std::string bounds_text(const Verdict& verdict) {
  if (verdict.status() != Status::bounded) return verdict.unsolvable ? "-" : std::to_string(verdict.lower_bound);
  if (verdict.program) return fmt::format("{}..{}", verdict.lower_bound, verdict.program->blocks());
  return fmt::format(">={}", verdict.lower_bound);
}

std::string method_text(const Verdict& verdict) {
  if (verdict.obstacle == Obstacle::no_press) return "The level does not offer X, so no light can be switched on.";
  if (verdict.obstacle == Obstacle::unreachable_light) return "No route leads from the start to one of the lights.";
  if (verdict.obstacle == Obstacle::exclusive_lights)
    return "There are two lights with no route from one to the other.";
  if (verdict.lower_bound == 1 && !verdict.unsolvable) return "Every winner has a block.";
  const std::string programs =
      verdict.unsolvable ? "that fits the slots" : "of fewer than " + counted(verdict.lower_bound, "block");
  if (verdict.method == Method::counting) return fmt::format("No program {} has room to light the level.", programs);
  return fmt::format("{} ruled out every program {}.", verdict.method == Method::z3 ? "Z3" : "An exhaustive search",
                     programs);
}

}  // namespace lightproof
