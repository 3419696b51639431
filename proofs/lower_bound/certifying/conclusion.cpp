#include "proofs/lower_bound/certifying/conclusion.hpp"

#include "certificates/certificate_file.hpp"
#include "proofs/lower_bound/evidence.hpp"

namespace lightproof {

Certified conclude(const SearchSpace& space, Solution searched, const Output& file, const CertifyOptions& options) {
  Certified certified = {std::move(searched)};
  Verdict& verdict = certified.solution.verdict;
  if (verdict.stop == Stop::shard) return certified;
  const auto write = [&] {
    const Written written = write_certificate(
        file, certificate_text(space.level, verdict, evidence_for(space, verdict, certified.solution.relaxation)));
    certified.written = !written.kept_old;
    if (!written.backup.empty()) certified.backup = written.backup;
  };
  write();
  const Status before = verdict.status();
  try {
    certified.by_z3 = cross_check(space.level, verdict, options);
  } catch (const Disagreement&) {
    if (certified.written) file.remove();
    throw;
  }
  if (verdict.status() != before) write();
  certified.z3_direct = smt::is_direct(space.level, z3_options(space.level, options));
  const Stop stop = certified.by_z3 ? certified.by_z3->stop : Stop::none;
  certified.z3_cut_short =
      stop == Stop::memory_limit || (stop != Stop::none && options.cross_check == CrossCheck::full);
  return certified;
}

}  // namespace lightproof
