#include "proofs/lower_bound/certify.hpp"

#include "proofs/lower_bound/certifying/conclusion.hpp"
#include "proofs/lower_bound/certifying/journal.hpp"

namespace lightproof {
namespace {

constexpr double kSearchPart = 0.8;  // of a time limit; the rest is kept for Z3

Certified certify_into(const Level& level, const Output& file, Outputs& outputs, const CertifyOptions& options) {
  Journal journal(file.path(), level, options.search.shard, outputs);
  SolveOptions search = options.search;
  search.journal = &journal;
  if (options.cross_check != CrossCheck::off) search.deadline = search.deadline.part(kSearchPart);
  const SearchSpace space(level, Ties::drop);
  Solution solution = solve(space, search);
  if (search.list_all && solution.verdict.status() == Status::optimal) {
    solution.all = optimal_programs(level, solution.verdict, options.search);
  }
  return conclude(space, std::move(solution), file, options);
}

}  // namespace

Certified certify(const Level& level, const std::filesystem::path& file, const CertifyOptions& options) {
  Outputs outputs;
  return certify_into(level, outputs.reserve(file), outputs, options);
}

CertifyBatch::CertifyBatch(const Targets& targets, const std::filesystem::path& folder)
    : levels_(targets.levels), outputs_(targets.sources.files) {
  for (const std::string& name : file_names(levels_, ".cert")) files_.push_back(outputs_.reserve(folder / name));
}

Certified CertifyBatch::certify(size_t level, const CertifyOptions& options) {
  Certified certified = certify_into(levels_[level], files_[level], outputs_, options);
  const bool settled = certified.solution.verdict.stop == Stop::none && !certified.z3_cut_short;
  if (settled && options.search.shard.count == 1) ++settled_;
  return certified;
}

void CertifyBatch::finish() {
  if (settled_ < levels_.size() || levels_.empty()) return;
  const NotesByName notes = notes_beside(file(0));
  for (size_t level = 0; level < levels_.size(); ++level) {
    const auto found = notes.find(file(level).stem());
    if (found != notes.end()) discard_notes(found->second, levels_[level]);
  }
}

}  // namespace lightproof
