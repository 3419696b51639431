// Searches the cases of one program size on all threads, with the result that one thread would get.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "base/workers.hpp"
#include "proofs/lower_bound/cases/case_search.hpp"
#include "proofs/lower_bound/cases/case_split.hpp"

namespace lightproof {

struct SizeResult {
  std::vector<Program> cores;     // the first winner in the order of the cases, or all winners if ties are kept
  std::optional<Program> larger;  // the cheapest winner that cases searched at a larger size have shown
  SearchCounts counts;            // up to that first winner
  Stop stop = Stop::none;
};

class SizeSearch {
 public:
  // Takes a case and the largest size at which it holds no winner. One thread calls it at a time.
  using CaseClosed = std::function<void(const PlannedCase&, int size)>;

  SizeSearch(const SearchSpace& space, const VectorKernels& kernels, const Deadline& deadline, int threads)
      : space_(space), kernels_(kernels), deadline_(deadline), workers_(worker_count(threads)) {}

  SizeResult run(const std::vector<PlannedCase>& cases, int size, const CaseClosed& closed);

  // That of one thread, for use between runs.
  CaseSearch& worker(int number);

 private:
  const SearchSpace& space_;
  VectorKernels kernels_;
  const Deadline& deadline_;
  std::vector<std::unique_ptr<CaseSearch>> workers_;
};

}  // namespace lightproof
