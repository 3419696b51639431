// Solves a level, writes its certificate, and has Z3 prove the same bound again.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "base/outputs.hpp"
#include "model/targets.hpp"
#include "proofs/lower_bound/certifying/cross_check.hpp"

namespace lightproof {

struct Certified {
  Solution solution;
  std::optional<Verdict> by_z3;
  bool written = false;          // false for an unfinished shard, and if the file already claims more about this level
  std::filesystem::path backup;  // where the file's old content went, if that was about something else
  bool z3_direct = false;        // by the encoding without lemmas
  bool z3_cut_short = false;     // by another limit than the budget that it was given
};

// Keeps finished cases beside `file`. Throws Disagreement if the engines contradict each other, and then leaves no
// certificate.
Certified certify(const Level& level, const std::filesystem::path& file, const CertifyOptions& options = {});

// The same for many levels, as NAME.cert in one folder.
class CertifyBatch {
 public:
  // Throws InputError now if a certificate could not be written.
  CertifyBatch(const Targets& targets, const std::filesystem::path& folder);

  const std::filesystem::path& file(size_t level) const { return files_[level].path(); }
  Certified certify(size_t level, const CertifyOptions& options);

  // Removes the notes of finished cases, but only once every level is settled: until then a rerun should skip the
  // levels that are, and a shard's notes are needed for the join.
  void finish();

 private:
  const std::vector<Level>& levels_;
  Outputs outputs_;
  std::vector<Output> files_;
  size_t settled_ = 0;
};

}  // namespace lightproof
