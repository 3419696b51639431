#pragma once

#include "proofs/lower_bound/evidence.hpp"
#include "proofs/lower_bound/solve.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {

// What the prover would write for this verdict, true or not.
inline std::string certificate_for(const Level& level, const Verdict& verdict,
                                   Relaxation relaxation = Relaxation::none) {
  return certificate_text(level, verdict, evidence_for(SearchSpace(level, Ties::drop), verdict, relaxation));
}

inline std::string true_certificate(const Level& level) {
  const Solution solution = solve(level);
  return certificate_for(level, solution.verdict, solution.relaxation);
}

// Checks many certificates in one process.
inline Finished check_all(const std::vector<std::string>& certificates, const std::string& checker) {
  const Sandbox box;
  for (size_t i = 0; i < certificates.size(); ++i) box.write(fmt::format("{:05}.cert", i), certificates[i]);
  return box.run(checker + " *.cert");
}

// The numbers of those that hold.
inline std::vector<int> accepted_among(const std::vector<std::string>& certificates,
                                       const std::string& checker = "lightproof-check") {
  const Finished checked = check_all(certificates, checker);
  EXPECT_THAT(checked.code, ::testing::AnyOf(0, 1)) << checked.err;
  std::vector<int> accepted;
  for (const Line& line : content_lines(checked.out)) {
    if (line.text.starts_with("c 0")) accepted.push_back(*parse_count(line.text.substr(2, 5), kLargestNumber));
  }
  return accepted;
}

}  // namespace lightproof::tests
