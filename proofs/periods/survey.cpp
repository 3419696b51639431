#include "proofs/periods/survey.hpp"

#include <algorithm>

#include "base/workers.hpp"
#include "model/simulator.hpp"
#include "proofs/periods/light_trail.hpp"

namespace lightproof {
namespace {

struct Body {
  Blocks blocks;
  NetTurn turn;
};

bool has_shorter_twin(BlocksView body) {
  const std::string letters = letters_of(body);
  return std::ranges::any_of(std::array{"LX", "RX", "XXX", "LR", "RL", "RR", "LLL"},
                             [&](const char* ending) { return letters.ends_with(ending); });
}

// Shortest first.
std::vector<Body> bodies_over(BlocksView choices, int longest, bool every_body) {
  std::vector<Body> bodies = {{{}, NetTurn::none}};
  for (size_t i = 0; i < bodies.size() && std::ssize(bodies[i].blocks) < longest; ++i) {
    for (const Block block : choices) {
      const Blocks blocks = bodies[i].blocks + block;
      const auto quarters =
          (std::ranges::count(blocks, Block::right) + 3 * std::ranges::count(blocks, Block::left)) % 4;
      const NetTurn turn = quarters == 0 ? NetTurn::none : quarters == 2 ? NetTurn::half : NetTurn::quarter;
      if (every_body || !has_shorter_twin(blocks)) bodies.push_back({blocks, turn});
    }
  }
  return bodies;
}

// Smallest first.
std::vector<Level> flat_maps(const Scope& scope) {
  const auto [shorter, longer] = std::minmax(scope.width, scope.height);
  std::vector<Level> maps;
  for (int width = 1; width <= longer; ++width) {
    for (int height = 1; height <= (width <= shorter ? longer : shorter); ++height) {
      maps.push_back({"witness", width, height, std::vector<Tile>(static_cast<size_t>(width) * height, {0})});
    }
  }
  std::ranges::stable_sort(maps, {}, [](const Level& map) { return map.tiles.size(); });
  return maps;
}

Witness run_as_witness(Level map, int start, const Blocks& body, int periods) {
  map.start = {start % map.width, start / map.width, 0};
  for (Tile& tile : map.tiles) tile.light = !tile.hole();
  return {map, {{Blocks{Block::call1}, body + Block::call1}}, periods};
}

// Drops each light that the late win does not need, and has the simulator confirm the rest.
Witness win_as_witness(const Level& map, int start, const Blocks& body, const LightTrail& trail, LightTrail::Win win) {
  Witness witness = run_as_witness(map, start, body, win.period);
  for (int tile = 0; tile < std::ssize(map.tiles); ++tile) {
    TileSet fewer = win.lights;
    fewer[tile / 64] &= ~(std::uint64_t{1} << (tile % 64));
    if (fewer != TileSet(fewer.size()) && trail.period_won(fewer) == win.period) win.lights = fewer;
    witness.level.tiles[tile].light = holds_tile(win.lights, tile);
  }
  const Playthrough run = simulate(witness.level, witness.program);
  if (run.outcome == Outcome::wins && run.periods == win.period) return witness;
  throw Disagreement("the simulator does not confirm the period of " + program_text(witness.program));
}

// A coordinate that has one or two values repeats every four periods, from period 0 or 2.
bool narrow_side_repeats(const LightTrail& trail, const Level& map) {
  for (const bool across : {true, false}) {
    const int side = across ? map.width : map.height;
    const auto coordinate = [&](int done) {
      return across ? trail.pose_after(done) / 4 % map.width : trail.pose_after(done) / 4 / map.width;
    };
    for (int done = side == 1 ? 0 : 2; side <= 2 && done <= trail.periods() + 2; ++done) {
      if (coordinate(done) != coordinate(done + 4)) return false;
    }
  }
  return true;
}

Survey survey_map(const Level& map, const std::vector<Body>& bodies, const Deadline& deadline) {
  Survey found;
  const MoveTable moves(map);
  LightTrail trail;
  for (const Body& body : bodies) {
    deadline.check();
    std::vector<Witness>& wins = found.late_wins[static_cast<size_t>(body.turn)];
    for (int start = 0; start < moves.tiles(); ++start, ++found.runs) {
      trail.record(moves, 4 * start, {}, body.blocks);
      const auto note = [&](std::optional<Witness>& first, bool fails) {
        if (fails && !first) first = run_as_witness(map, start, body.blocks, trail.periods());
      };
      note(found.late_repeat, trail.periods() > 8 * moves.tiles());
      if (body.turn == NetTurn::quarter) {
        note(found.position_moves, trail.pose_after(8) / 4 != trail.pose_after(4) / 4);
        note(found.narrow_moves, !narrow_side_repeats(trail, map));
      }
      if (auto win = trail.latest_win(wins.empty() ? 1 : wins.back().periods + 1)) {
        wins.push_back(win_as_witness(map, start, body.blocks, trail, std::move(*win)));
      }
    }
  }
  return found;
}

}  // namespace

bool smaller(const Witness& a, const Witness& b) {
  const auto size = [](const Witness& w) {
    return std::tuple(w.program.blocks(), w.level.tiles.size(), w.level.light_count());
  };
  return size(a) < size(b);
}

Survey survey_flat_maps(const SurveyOptions& options) {
  const std::vector<Body> bodies = bodies_over(blocks_of("FLRX"), options.scope.body, options.every_body);
  const std::vector<Level> maps = flat_maps(options.scope);
  std::vector<Survey> parts(maps.size());
  for_each_task(maps.size(), options.threads, [&](size_t task) {
    if (options.progress) options.progress(static_cast<double>(task) / static_cast<double>(maps.size()));
    const size_t map = maps.size() - 1 - task;  // the largest first, so that the threads end together
    parts[map] = survey_map(maps[map], bodies, options.deadline);
  });
  Survey whole;
  for (Survey& part : parts) {
    whole.runs += part.runs;
    for (size_t turn = 0; turn < 3; ++turn)
      std::ranges::move(part.late_wins[turn], std::back_inserter(whole.late_wins[turn]));
    for (const auto kind : {&Survey::late_repeat, &Survey::position_moves, &Survey::narrow_moves}) {
      if (part.*kind && (!(whole.*kind) || smaller(*(part.*kind), *(whole.*kind)))) whole.*kind = part.*kind;
    }
  }
  for (std::vector<Witness>& wins : whole.late_wins) std::ranges::stable_sort(wins, smaller);
  return whole;
}

std::optional<Witness> late_repeat_on_hills(int most_body) {
  const std::vector<Body> bodies = bodies_over(blocks_of("FJLRX"), std::min(most_body, kHillScope.body), false);
  Level map = flat_maps(kHillScope).back();
  LightTrail trail;
  // Two bits for each tile, and one for the light rule.
  for (int number = 0; number < 2 << (2 * map.tiles.size()); ++number) {
    map.rules.lights = number % 2 == 1 ? LightRule::sticky : LightRule::toggle;
    for (size_t tile = 0; tile < map.tiles.size(); ++tile) map.tiles[tile].height = (number >> (2 * tile + 1)) % 4 - 1;
    const auto area = std::ssize(map.tiles) - std::ranges::count_if(map.tiles, &Tile::hole);
    const MoveTable moves(map);
    for (int start = 0; start < moves.tiles(); ++start) {
      for (size_t i = 0; i < bodies.size() && !map.tiles[start].hole(); ++i) {
        trail.record(moves, 4 * start, {}, bodies[i].blocks, map.rules.lights);
        if (trail.periods() > 8 * area) return run_as_witness(map, start, bodies[i].blocks, trail.periods());
      }
    }
  }
  return {};
}

std::optional<Witness> level_for_body(const Blocks& body, int periods, const Scope& scope) {
  LightTrail trail;
  for (const Level& map : flat_maps(scope)) {
    const MoveTable moves(map);
    for (int start = 0; start < moves.tiles(); ++start) {
      trail.record(moves, 4 * start, {}, body);
      if (auto win = trail.latest_win(periods, periods))
        return win_as_witness(map, start, body, trail, std::move(*win));
    }
  }
  return {};
}

}  // namespace lightproof
