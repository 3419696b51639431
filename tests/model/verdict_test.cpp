// Each result names the rules that it holds under, and the method that really settled it.
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

TEST(Verdict, NamesItsMethod) {
  const Sandbox box;
  box.write("walled.level", "start: 0 0 E\ngrid:\n0 5*");
  box.write("cramped.level", std::string("slots: 1 0 0\n") + kTinyLevel);
  const auto methods = [&](const std::string& command, const std::string& field) {
    std::vector<std::string> found;
    for (const auto& record :
         box.run("lightproof " + command + " walled.level cramped.level codehour:2-1 --json").records()) {
      found.push_back(record.at(field));
    }
    return found;
  };
  for (const char* command : {"solve", "audit", "certify --out p", "report --out r.html"}) {
    EXPECT_THAT(methods(command, "method"), ElementsAre("reachability", "search", "search")) << command;
  }
  EXPECT_THAT(methods("solve --engine smt", "method"), ElementsAre("reachability", "z3", "z3"));
  EXPECT_THAT(methods("certify --out p", "smt_method"), ElementsAre("reachability", "z3", "z3"));
  EXPECT_THAT(methods("solve --time-limit 0", "method"), ElementsAre("reachability", "counting", "counting"));
  EXPECT_EQ(box.run("lightproof solve walled.level --json").record()["obstacle"], "unreachable-light");

  box.run("lightproof report walled.level --out r.html");
  EXPECT_THAT(box.read("r.html"), AllOf(HasSubstr("No route leads"), Not(ContainsRegex("ruled out every"))));
}

TEST(Verdict, CarriesItsRulesFromEveryCommand) {
  const Sandbox box;
  box.write("c.csv", "level,program\n1-2,FX\n");
  const auto rules = nlohmann::json::parse(R"({"lights":"toggle","slots":[12,0,0],"commands":"FLRX","max_procedures":0,
        "recursion":true,"repeat":null,"jump_down":"any"})");
  for (const char* command :
       {"solve", "audit", "show", "certify --out p", "report --out r.html", "export --blocks 3 --out e"}) {
    EXPECT_EQ(box.run(fmt::format("lightproof {} codehour:1-2 --json", command)).record()["rules"], rules) << command;
  }
  EXPECT_EQ(box.run("lightproof run codehour:1-2 FX --json").record()["rules"], rules);
  EXPECT_EQ(box.run("lightproof grade codehour --programs c.csv --json").record()["optimum_rules"], rules);
  for (const char* command :
       {"solve", "audit", "certify --out p", "export --blocks 3 --out e", "grade --programs c.csv"}) {
    EXPECT_THAT(box.run(fmt::format("lightproof {} codehour:1-2", command)).out,
                HasSubstr("toggle, slots 12 0 0, FLRX"))
        << command;
  }
}

}  // namespace
}  // namespace lightproof::tests
