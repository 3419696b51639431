// Certifies the levels that its first argument names, into the folder that its second names.
#include <iostream>

#include "model/targets.hpp"
#include "proofs/lower_bound/certify.hpp"

int main(int argc, char** argv) try {
  if (argc != 3) throw std::runtime_error("usage: consumer TARGET FOLDER");
  const std::vector<lightproof::Level> levels = lightproof::load_target(argv[1]);
  const std::vector<std::string> names = lightproof::file_names(levels, ".cert");
  for (size_t i = 0; i < levels.size(); ++i) {
    const auto verdict = lightproof::certify(levels[i], std::filesystem::path(argv[2]) / names[i]).solution.verdict;
    std::cout << levels[i].name << ": " << lightproof::status_name(verdict.status()) << ' '
              << (verdict.program ? lightproof::program_text(*verdict.program) : "") << '\n';
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
