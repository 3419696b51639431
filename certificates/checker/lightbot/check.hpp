// Theorem check_sound: if these checks pass, the claim is true. docs/certificates.md has the proof, by the same names.
#pragma once

#include <optional>

#include "../settings.hpp"
#include "../threads.hpp"
#include "claim.hpp"
#include "mains.hpp"
#include "obstacle.hpp"
#include "repeats/counts.hpp"
#include "repeats/rows.hpp"
#include "routes.hpp"
#include "rules.hpp"

namespace checker {

// Splits the cases into tasks, small enough to share among threads and machines.
inline std::vector<Case> tasks_of(const std::vector<Case>& cases, const Skeletons& skeletons) {
  std::vector<Case> tasks;
  for (Case one : cases) {
    const std::function<void(int)> split = [&](int depth) {
      const int letters = one.shape.helper + one.shape.body - static_cast<int>(one.prefix.size());
      if (one.by_counting || depth == 0 || letters <= 3) return tasks.push_back(one);
      skeletons.extend(one.shape, one.prefix, [&] { split(depth - 1); });
    };
    split(2);
  }
  return tasks;
}

inline void no_core_wins(const std::vector<Case>& tasks, const Search& search, Settings settings) {
  if (search.limit <= 7) settings.threads = 1;
  for_our_tasks(tasks.size(), settings, [&](size_t task) {
    const Case& one = tasks[task];
    try {
      no_main_wins(search, one);
    } catch (const Rejection& error) {
      throw Rejection(error.what(), one.line);
    }
  });
}

inline Relaxation read_relaxation(Reader& reader) {
  const std::string name = upper(reader.match("relaxation _")[0]);
  require(name == "ROUTE" || name == "STICKY" || name == "NONE", "the relaxation is route, sticky or none");
  return name == "ROUTE" ? Relaxation::route : name == "STICKY" ? Relaxation::sticky : Relaxation::none;
}

inline void no_repeats_win(const Level& level, const Graph& graph, const Watch& watch, Relaxation relaxation, int limit,
                           const Settings& settings) {
  if (limit == 0) return;
  Rows rows(level, graph, watch, relaxation);
  for (int size = 1; size <= limit - (relaxation == Relaxation::route ? 1 : 0); ++size)
    rows.no_row_wins(size, settings);
}

// X changes the route here, so there are no skeletons to search.
inline void no_ride_wins(const Level& level, const Skeletons& skeletons, int limit, const Settings& settings) {
  if (level.largest_count == 0) return no_written_core_wins(level, skeletons, 0, limit, settings);
  for (int size = 1; size <= limit; ++size) {
    for_our_shares(size > 5, settings, [&](Share share) { Counts(level, skeletons, size, share).no_counts_win(); });
  }
}

// No program of at most `size` blocks wins; or none at all, if there is no size.
inline void lower_bound_holds(Reader& reader, const Level& level, std::optional<int> size, const Settings& settings) {
  const Graph graph = reachable_poses_are_closed(reader, level);
  const Watch watch = distances_are_exact(reader, level, graph);
  if (reader.comes("obstacle")) {
    obstacle_stops_every_run(upper(reader.match("obstacle _")[0]), level, graph, watch);
    return reader.finish();
  }
  require(size.has_value(), "without slots, only an obstacle shows that no program wins");
  const int limit = *size;
  require(!watch.lights.empty(), "no light is watched");
  Skeletons skeletons(level);
  for (int count = number(reader.match("rules _")[0], 0, kLargestNumber); count > 0; --count) {
    const Words sides = reader.match("_ -> _");
    rule_keeps_the_run(read_word(sides[0]), read_word(sides[1]), level, graph);
    skeletons.forbid(read_word(sides[0]));
  }
  if (!level.elevators.empty()) {
    reader.finish();
    if (!settings.joined) no_ride_wins(level, skeletons, limit, settings);
    return;
  }
  if (level.largest_count > 0) {
    const Relaxation relaxation = read_relaxation(reader);
    reader.finish();
    if (!settings.joined) no_repeats_win(level, graph, watch, relaxation, limit, settings);
    return;
  }

  std::vector<Case> cases;
  const int count = number(reader.match("cases _")[0], 0, 100 * kLargestNumber);
  const int heading = reader.place;
  while (std::ssize(cases) < count) cases.push_back(read_case(reader));
  reader.finish();
  reader.place = heading;
  cases_cover_every_core(cases, level, skeletons, limit);
  if (settings.joined) return;
  if (settings.shard == 0) no_route_is_short_enough(level, graph, watch, limit);
  no_core_wins(tasks_of(cases, skeletons), {level, graph, skeletons, Tables(level, graph, watch), limit}, settings);
  if (procedures_of(level) > 2) no_written_core_wins(level, skeletons, 3, limit, settings);
}

inline Run program_wins(const Claim& claim) {
  require(allowed(claim.level, claim.program), "the program uses a block or a slot that the level does not offer");
  const Run run = play(claim.level, claim.program);
  require(run.won, "the program does not win");
  return run;
}

inline void program_wins_in_that_period(const Claim& claim) {
  const std::string& body = claim.program[1];
  require(claim.program[0] == "1" && body.ends_with('1') && body.find_first_of("1234") + 1 == body.size(),
          "MAIN must be 1, and P1 must end in its only call");
  require(program_wins(claim).restarts + 1 == claim.count, "the program wins in another period");
}

inline void program_wins_with_that_size(const Claim& claim) {
  program_wins(claim);
  require(size_of(std::accumulate(claim.program.begin(), claim.program.end(), std::string())) == claim.count,
          "the program's size is not the one claimed");
}

// Throws unless the evidence proves the claim.
inline void check(const Claim& claim, Reader& evidence, const Settings& settings) {
  using enum Claim::Kind;
  const Level& level = claim.level;
  if (claim.program_line > 0) evidence.place = claim.program_line;
  if (claim.kind == periods) {
    program_wins_in_that_period(claim);
    return evidence.finish();
  }
  if (claim.kind == optimal) program_wins_with_that_size(claim);
  std::optional<int> limit;
  if (!level.slots.empty()) limit = level.room(0) + level.room(1) + level.room(2) + level.room(3) + level.room(4);
  lower_bound_holds(evidence, level, claim.kind == unsolvable ? limit : claim.count - 1, settings);
}

}  // namespace checker
