#include "tests/support/rule_samples.hpp"

#include <fstream>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "model/core.hpp"
#include "model/formats/level_text.hpp"
#include "model/simulator.hpp"

namespace lightproof::tests {
namespace {

Blocks random_row(std::mt19937& random, const Blocks& actions, int blocks, int largest_count) {
  Blocks row;
  while (blocks > 0) {
    const int body = blocks > 1 && random() % 2 == 0 ? between(random, 1, blocks - 1) : 0;
    row += body > 0 ? repeated(between(random, 2, largest_count), random_row(random, actions, body, largest_count))
                    : Blocks{actions[random() % actions.size()]};
    blocks -= 1 + body;
  }
  return row;
}

Program random_calls(std::mt19937& random, const Blocks& actions, int blocks, const Rules& rules) {
  const int procedures = between(random, 1, std::min(rules.procedures(), blocks / 3));
  Program program;
  if (rules.recursion && random() % 3 != 0) program.routines[0] = program.routines[1] = {Block::call1};
  while (program.blocks() < blocks) {
    const int routine = between(random, 0, procedures);
    const bool calls = routine < procedures && random() % 2 == 0;
    program.routines[routine].insert(
        0, 1, calls ? call_of(between(random, routine + 1, procedures)) : actions[random() % actions.size()]);
  }
  return program;
}

// Puts lights where the program has the most on, if that is three or more.
bool light_for(std::mt19937& random, const Program& program, Level& level) {
  Level probe = level;
  for (Tile& tile : probe.tiles) tile.light = !tile.hole() && !tile.elevator;
  probe.tiles.push_back({0, true});  // out of reach, so that the run is not won early
  LightPanel most;
  int steps = 0;
  try {
    simulate(probe, program, [&](const Step&, const State& state) {
      if (++steps > 5000) throw InputError("enough");
      if (state.lit.count() > most.count()) most = state.lit;
    });
  } catch (const InputError&) {
    if (steps == 0) return false;
  }
  const bool few = random() % 3 == 0;
  for (size_t tile = 0; tile < level.tiles.size() && most.count() >= 3; ++tile) {
    level.tiles[tile].light = most[tile] && (!few || random() % 2 == 0);
  }
  return level.light_count() > 0;
}

}  // namespace

std::vector<RuleCase> rule_cases(const std::string& file, int stride) {
  std::vector<RuleCase> cases;
  std::ifstream in(SOURCE_DIR "/tests/data/" + file);
  int number = 0;
  for (std::string line; std::getline(in, line); ++number) {
    if (number % stride != 0) continue;
    const auto row = nlohmann::json::parse(line);
    cases.push_back({parse_level(row["level"].get<std::string>(), "line-" + std::to_string(number + 1)),
                     row[row.contains("blocks") ? "blocks" : "at_most"],
                     parse_program(row["program"].get<std::string>())});
  }
  return cases;
}

std::string kind_name(Kind kind) {
  return std::array{"Procedures", "NoRecursion", "Elevators", "Repeats",
                    "RepeatsAndElevators"}[static_cast<size_t>(kind)];
}

Won random_won_level(std::mt19937& random, Kind kind, int blocks, int side, int largest_count) {
  const bool repeats = kind == Kind::repeats || kind == Kind::repeats_and_elevators;
  for (;;) {
    Level level = random_map(random, side, side);
    for (Tile& tile : level.tiles) {
      tile.elevator =
          (kind == Kind::elevators || kind == Kind::repeats_and_elevators) && !tile.hole() && random() % 4 == 0;
      if (tile.elevator && random() % 4 == 0) tile.height = between(random, 0, 7);
    }
    Rules& rules = level.rules;
    const Blocks actions = blocks_of(std::array{"FLRJX", "FLJX", "FRX", "JLX"}[random() % 4]);
    rules.commands = BlockSet(actions + blocks_of("1234"));
    rules.jump_down = random() % 3 == 0 ? JumpDown::one : JumpDown::any;
    rules.recursion = kind != Kind::no_recursion && random() % 5 != 0;
    rules.largest_count = repeats ? largest_count : 0;
    if (!repeats) rules.most_procedures = between(random, kind == Kind::procedures ? 3 : 1, 4);
    const Program program = repeats ? Program{{random_row(random, actions, blocks, largest_count)}}
                                    : random_calls(random, actions, blocks, rules);
    const bool has_slots = random() % 2 == 0;
    for (int routine = 0; has_slots && routine <= (repeats ? 0 : *rules.most_procedures); ++routine) {
      rules.slots.push_back(std::max(1, lengths_of(program)[routine] + between(random, 0, 1)));
    }
    if (light_for(random, program, level)) return {level, program};
  }
}

Level level_won_by(std::mt19937& random, const Program& program, const Rules& rules, int side) {
  for (int tries = 0; tries < 100'000; ++tries) {
    Level level = random_map(random, side, side);
    level.rules = rules;
    if (light_for(random, program, level)) return level;
  }
  throw std::logic_error(program_text(program) + " never has three lights on");
}

}  // namespace lightproof::tests
