// Marks many programs against each level's optimum.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/simulator.hpp"
#include "model/submissions.hpp"
#include "proofs/lower_bound/solve.hpp"

namespace lightproof {

// The levels of some targets, by the names that people give them: NAME or TARGET:NAME, in any case.
class LevelIndex {
 public:
  explicit LevelIndex(const std::vector<std::string>& targets);

  const std::vector<Level>& levels() const { return levels_; }
  size_t find(const std::string& name) const;  // throws InputError if none or several fit

 private:
  std::vector<Level> levels_;
  std::map<std::string, std::vector<size_t>> by_name_;
};

struct Mark {
  std::optional<size_t> level;
  std::optional<Outcome> outcome;  // none if the program could not be played
  int periods = 0;
  std::string reason;        // why it does not win, or how it beats the optimum
  std::optional<int> spare;  // blocks above a proved optimum, for a winner
};

struct LevelSummary {
  Verdict verdict;
  int programs = 0;
  int winners = 0;
  int optimal = 0;
  int below_optimum = 0;  // with three or four procedures
  std::optional<int> shortest;
  std::optional<double> median;  // of the winners' blocks
};

struct Grades {
  std::vector<Mark> marks;  // one for each row
  std::map<size_t, LevelSummary> levels;
};

// Solves each level that some row names, once, with the limits that `limits` gives for it.
Grades grade(const LevelIndex& index, const Submissions& submissions,
             const std::function<SolveOptions(const Level&)>& limits);

}  // namespace lightproof
