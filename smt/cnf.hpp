// A formula in conjunctive normal form, with gates that fold constants.
#pragma once

#include <initializer_list>
#include <map>
#include <span>
#include <vector>

namespace lightproof::smt {

using Literal = int;  // as in DIMACS: a variable's number, or its negative
inline constexpr Literal kTrue = 1;
inline constexpr Literal kFalse = -1;

inline constexpr size_t kMostLiterals = 60'000'000;
struct FormulaTooLarge {};

class Cnf {
 public:
  // A formula that grows past this many throws FormulaTooLarge.
  explicit Cnf(size_t most_literals = kMostLiterals) : most_literals_(most_literals) {}

  Literal fresh() { return ++variables_; }
  void add(std::span<const Literal> clause);
  void add(std::initializer_list<Literal> clause) { add(std::span(clause)); }
  void at_most_one(std::vector<Literal> literals);
  void exactly_one(const std::vector<Literal>& literals);

  // Each gate is equivalent to its inputs, and is made only once.
  Literal any(std::vector<Literal> literals);
  Literal both(Literal a, Literal b) { return -any({-a, -b}); }
  Literal differ(Literal a, Literal b) { return any({both(a, -b), both(-a, b)}); }
  Literal choose(Literal test, Literal then, Literal otherwise) {
    return any({both(test, then), both(-test, otherwise)});
  }

  // Entry k says that at least k of the literals hold, for k from 0 to `most`.
  std::vector<Literal> count(const std::vector<Literal>& literals, int most);

  int variables() const { return variables_; }
  size_t clause_count() const { return clause_count_; }
  const std::vector<Literal>& clauses() const { return clauses_; }  // each ends with 0

 private:
  size_t most_literals_;
  int variables_ = 1;
  size_t clause_count_ = 1;
  std::vector<Literal> clauses_ = {kTrue, 0};
  std::map<std::vector<Literal>, Literal> gates_;
};

}  // namespace lightproof::smt
