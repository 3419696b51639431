// Marks many programs against each level's optimum.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/simulator.hpp"
#include "proofs/lower_bound/solve.hpp"
#include "teaching/level_index.hpp"
#include "teaching/submissions.hpp"

namespace lightproof {

inline constexpr double kSecondsToGrade = 10;  // for each level's optimum, by default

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
  std::map<int, int> winners_by_blocks;
  std::optional<Program> best_known;  // the shortest winner among the programs that the optimum is over

  int winners() const;
  int optimal() const;
  int below_optimum() const;  // with three or four procedures
  std::optional<int> shortest() const;
  std::optional<double> median() const;  // of the winners' blocks
};

// Keeps a few bytes for each row. The index and the submissions must outlive it.
class Grades {
 public:
  // Solves each level that some row names, once, with the limits that `limits` gives for it.
  Grades(const LevelIndex& index, const Submissions& submissions,
         const std::function<SolveOptions(const Level&)>& limits);

  const LevelIndex& index() const { return index_; }
  const Submissions& submissions() const { return submissions_; }
  const std::map<size_t, LevelSummary>& levels() const { return levels_; }
  size_t rows() const { return winning_periods_.size(); }
  size_t played() const { return played_; }

  void for_each_mark(const std::function<void(const Submission&, const Mark&)>& visit) const;

 private:
  const LevelIndex& index_;
  const Submissions& submissions_;
  std::map<size_t, LevelSummary> levels_;
  std::vector<std::optional<int>> winning_periods_;  // by row
  size_t played_ = 0;
};

}  // namespace lightproof
