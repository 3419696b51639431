// The head of a certificate: what it says, apart from whether that is true.
#pragma once

#include "../shown.hpp"
#include "cores.hpp"
#include "level_reader.hpp"

namespace checker {

struct Claim {
  enum class Kind { optimal, at_least, unsolvable, periods };
  Kind kind = Kind::unsolvable;
  int count = 0;    // of blocks, or of periods
  Program program;  // with `optimal` and `periods`
  int program_line = 0;
  std::string name;
  Level level;
};

// Reads from the second line up to "evidence:".
inline Claim read_claim(Reader& reader) {
  using enum Claim::Kind;
  const std::map<std::string, Claim::Kind> kinds = {
      {"OPTIMAL", optimal}, {"AT-LEAST", at_least}, {"UNSOLVABLE", unsolvable}, {"PERIODS", periods}};
  const Words words = reader.words();
  const auto kind = kinds.find(words.size() > 1 && upper(words[0]) == "CLAIM:" ? upper(words[1]) : "");
  require(kind != kinds.end() && words.size() == (kind->second == unsolvable ? 2 : 3),
          "the claim must be 'optimal N', 'at-least N', 'unsolvable' or 'periods N'");
  Claim claim = {kind->second, words.size() == 3 ? number(words[2], 1, kLargestClaim) : 0};
  if (claim.kind == optimal || claim.kind == periods) {
    claim.program = read_program(reader.match("program: _")[0]);
    claim.program_line = reader.place;
  }
  claim.level = read_level(reader, claim.name);
  return claim;
}

inline std::string program_text(const Program& program) {
  std::string text;
  for (const std::string& routine : program) {
    for (const char block : routine)
      text += count_of(block) > 0 ? std::to_string(count_of(block)) + "(" : std::string(1, block);
    text += '/';
  }
  return text.substr(0, text.find_last_not_of('/') + 1);
}

[[noreturn]] inline void reject_winner(const Program& core) {
  throw Rejection("the core " + program_text(core) + " wins with fewer blocks than claimed");
}

// Every rule that restricts the programs.
inline std::string rules_text(const Level& level) {
  std::string text = std::string("lights ") + (level.sticky ? "sticky" : "toggle") +
                     (level.slots.empty() ? ", no slot limit" : ", slots");
  for (const int slots : level.slots) text += " " + std::to_string(slots);
  text += ", commands";
  for (const char block : level.commands) text += {' ', block};
  text += std::array{", no procedures", ", at most one procedure", ", at most two procedures",
                     ", at most three procedures", ", at most four procedures"}[procedures_of(level)];
  if (level.largest_count > 0) text += ", repeats up to " + std::to_string(level.largest_count);
  if (!level.recursion) text += ", no recursion";
  if (level.jumps_down_one) text += ", jumps down by one";
  return level.elevators.empty() ? text : text + ", with elevators";
}

inline std::string periods_text(const Claim& claim) {
  const Level& level = claim.level;
  const bool flat = level.elevators.empty() &&
                    std::ranges::count(level.height, level.height[level.start / 4]) == level.columns * level.rows;
  const auto quarters = std::ranges::count(claim.program[1], 'R') + 3 * std::ranges::count(claim.program[1], 'L');
  return program_text(claim.program) + " wins in period " + std::to_string(claim.count) +
         " and no sooner; each period turns right by " + std::to_string(quarters % 4 * 90) +
         " degrees, and the map is " + (flat ? "flat" : "not flat");
}

inline std::string claim_text(const Claim& claim) {
  using enum Claim::Kind;
  const std::string count = std::to_string(claim.count);
  const std::string about = "level " + (claim.name.empty() ? "" : in_quotes(claim.name) + " ") + "(" +
                            std::to_string(claim.level.columns) + "x" + std::to_string(claim.level.rows) + ", " +
                            rules_text(claim.level) + "): ";
  if (claim.kind == periods) return about + periods_text(claim);
  const std::string winner =
      claim.kind == optimal ? program_text(claim.program) + " wins with " + count + " blocks, and " : "";
  return about + winner + "under these rules no program wins" +
         (claim.kind == unsolvable ? "" : " with fewer than " + count);
}

}  // namespace checker
