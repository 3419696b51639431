#include "proofs/lower_bound/certify.hpp"

#include <fstream>
#include <sstream>

#include "model/core.hpp"
#include "model/files.hpp"
#include "model/text.hpp"
#include "proofs/lower_bound/evidence.hpp"

namespace lightproof {
namespace {

namespace fs = std::filesystem;

constexpr double kSearchShare = 0.8;  // of a time limit; the rest is kept for Z3

// A short rerun must not replace the result of a long one.
bool already_claims_more(const fs::path& file, const Level& level, const Verdict& verdict) {
  if (verdict.status() != Status::bounded) return false;
  std::ostringstream content;
  content << std::ifstream(file).rdbuf();
  const std::string text = content.str();
  const std::string head = certificate_head(level, verdict);
  const std::string about = head.substr(head.find('\n', head.find("claim:")));
  if (text.find(about) == std::string::npos || !text.ends_with("\nend\n")) return false;
  const auto claim = split_words(content_lines(text)[1].text);
  return claim.size() == 2 ||
         (claim.size() == 3 && parse_count(claim[2], kNoFit) >= verdict.lower_bound + (claim[1] == "optimal" ? 0 : 1));
}

bool write_certificate(const fs::path& file, const Level& level, const Verdict& verdict) {
  if (verdict.stop == Stop::shard || already_claims_more(file, level, verdict)) return false;
  write_file(file, certificate_text(level, verdict, evidence_for(level, verdict)));
  return true;
}

}  // namespace

void reconcile(const Level& level, Verdict& searched, Verdict by_z3) {
  if (searched.program) by_z3.offer(level, *searched.program);
  if (by_z3.program) searched.offer(level, *by_z3.program);
  if (searched.status() != Status::bounded) searched.stop = Stop::none;
}

std::optional<Verdict> cross_check(const Level& level, Verdict& searched, const CertifyOptions& options) {
  if (options.cross_check == CrossCheck::off) return {};
  const SolveOptions& limits = options.search;
  const std::uint64_t budget = options.cross_check == CrossCheck::full ? smt::kNoBudget : options.smt_budget;
  const Verdict by_z3 = smt::prove(level, {limits.max_blocks, limits.deadline, limits.threads, budget,
                                           options.smt_megabytes, limits.known, options.smt_progress})
                            .verdict;
  reconcile(level, searched, by_z3);
  return by_z3;
}

Certified certify(const Level& level, const fs::path& file, const CertifyOptions& options) {
  const fs::path folder = fs::absolute(file).parent_path();
  fs::create_directories(folder);
  Journal journal(folder, file.stem(), level, options.search.shard);
  SolveOptions search = options.search;
  search.journal = &journal;
  if (options.cross_check != CrossCheck::off) search.deadline = search.deadline.share(kSearchShare);

  Certified certified = {solve(level, search)};
  Verdict& verdict = certified.solution.verdict;
  certified.written = write_certificate(file, level, verdict);
  const Status before = verdict.status();
  try {
    if (verdict.stop != Stop::shard) certified.by_z3 = cross_check(level, verdict, options);
  } catch (const Disagreement&) {
    if (certified.written) fs::remove(file);
    throw;
  }
  if (verdict.status() != before) certified.written = write_certificate(file, level, verdict);
  return certified;
}

void discard_saved_work(const fs::path& file) {
  for (const fs::path& saved : Journal::files(fs::absolute(file).parent_path(), file.stem())) fs::remove(saved);
}

}  // namespace lightproof
