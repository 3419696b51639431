// The theorem of docs/certificates.md: if these checks pass, the claim is true.
#pragma once

#include <optional>

#include "enumeration.hpp"
#include "routes.hpp"
#include "threads.hpp"

namespace checker {

struct Settings {
  std::optional<Level> level;  // the certificate must be about this one
  int threads = 1;
  int shard = 0;  // only the tasks with this number modulo `shards` are done
  int shards = 1;
  bool joined = false;  // receipts show that every shard has been done
};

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

inline void every_case_is_closed(Reader& reader, const std::vector<Case>& tasks, const Level& level,
                                 const Labels& known, const Skeletons& skeletons, int limit, const Settings& settings) {
  std::vector<std::optional<Enumeration>> enumerations(settings.threads);
  const size_t ours = (tasks.size() + settings.shards - 1 - settings.shard) / settings.shards;
  try {
    for_each_task(ours, limit > 7 ? settings.threads : 1, [&](size_t task, int thread) {
      const Case& one = tasks[task * settings.shards + settings.shard];
      if (!enumerations[thread]) enumerations[thread].emplace(level, known, skeletons, limit);
      try {
        enumerations[thread]->close(one);
      } catch (const std::runtime_error& error) {
        throw std::pair(one.line, error);
      }
    });
  } catch (const std::pair<int, std::runtime_error>& failure) {
    reader.place = failure.first;
    throw std::runtime_error(failure.second);
  }
}

// No program of at most `limit` blocks wins.
inline void lower_bound_holds(Reader& reader, const Level& level, int limit, const Settings& settings) {
  Labels known = reachable_poses_are_closed(reader, level);
  distances_are_exact(reader, level, known);
  if (reader.comes("obstacle")) {
    obstacle_stops_every_run(upper(reader.match("obstacle _")[0]), level, known);
    return reader.finish();
  }
  require(!known.watched.empty(), "no light is watched");
  Skeletons skeletons(level);
  for (int count = number(reader.match("rules _")[0], 0, kNoLimit); count > 0; --count) {
    const Words sides = reader.match("_ -> _");
    rule_keeps_the_run(read_word(sides[0]), read_word(sides[1]), level, known);
    skeletons.forbid(read_word(sides[0]));
  }
  std::vector<Case> cases;
  const int count = number(reader.match("cases _")[0], 0, 100 * kNoLimit);
  const int heading = reader.place;
  while (std::ssize(cases) < count) cases.push_back(read_case(reader));
  reader.finish();
  reader.place = heading;
  cases_cover_every_core(cases, level, skeletons, limit);
  if (settings.joined) return;
  if (settings.shard == 0) no_route_is_short_enough(level, known, limit);
  every_case_is_closed(reader, tasks_of(cases, skeletons), level, known, skeletons, limit, settings);
}

// Reads what follows the first line, and returns what it proves.
inline std::string lightbot_claim_holds(Reader& reader, const Settings& settings) {
  const Words claim = reader.words();
  const std::string kind = claim.size() > 1 && upper(claim[0]) == "CLAIM:" ? upper(claim[1]) : "";
  const bool has_program = kind == "OPTIMAL" || kind == "PERIODS";
  require(claim.size() == 2 ? kind == "UNSOLVABLE" : claim.size() == 3 && (has_program || kind == "AT-LEAST"),
          "the claim must be 'optimal N', 'at-least N', 'unsolvable' or 'periods N'");
  const int count = claim.size() == 3 ? number(claim[2], 1, 3 * kNoLimit) : 0;
  const std::string text(has_program ? reader.match("program: _")[0] : "");
  const int program_line = reader.place;
  std::string name;
  const Level level = read_level(reader, name);
  require(!settings.level || *settings.level == level, "the certificate is about another level than the one given");
  const std::string about = "level " + (name.empty() ? "" : name + " ") + "(" + std::to_string(level.columns) + "x" +
                            std::to_string(level.rows) + ", lights " + (level.sticky ? "sticky" : "toggle") + "): ";
  if (has_program) {
    reader.place = program_line;
    const Program program = read_program(text, level);
    const Run run = play(level, program);
    require(run.won, "the program does not win");
    if (kind == "PERIODS") {
      require(program[0] == "1" && program[1].find_first_of("12") + 1 == program[1].size() && program[1].ends_with('1'),
              "MAIN must be 1, and P1 must end in its only call");
      require(run.restarts + 1 == count, "the program wins in another period");
      reader.finish();
      const bool flat = std::ranges::count(level.height, level.height[level.start / 4]) == level.columns * level.rows;
      const long quarters = std::ranges::count(program[1], 'R') + 3 * std::ranges::count(program[1], 'L');
      return about + text + " wins in period " + std::to_string(count) + " and no sooner; each period turns right by " +
             std::to_string(quarters % 4 * 90) + " degrees, and the map is " + (flat ? "flat" : "not flat");
    }
    require(std::ssize(program[0] + program[1] + program[2]) == count, "the program's size is not the one claimed");
  }
  lower_bound_holds(reader, level, count > 0 ? count - 1 : level.room(0) + level.room(1) + level.room(2), settings);
  if (count == 0) return about + "no program with at most two procedures wins";
  return about + (has_program ? text + " wins with " + std::to_string(count) + " blocks, and " : "") +
         "no program with at most two procedures wins with fewer than " + std::to_string(count);
}

}  // namespace checker
