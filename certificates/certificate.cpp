#include "certificates/certificate.hpp"

#include <fmt/format.h>

#include "model/formats/level_text.hpp"
#include "model/pose_graph.hpp"

namespace lightproof {
namespace {

std::string claim_lines(const Verdict& verdict) {
  if (verdict.status() == Status::unsolvable) return "claim: unsolvable\n";
  if (verdict.status() == Status::bounded) return fmt::format("claim: at-least {}\n", verdict.lower_bound);
  return fmt::format("claim: optimal {}\nprogram: {}\n", verdict.lower_bound, program_text(*verdict.program));
}

std::string reachable_lines(const Level& level, const std::vector<int>& facings) {
  std::string text = "reachable\n";
  for (int tile = 0; tile < std::ssize(facings); ++tile) {
    text += fmt::format("{:x}{}", facings[tile], (tile + 1) % level.width == 0 ? "\n" : "");
  }
  return text;
}

std::string label_lines(const Level& level, const LightLabels& light) {
  std::string text = fmt::format("light {} {}\n", light.tile % level.width, light.tile / level.width);
  for (const std::vector<int>& row : light.distances) {
    for (const int distance : row) text += distance == kUnreachable ? "- " : std::to_string(distance) + " ";
    text.back() = '\n';
  }
  return text;
}

// The first that can state the level, so that earlier checkers take all that they can.
int format_for(const Level& level) {
  const Rules& rules = level.rules;
  const bool plain = !rules.most_procedures && rules.recursion && !rules.repeats() && rules.jump_down == JumpDown::any;
  return plain && (rules.slots.empty() || rules.slots.size() == 3) && !level.has_elevators() ? 1 : 2;
}

std::string head(const Level& level, const std::string& claim) {
  Level stated = puzzle_of(level);
  stated.name = level.name;
  return fmt::format("lightproof certificate {}\n{}{}evidence:\n", format_for(level), claim, level_text(stated));
}

}  // namespace

std::string periods_certificate_text(const Level& level, const Program& program, int periods) {
  return head(level, fmt::format("claim: periods {}\nprogram: {}\n", periods, program_text(program))) + "end\n";
}

std::string certificate_text(const Level& level, const Verdict& verdict, const Evidence& evidence) {
  std::string text = head(level, claim_lines(verdict)) + reachable_lines(level, evidence.facings);
  text += fmt::format("watched {}\n", evidence.watched.size());
  for (const LightLabels& light : evidence.watched) text += label_lines(level, light);
  if (evidence.obstacle != Obstacle::none) {
    return text + fmt::format("obstacle {}\nend\n", obstacle_name(evidence.obstacle));
  }
  text += fmt::format("rules {}\n", evidence.rules.size());
  for (const RewriteRule& rule : evidence.rules) text += rule_text(rule) + "\n";
  if (level.has_elevators()) return text + "end\n";
  if (level.rules.repeats()) return text + fmt::format("relaxation {}\nend\n", relaxation_name(evidence.relaxation));
  text += fmt::format("cases {}\n", evidence.cases.size());
  for (const Case& one : evidence.cases) text += case_text(one) + "\n";
  return text + "end\n";
}

}  // namespace lightproof
