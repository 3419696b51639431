// Gives one text to every reader. Anything but a result or a refusal is a fault.
#pragma once

#include <string>

#include "base/input_error.hpp"
#include "certificates/checker/certificate.hpp"
#include "certificates/checker/lights_out/board_reader.hpp"
#include "certificates/lights_out_certificate.hpp"
#include "model/formats/board_text.hpp"
#include "model/formats/course_text.hpp"
#include "model/formats/level_json.hpp"
#include "model/formats/level_text.hpp"
#include "model/simulator.hpp"
#include "teaching/class_table.hpp"
#include "teaching/submissions.hpp"

namespace lightproof::tests {

inline checker::Level as_checker_reads(const std::string& text) {
  checker::Reader reader(text);
  std::string name;
  return checker::read_level(reader, name);
}

// The checker must read every level that the prover does, and read it the same way.
inline void read_level_twice(const std::string& text) {
  const Level level = parse_level(text);
  if (as_checker_reads(text) != as_checker_reads(level_text(level)))
    throw std::logic_error("the checker reads another level");
  if (puzzle_of(parse_level(level_text(level))) != puzzle_of(level))
    throw std::logic_error("the level does not read back");
}

inline void read_board_twice(const std::string& text) {
  const std::string certificate = certificate_text(parse_lights_board(text, "board"), {});
  checker::Reader stated(certificate);
  const auto claim = std::get<checker::lights_out::Claim>(checker::read_head(stated));
  if (in_normal_form(claim.board) !=
      in_normal_form(checker::lights_out::read_board_file(checker::Reader(text), false))) {
    throw std::logic_error("the checker reads another board");
  }
}

inline void read_everything(const std::string& text) {
  const auto attempt = [](const auto& read) {
    try {
      read();
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): a refusal is no fault
    }
  };
  attempt([&] { read_level_twice(text); });
  attempt([&] {
    Sources sources;
    json_maps_text(parse_json_maps(text, "maps", sources));
  });
  attempt([&] { simulate({"", 2, 1, {{0}, {1, true}}}, parse_any_program(text, "program")); });
  attempt([&] {
    static const LevelIndex index({"codehour"});
    parse_submissions(text, "class", index).for_each([&](const Submission& row) {
      attempt([&] { index.find(row.level); });
    });
  });
  attempt([&] { read_board_twice(text); });
  try {
    checker::Reader reader(text);
    checker::require_plain_text(text);
    const checker::AnyClaim claim = checker::read_head(reader);
    checker::escaped(checker::any_claim_text(claim));
    checker::check_any(claim, reader, {});
  } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): nor is a rejection
  }
}

}  // namespace lightproof::tests
