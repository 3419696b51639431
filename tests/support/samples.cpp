#include "tests/support/samples.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <nlohmann/json.hpp>
#include <utility>

#include "model/formats/level_text.hpp"
#include "model/simulator.hpp"
#include "model/targets.hpp"
#include "proofs/lower_bound/cases/size_search.hpp"
#include "proofs/lower_bound/routes/route_search.hpp"

namespace lightproof::tests {

int between(std::mt19937& random, int least, int most) {
  return least + static_cast<int>(random() % (most - least + 1));
}

Level random_map(std::mt19937& random, int width, int height) {
  Level level;
  level.name = "random";
  level.width = width;
  level.height = height;
  const int highest = between(random, 0, 2);
  for (int tile = 0; tile < width * height; ++tile)
    level.tiles.push_back({random() % 8 == 0 ? -1 : between(random, 0, highest)});
  level.start = {between(random, 0, width - 1), between(random, 0, height - 1), between(random, 0, 3)};
  level.tiles[level.index(level.start.x, level.start.y)].height = between(random, 0, highest);
  level.rules.lights = random() % 3 == 0 ? LightRule::sticky : LightRule::toggle;
  return level;
}

namespace {

Blocks usable_blocks(const Level& level) {
  Blocks blocks = level.rules.offered();
  std::erase_if(blocks, [&](Block block) { return is_call(block) && level.rules.room(callee(block)) == 0; });
  return blocks;
}

std::vector<std::array<int, 3>> splits(const Level& level, int blocks) {
  std::vector<std::array<int, 3>> all;
  for (int main = 1; main <= std::min(blocks, level.rules.room(0)); ++main) {
    for (int first = 0; first <= std::min(blocks - main, level.rules.room(1)); ++first) {
      if (blocks - main - first <= level.rules.room(2)) all.push_back({main, first, blocks - main - first});
    }
  }
  return all;
}

Program random_program(std::mt19937& random, int blocks, const std::string& actions) {
  // Calls are drawn so that most programs have no dead blocks; the closing calls make each kind of loop.
  const std::array<std::array<const char*, 3>, 5> closings = {
      {{"", "", ""}, {"1", "1", ""}, {"1", "1", ""}, {"1", "2", "2"}, {"1", "2", "1"}}};
  const auto& closing = closings[random() % closings.size()];
  const std::string helper = *closing[2] != '\0' ? "" : "22";
  const std::array<std::string, 3> choices = {actions + helper + (*closing[0] != '\0' ? "" : "1111"), actions + helper,
                                              actions};
  Program program;
  for (int routine = 0; routine < 3; ++routine) program.routines[routine] = blocks_of(closing[routine]);
  while (program.blocks() < blocks) {
    const size_t routine = random() % 3;
    program.routines[routine].insert(0, 1, *block_for(choices[routine][random() % choices[routine].size()]));
  }
  return program;
}

}  // namespace

std::vector<Planted> planted_levels(int stride) {
  std::vector<Planted> levels;
  std::ifstream in(SOURCE_DIR "/tests/data/planted.jsonl");
  int number = 0;
  for (std::string line; std::getline(in, line); ++number) {
    if (number % stride != 0) continue;
    const auto row = nlohmann::json::parse(line);
    levels.push_back({parse_level(row["level"].get<std::string>(), "planted-" + std::to_string(number + 1)),
                      row["blocks"], row["count"], row["programs"], row["kinds"]});
  }
  return levels;
}

Level example(const std::string& name) { return load_level(SOURCE_DIR "/levels/examples/" + name + ".level"); }

Level random_small_level(std::mt19937& random) {
  const int width = between(random, 1, 4);
  Level level = random_map(random, width, between(random, 1, 3));
  while (level.light_count() == 0) {
    for (Tile& tile : level.tiles) tile.light = !tile.hole() && random() % 3 == 0;
  }
  Blocks commands = level.rules.offered();
  std::erase_if(commands, [&](Block block) { return random() % (block == Block::press ? 40 : 4) == 0; });
  level.rules.commands = BlockSet(commands.empty() ? Blocks{Block::press} : commands);
  if (random() % 6 != 0) level.rules.slots = {between(random, 1, 4), between(random, 0, 4), between(random, 0, 4)};
  return level;
}

Won random_won_level(std::mt19937& random, int blocks, int side) {
  for (;;) {
    Level level = random_map(random, side, side);
    const std::string offered = std::array{"FLRJX", "FLRJX", "FLJX", "FRX"}[random() % 4];
    level.rules.commands = BlockSet(blocks_of(offered + "12"));
    const Program program = random_program(random, blocks, offered + "F");
    // Light every tile, and one that cannot be reached, so that the run is not won early.
    Level probe = level;
    for (Tile& tile : probe.tiles) tile.light = !tile.hole();
    probe.tiles.push_back({0, true});
    LightPanel most;
    simulate(probe, program, [&](const Step&, const State& state) {
      if (state.lit.count() > most.count()) most = state.lit;
    });
    if (most.count() < 3) continue;
    const bool few = random() % 2 == 0;
    for (size_t tile = 0; tile < level.tiles.size(); ++tile)
      level.tiles[tile].light = most[tile] && (!few || random() % 2 == 0);
    if (level.light_count() == 0) continue;
    const auto room = [&](int routine) {
      return static_cast<int>(program.routines[routine].size()) + between(random, 0, 1);
    };
    level.rules.slots = random() % 2 == 0
                            ? std::vector{12, 12, 12}
                            : std::vector{std::max(1, room(0)), std::max(1, room(1)), std::max(1, room(2))};
    return {level, program};
  }
}

std::vector<Program> all_winners(const Level& level, int blocks) {
  const Blocks letters = usable_blocks(level);
  std::vector<Program> winners;
  for (const std::array<int, 3>& lengths : splits(level, blocks)) {
    Program program;
    for (int routine = 0; routine < 3; ++routine) program.routines[routine].resize(lengths[routine]);
    for (size_t number = 0, end = std::lround(std::pow(letters.size(), blocks)); number < end; ++number) {
      size_t digits = number;
      for (Blocks& routine : program.routines) {
        for (Block& block : routine) block = letters[std::exchange(digits, digits / letters.size()) % letters.size()];
      }
      if (simulate(level, program).outcome == Outcome::wins) winners.push_back(program);
    }
  }
  std::sort(winners.begin(), winners.end());
  return winners;
}

std::vector<Program> winning_cores(const Level& level, int blocks) {
  const SearchSpace space(level, Ties::keep);
  const Deadline never;
  std::vector<Program> cores = SizeSearch(space, kernels_for(VectorPath::portable), never, 1)
                                   .run(split_into_cases(space, blocks), blocks, [](const PlannedCase&, int) {})
                                   .cores;
  RouteSearch(space, never).run(blocks, [&](const Program& core) {
    cores.push_back(core);
    return true;
  });
  return cores;
}

Reference search_without_pruning(const Level& level, double most_programs) {
  Reference reference;
  while (reference.optimal.empty() && reference.searched < 12) {
    const int blocks = reference.searched + 1;
    if (static_cast<double>(splits(level, blocks).size()) * std::pow(usable_blocks(level).size(), blocks) >
        most_programs)
      break;
    reference = {blocks, all_winners(level, blocks)};
  }
  return reference;
}

}  // namespace lightproof::tests
