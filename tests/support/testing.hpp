// What nearly every test includes.
#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/text.hpp"
#include "model/formats/level_text.hpp"
#include "model/simulator.hpp"
#include "model/targets.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/shell.hpp"

namespace lightproof {

inline void PrintTo(const Program& program, std::ostream* out) {
  *out << program_text(program);
}  // NOLINT: GoogleTest's name

namespace tests {

// ./run-tests builds the Lean programs wherever Lean can be had, and otherwise says why not.
inline bool lean_was_built() { return std::filesystem::exists(BUILD_DIR "/lightproof-verify"); }

class NeedsLean : public ::testing::Test {
 protected:
  void SetUp() override {
    if (!lean_was_built()) GTEST_SKIP() << "lightproof-verify has not been built, which takes Lean";
  }
};

inline constexpr const char* kTinyLevel = "start: 0 0 E\ngrid:\n0 0*\n";

// A flat map of the largest size, with one light in the far corner.
inline std::string big_level() {
  Level level = {
      "big", kLargestSide, kLargestSide, std::vector<Tile>(size_t{kLargestSide} * kLargestSide, {0}), {0, 0, 1}};
  level.tiles.back().light = true;
  return level_text(level);
}

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;

}  // namespace tests
}  // namespace lightproof
