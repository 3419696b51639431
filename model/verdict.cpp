#include "model/verdict.hpp"

#include <fmt/core.h>

#include "model/input_error.hpp"
#include "model/simulator.hpp"

namespace lightproof {

std::string_view status_name(Status status) {
  return status == Status::optimal ? "optimal" : status == Status::unsolvable ? "unsolvable" : "bounded";
}

std::string_view stop_name(Stop stop) {
  constexpr std::array<std::string_view, 8> kNames = {"none",         "max-blocks", "time-limit", "interrupt",
                                                      "memory-limit", "budget",     "unknown",    "shard"};
  return kNames[static_cast<size_t>(stop)];
}

Status Verdict::status() const {
  if (unsolvable) return Status::unsolvable;
  return program && program->blocks() == lower_bound ? Status::optimal : Status::bounded;
}

void Verdict::offer(const Level& level, const Program& winner) {
  const auto refuse = [&](std::string_view cause) {
    throw Disagreement(fmt::format("{}: an engine found {}, but {}", level.name, program_text(winner), cause));
  };
  try {
    require_allowed(winner, level);
  } catch (const InputError&) {
    refuse("the level does not allow it");
  }
  if (simulate(level, winner).outcome != Outcome::wins) refuse("it does not win in the simulator");
  if (unsolvable || winner.blocks() < lower_bound) refuse("that size had been ruled out");
  if (!program || winner.blocks() < program->blocks()) program = winner;
}

void Verdict::accept_known(const Level& level, const Program& known) {
  require_allowed(known, level);
  const std::string text = program_text(known);
  if (!known.keeps_to_two_procedures()) {
    throw InputError(level.name, fmt::format("the known program {} may use only P1 and P2", quote(text)));
  }
  if (simulate(level, known).outcome != Outcome::wins) {
    throw InputError(level.name, fmt::format("the known program {} does not win", quote(text)));
  }
  offer(level, known);
}

Deadline Deadline::share(double fraction) const {
  Deadline sooner = *this;
  if (seconds_) sooner.seconds_ = *seconds_ * fraction;
  return sooner;
}

double Deadline::elapsed() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

Stop Deadline::reason() const {
  if (interrupt_ && interrupt_->load()) return Stop::interrupt;
  return seconds_ && elapsed() >= *seconds_ ? Stop::time_limit : Stop::none;
}

}  // namespace lightproof
