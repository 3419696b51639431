#include <regex>

#include "base/files.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

// "..." stands for anything within a line, or by itself for any lines.
std::regex pattern_for(const std::vector<std::string>& shown) {
  std::string pattern;
  for (const std::string& line : shown) {
    const std::string literal = std::regex_replace(line, std::regex(R"([\^$\\.*+?()[\]{}|])"), R"(\$&)");
    pattern +=
        line == "..." ? "(?:.*\n)*?" : std::regex_replace(literal, std::regex(R"( *\\\.\\\.\\\. *)"), ".*") + "\n";
  }
  return std::regex(pattern);
}

// Runs each "$ " line of a console block, in one folder a page, and compares what it prints with the lines below it.
int run_examples(const std::filesystem::path& page) {
  const Sandbox box;
  box.run(R"(ln -s "$SOURCE/levels" "$SOURCE/examples" "$SOURCE/recipes" .)");
  const std::string text = read_text_file(page);
  std::vector<std::pair<std::string, std::vector<std::string>>> examples;
  bool inside = false;
  for (const auto& [number, line] : all_lines(text)) {
    if (line.starts_with("```")) {
      inside = line == "```console";
    } else if (inside && line.starts_with("$ ")) {
      examples.push_back({std::string(line.substr(2)), {}});
    } else if (inside) {
      examples.back().second.emplace_back(line);
    }
  }
  for (const auto& [command, shown] : examples) {
    if (command.starts_with("lightproof-verify") && !lean_was_built()) continue;
    // On a busy machine, a short run lasts long enough to report its progress.
    const std::string out = std::regex_replace(box.run("export HOME=$PWD; exec 2>&1; " + command).out,
                                               std::regex(".* has proved that no program of up to .*\n"), "");
    EXPECT_TRUE(std::regex_match(out, pattern_for(shown))) << page << ": " << command << "\n" << out;
  }
  return static_cast<int>(examples.size());
}

TEST(Docs, EveryExampleRunsAsShown) {
  if (SANITIZED) GTEST_SKIP() << "the commands have tests of their own";
  int examples = run_examples(SOURCE_DIR "/README.md");
  for (const auto& page : files_in(SOURCE_DIR "/docs", ".md")) examples += run_examples(page);
  EXPECT_GT(examples, 20);
}

}  // namespace
}  // namespace lightproof::tests
