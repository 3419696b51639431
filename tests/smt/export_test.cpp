#include "smt/export.hpp"

#include "smt/decode.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

// The winning programs that an outside solver finds in an export. Every other file must be unsatisfiable.
std::vector<Program> decided_outside(const Level& level, int blocks, smt::Format format) {
  const Sandbox box;
  std::vector<Program> winners;
  for (const auto& file : smt::export_formulas(level, blocks, format, box / "out")) {
    EXPECT_THAT(box.read("out/index.txt"), HasSubstr(file.filename().string()));
    const std::string output = box.run((format == smt::Format::smt2 ? "z3 -model " : "cadical ") + file.string()).out;
    if (output.starts_with("unsat\n") || output.contains("s UNSATISFIABLE")) continue;
    winners.push_back(smt::decode_model(file, output, "output"));
    EXPECT_LE(winners.back().blocks(), blocks);
  }
  return winners;
}

TEST(Export, IsDecidedByZ3AndCadicalBelowAndAtTheOptimum) {
  for (const smt::Format format : {smt::Format::smt2, smt::Format::dimacs}) {
    for (const auto& [name, optimum] : std::map<std::string, int>{{"1-1", 3}, {"1-5", 11}, {"2-1", 7}, {"3-2", 4}}) {
      const Level level = load_level("codehour:" + name);
      EXPECT_THAT(decided_outside(level, optimum - 1, format), IsEmpty()) << name;
      EXPECT_THAT(decided_outside(level, optimum, format), Not(IsEmpty())) << name;
    }
  }
}

TEST(Export, IsExactForEachPlantedKind) {
  std::set<std::vector<std::string>> seen;
  for (const Planted& planted : planted_levels()) {
    if (!seen.insert(planted.kinds).second) continue;
    EXPECT_THAT(decided_outside(planted.level, planted.blocks - 1, smt::Format::dimacs), IsEmpty())
        << planted.level.name;
    EXPECT_THAT(decided_outside(planted.level, planted.blocks, smt::Format::dimacs), Not(IsEmpty()))
        << planted.level.name;
  }
}

TEST(Decode, ReadsOnlyTheModel) {
  const Sandbox box;
  box.run(
      "for format in smt2 dimacs; do lightproof export codehour:2-1 --blocks 7 --format $format --out $format; done");
  const auto decoded = [&](const std::string& solver, const std::string& file, const std::string& more = "") {
    return box.run(fmt::format("{0} {1} {2} | lightproof decode {1}", solver, file, more));
  };
  const Finished plain = decoded("z3 -model", "smt2/loop-0-4-0.smt2");
  EXPECT_THAT(plain.out, StartsWith("1/"));
  EXPECT_EQ(decoded("z3 -model -st", "smt2/loop-0-4-0.smt2").out, plain.out);
  EXPECT_THAT(decoded("minisat", "dimacs/loop-0-4-0.cnf").err, HasSubstr("holds no model"));
  EXPECT_THAT(decoded("minisat", "dimacs/loop-0-4-0.cnf", "/dev/stdout").out, StartsWith("1/"));
  const std::string statistics = "(:conflicts 2\n :decisions 3\n :memory 4)\nrestarts : 5\n|  6 |  7  8 |\n";
  EXPECT_THAT(refusal([&] { smt::decode_model(box / "smt2/loop-0-4-0.smt2", statistics, "out"); }),
              HasSubstr("holds no model"));
}

TEST(Export, ReplacesAnEarlierExportButNothingElse) {
  const Sandbox box;
  box.run("lightproof export codehour:3-1 --blocks 4 --format dimacs --out out");
  EXPECT_EQ(box.run("cadical out/loop-0-1-0.cnf | lightproof decode out/loop-0-1-0.cnf").code, 0);
  EXPECT_THAT(box.run("echo 'v 1 2 3' | lightproof decode out/loop-0-1-0.cnf").err, HasSubstr("does not win"));
  box.run("lightproof export codehour:3-1 --blocks 2 --format dimacs --out out");
  EXPECT_THAT(box.list("out"), ElementsAre("index.txt", "no-case.cnf"));
  box.write("out/mine.cnf", "p cnf 0 0\n");
  EXPECT_EQ(box.run("lightproof export codehour:3-1 --blocks 2 --out out").code, 2);
  EXPECT_EQ(box.read("out/mine.cnf"), "p cnf 0 0\n");
  EXPECT_THAT(box.run("lightproof export flash2008:10 --blocks 25 --out big").err, HasSubstr("past the limit"));
}

}  // namespace
}  // namespace lightproof::tests
