// What nearly every test includes.
#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "model/level_text.hpp"
#include "model/simulator.hpp"
#include "model/targets.hpp"
#include "model/text.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/shell.hpp"

namespace lightproof {

inline void PrintTo(const Program& program, std::ostream* out) {
  *out << program_text(program);
}  // NOLINT: GoogleTest's name

namespace tests {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;

}  // namespace tests
}  // namespace lightproof
