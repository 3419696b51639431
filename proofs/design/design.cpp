#include "proofs/design/design.hpp"

#include <fmt/core.h>

#include <atomic>
#include <cmath>
#include <deque>
#include <mutex>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "base/workers.hpp"
#include "model/allowed.hpp"
#include "model/formats/level_text.hpp"
#include "model/simulator.hpp"
#include "proofs/design/sketch.hpp"
#include "proofs/lower_bound/requirements.hpp"
#include "proofs/lower_bound/solve.hpp"

namespace lightproof {
namespace {

constexpr size_t kCandidatesKept = 12;

struct Candidate {
  Level level;
  Program program;
  int periods = 0;
};

// Early rounds are short, so that there is soon a level to keep.
std::uint64_t steps_in_round(int round) { return std::uint64_t{2'000'000} << std::min((round - 1) / 4, 6); }

// The last few sketches that equalled or beat the round's record, best first.
std::deque<Candidate> anneal(const DesignOptions& options, int round) {
  std::seed_seq seeds = {options.seed, options.seed >> 32, static_cast<std::uint64_t>(round)};
  std::mt19937_64 random(seeds);
  Sketch sketch(options, random);
  const int latest = options.program ? options.periods.value_or(kLargestNumber) : kLargestNumber;
  const auto steps = static_cast<double>(steps_in_round(round));
  const double hottest = (options.symmetric ? 0.9 : 0.45) * std::sqrt(options.width * options.height);
  std::deque<Candidate> candidates;
  int periods = 0;
  for (size_t change = 0; static_cast<double>(sketch.steps()) < steps; ++change) {
    if (change % 1024 == 0 && options.deadline.reached()) return {};
    const double heat = hottest * (1 - 0.7 * static_cast<double>(sketch.steps()) / steps);
    const double chance = static_cast<double>((random() >> 11) + 1) / (1ULL << 53);
    sketch.change();
    const auto win = sketch.latest_win(periods + static_cast<int>(heat * std::log(chance)), latest);
    if (!win) {
      sketch.undo();
      continue;
    }
    const bool record = candidates.empty() || win->period > candidates.front().periods;
    const bool again = !record && win->period == candidates.front().periods && periods < win->period;
    periods = win->period;
    if (record || again) candidates.push_front({sketch.level_with(win->lights), sketch.program(), periods});
    if (candidates.size() > kCandidatesKept) candidates.pop_back();
  }
  return candidates;
}

// Lists every optimal program, so that the periods that they all need are proved too.
std::optional<Design> verify(const Candidate& candidate, const DesignOptions& options) {
  const SolveOptions search = {
      .max_blocks = options.blocks, .deadline = options.deadline, .threads = 1, .list_all = true};
  const Solution solution = solve(candidate.level, search);
  if (!solution.all || solution.verdict.lower_bound != options.blocks) return {};
  Design design = {candidate.level, {}, 0, kLargestNumber, solution.all->size()};
  for (const Program& program : *solution.all) {
    const int periods = simulate(candidate.level, program).periods;
    if (periods >= design.fewest_periods) continue;
    design.fewest_periods = periods;
    design.program = program;
  }
  if (options.program) design.program = *options.program;
  design.periods = simulate(design.level, design.program).periods;
  design.level.solution = design.program;
  design.level.par = options.blocks;
  design.level.required = options.required;
  for (const Requirement requirement : options.required) {
    if (!check_requirement(design.level, requirement, search).met()) return {};
  }
  return design;
}

void require_possible(const DesignOptions& options) {
  if (options.symmetric && options.width != options.height) throw InputError("--symmetric needs a square map");
  if (options.periods > 8 * options.width * options.height) {
    throw InputError(fmt::format("no loop on this map needs more than {} periods, eight times its area",
                                 8 * options.width * options.height));
  }
  if (std::ranges::count(options.required, Requirement::two_procedures) > 0 &&
      options.blocks < kFewestBlocksWithHelper) {
    throw InputError(
        fmt::format("a level that requires two procedures takes at least {} blocks here", kFewestBlocksWithHelper));
  }
  if (!options.program) {
    if (options.blocks < 4) throw InputError("a loop that moves and presses needs at least 4 blocks");
    return;
  }
  const std::string text = quote(program_text(*options.program));
  if (options.program->blocks() != options.blocks) {
    throw InputError(
        fmt::format("the program {} has {} blocks, not {}", text, options.program->blocks(), options.blocks));
  }
  require_allowed(*options.program, Rules());
  if (!unfold_loop(*options.program).second.contains(Block::press))
    throw InputError("the loop of " + text + " has no X");
}

}  // namespace

std::optional<Design> design_level(const DesignOptions& options) {
  require_possible(options);
  // A small map with a short loop has few sketches, and the short early rounds find the best of them.
  const int last_round =
      options.last_round.value_or(std::clamp(options.width * options.height * options.blocks / 3, 16, 64));
  std::mutex mutex;
  std::optional<Design> best;
  std::atomic<int> next = options.first_round;
  // Higher is better, and of equals the earlier round's. With a target, the first round to meet it wins.
  const auto merit = [&](int periods, int round) {
    return std::pair(std::min(periods, options.periods.value_or(periods)), -round);
  };
  const auto improves = [&](int periods, int round) {
    return !best || merit(periods, round) > merit(best->periods, best->round);
  };
  run_workers(options.threads, [&](int) {
    for (int round = 0; (round = next++) <= last_round && !options.deadline.reached();) {
      std::unique_lock lock(mutex);
      if (options.periods && !improves(*options.periods, round)) return;
      if (options.progress) options.progress(round, best ? best->periods : 0);
      lock.unlock();
      const std::deque<Candidate> candidates = anneal(options, round);
      lock.lock();
      for (const Candidate& candidate : candidates) {
        if (!improves(candidate.periods, round) || (options.program && options.periods > candidate.periods)) break;
        lock.unlock();
        std::optional<Design> design = verify(candidate, options);
        lock.lock();
        if (!design || design->periods == 0 || !improves(design->periods, round)) continue;
        design->round = round;
        best = std::move(design);
      }
    }
  });
  return best;
}

std::string design_summary(const Design& design) {
  return fmt::format("{} is optimal with {} blocks ({}) and takes {}. Each of the {} takes at least {}.",
                     program_text(design.program), design.program.blocks(), scope_text(design.level.rules),
                     counted(design.periods, "period"), counted(design.optimal_programs, "optimal program"),
                     design.fewest_periods);
}

std::string design_command_text(const DesignOptions& options, const Design& design) {
  std::string command =
      fmt::format("lightproof design --size {}x{} --blocks {}", options.width, options.height, options.blocks);
  if (options.program) command += " --program " + program_text(*options.program);
  if (options.periods) command += fmt::format(" --periods {}", *options.periods);
  if (!options.required.empty()) command += " --requires " + requirements_text(options.required, ",");
  if (options.symmetric) command += " --symmetric";
  return fmt::format("{} --seed {} --round {}", command, options.seed, design.round);
}

std::string design_file_text(const DesignOptions& options, const Design& design) {
  return fmt::format("# {}\n# Made by: {} --out FILE\n{}", design_summary(design), design_command_text(options, design),
                     level_text(design.level));
}

}  // namespace lightproof
