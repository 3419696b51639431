#include "model/core.hpp"

#include <set>

#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

Slots slots_of(const std::string& counts) {
  return Slots(parse_level("slots: " + counts + "\nstart: 0 0 E\ngrid:\n0*").rules);
}

std::set<std::string> programs_with_core(const std::string& counts, const std::string& core) {
  std::set<std::string> programs;
  slots_of(counts).for_each_program(parse_program(core), slots_of(counts).cost(parse_program(core)),
                                    [&](const Program& program) {
                                      programs.insert(program_text(program));
                                      return true;
                                    });
  return programs;
}

TEST(Core, CostsOneBlockForEachSpareProcedureThatItNeeds) {
  const Slots slots = slots_of("3 4 2");
  EXPECT_THAT((std::array{slots.cost(3), slots.cost(4), slots.cost(6), slots.cost(7), slots.cost(8)}),
              ElementsAre(3, 5, 7, 9, kNoFit));
  EXPECT_THAT(
      (std::array{slots.cost(1, 5), slots.cost(6, 2), slots.cost(6, 3), slots.cost(1, 2, 4), slots.cost(1, 3, 3)}),
      ElementsAre(7, 9, kNoFit, 7, kNoFit));
}

TEST(Core, SharesOutUpToFourProcedures) {
  const Slots slots = slots_of("1 3 3 2 5");
  EXPECT_THAT((std::array{slots.cost(5), slots.cost(7), slots.cost(9), slots.cost(10), slots.cost(11)}),
              ElementsAre(6, 9, 12, 14, kNoFit));
  EXPECT_THAT((std::array{slots.cost({1, 2, 5, 3, 3}), slots.cost({1, 4, 4, 2}), slots.cost({1, 4, 4, 4})}),
              ElementsAre(14, 12, kNoFit));
}

TEST(Core, ListsEveryWayToFitIt) {
  EXPECT_THAT(programs_with_core("2 2 0", "FLX"), ElementsAre("1X/FL", "F1/LX"));
  EXPECT_THAT(programs_with_core("1 2 2", "1/FX1"), ElementsAre("1/21/FX", "1/F2/X1", "2/FX/12", "2/X2/F1"));
  EXPECT_THAT(programs_with_core("1 0 3", "1/FX1"), ElementsAre("2//FX2"));
  EXPECT_THAT(programs_with_core("1 1 1", "FLX"), IsEmpty());
}

}  // namespace
}  // namespace lightproof::tests
