// Gives one text to every reader. Anything but a result or a refusal is a fault.
#pragma once

#include <string>

#include "certificates/checker/certificate.hpp"
#include "model/course_text.hpp"
#include "model/input_error.hpp"
#include "model/level_json.hpp"
#include "model/level_text.hpp"
#include "model/lights_board.hpp"
#include "model/simulator.hpp"
#include "model/submissions.hpp"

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

inline void read_everything(const std::string& text) {
  const auto attempt = [](const auto& read) {
    try {
      read();
    } catch (const InputError&) {
    }
  };
  attempt([&] { read_level_twice(text); });
  attempt([&] { json_maps_text(parse_json_maps(text, "maps")); });
  attempt([&] { simulate({"", 2, 1, {{0}, {1, true}}}, parse_any_program(text, "program")); });
  attempt([&] { parse_submissions(text, "class"); });
  attempt([&] { parse_lights_board(text, "board"); });
  try {
    checker::Reader reader(text);
    checker::certificate_holds(reader, {});
  } catch (const std::runtime_error&) {
  }
}

}  // namespace lightproof::tests
