// The claims about how long a loop can run before it wins, each judged by a survey of small maps and, beyond it, by Z3.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proofs/periods/survey.hpp"

namespace lightproof {

struct TheoremResult {
  std::string name;
  std::string claim;
  bool holds = false;
  bool proved_for_all = false;  // and not just within the survey
  std::string scope;
  std::string method;
  std::optional<Witness> counterexample;  // the smallest in scope
  std::optional<int> latest_win;          // in scope, for a claim about wins
  std::optional<Witness> witness;         // the smallest run that wins that late
  bool sharp = false;                     // the witness meets the bound
  std::optional<Witness> example;         // the article's
};

std::vector<std::string> theorem_names();

class Theorems {
 public:
  explicit Theorems(SurveyOptions options) : options_(std::move(options)) {}

  // All throw InputError for a bad request, LimitReached, and Disagreement if Z3 and the survey differ.
  TheoremResult check(const std::string& name, std::optional<int> bound = {});
  TheoremResult check_bound(NetTurn turn, std::optional<int> bound);  // without one, the sharp bound

  // The whole table, or with either argument a bound for each net turn that is asked for.
  std::vector<TheoremResult> check_all(std::optional<int> bound, std::optional<int> degrees);

 private:
  const Survey& survey();
  TheoremResult conclude(TheoremResult result, std::optional<smt::Lemma> lemma, const std::string& all) const;

  SurveyOptions options_;
  std::optional<Survey> survey_;
};

}  // namespace lightproof
