#include "smt/cnf.hpp"

#include <algorithm>
#include <cmath>

namespace lightproof::smt {
namespace {

constexpr size_t kMostForPairs = 20;

}  // namespace

void Cnf::add(std::span<const Literal> clause) {
  if (std::ranges::contains(clause, kTrue)) return;
  if (clauses_.size() > most_literals_) throw FormulaTooLarge();
  const size_t before = clauses_.size();
  std::ranges::remove_copy(clause, std::back_inserter(clauses_), kFalse);
  if (clauses_.size() == before) clauses_.push_back(kFalse);
  clauses_.push_back(0);
  ++clause_count_;
}

void Cnf::exactly_one(const std::vector<Literal>& literals) {
  add(literals);
  at_most_one(literals);
}

void Cnf::at_most_one(std::vector<Literal> literals) {
  std::erase(literals, kFalse);
  if (literals.size() > kMostForPairs) {
    // Lay them out in a square: two that hold would take two rows or two columns.
    const auto side = static_cast<size_t>(std::ceil(std::sqrt(literals.size())));
    for (const bool by_row : {true, false}) {
      std::vector<Literal> lines(side);
      for (Literal& line : lines) line = fresh();
      for (size_t i = 0; i < literals.size(); ++i) add({-literals[i], lines[by_row ? i / side : i % side]});
      at_most_one(lines);
    }
    return;
  }
  for (size_t i = 0; i < literals.size(); ++i) {
    for (size_t j = 0; j < i; ++j) add({-literals[i], -literals[j]});
  }
}

Literal Cnf::any(std::vector<Literal> literals) {
  std::erase(literals, kFalse);
  std::ranges::sort(literals);
  literals.erase(std::unique(literals.begin(), literals.end()), literals.end());
  if (std::ranges::binary_search(literals, kTrue)) return kTrue;
  if (literals.size() < 2) return literals.empty() ? kFalse : literals[0];
  Literal& gate = gates_[literals];
  if (gate != 0) return gate;
  gate = fresh();
  for (const Literal literal : literals) add({-literal, gate});
  literals.push_back(-gate);
  add(literals);
  return gate;
}

std::vector<Literal> Cnf::count(const std::vector<Literal>& literals, int most) {
  std::vector<Literal> at_least(most + 1, kFalse);
  at_least[0] = kTrue;
  for (const Literal literal : literals) {
    for (int k = most; k > 0; --k) at_least[k] = any({at_least[k], both(at_least[k - 1], literal)});
  }
  return at_least;
}

}  // namespace lightproof::smt
