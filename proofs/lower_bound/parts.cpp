#include "proofs/lower_bound/parts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>

#include "base/in_order.hpp"
#include "base/workers.hpp"

namespace lightproof {
namespace {

constexpr double kWorkPerPart = 1 << 17;
constexpr double kMostParts = 4096;
constexpr size_t kFewestPartsToSave = 8;  // less work takes a moment: every shard does it whole, and nobody saves it

class PartSchedule {
 public:
  PartSchedule(const Search& search, int size, const PartPlan& plan)
      : search_(search),
        size_(size),
        name_(plan.name),
        parts_(static_cast<size_t>(std::clamp(plan.work / kWorkPerPart, 1.0, kMostParts))),
        journal_(parts_ >= kFewestPartsToSave ? search.options.journal : nullptr) {
    const Shard& shard = search.options.shard;
    for (size_t part = 0; part < parts_; ++part) {
      if (journal_ && journal_->holds(size, name_of(part))) continue;
      if (!journal_ || static_cast<int>(part) % shard.count == shard.index - 1) {
        ours_.push_back(part);
      } else {
        outcome_.coverage = Coverage::shard;
      }
    }
  }

  PartsOutcome run(const std::function<PartResult(Share)>& work) && {
    try {
      for_each_task(ours_.size(), ours_.size() > 1 ? search_.options.threads : 1, [&](size_t task) {
        search_.options.deadline.check();
        if (task <= last_wanted_) finish(task, work({ours_[task], parts_}));
      });
    } catch (const LimitReached&) {
      for (const auto& [task, late] : results_.waiting()) {
        if (outcome_.all.winners.empty()) outcome_.all.winners = late.winners;
      }
      if (outcome_.all.winners.empty() || search_.winners.wants_all()) throw;
    }
    search_.counts.runs += outcome_.all.runs;
    if (outcome_.all.long_run) outcome_.coverage = Coverage::long_run;
    return std::move(outcome_);
  }

 private:
  std::string name_of(size_t part) const { return fmt::format("{} {} of {}", name_, part + 1, parts_); }

  void finish(size_t task, PartResult done) {
    const std::scoped_lock lock(mutex_);
    if (journal_ && done.winners.empty() && !done.open && !done.long_run) journal_->record(size_, name_of(ours_[task]));
    if (done.give_up || (!done.winners.empty() && !search_.winners.wants_all())) {
      last_wanted_ = std::min<size_t>(last_wanted_, task);
    }
    results_.add(task, std::move(done));
    while (results_.taken() <= last_wanted_) {
      std::optional<PartResult> next = results_.next();
      if (!next) break;
      PartResult& all = outcome_.all;
      std::ranges::move(next->winners, std::back_inserter(all.winners));
      all.long_run = all.long_run || next->long_run;
      all.open = all.open || next->open;
      all.runs += next->runs;
      require_listable(static_cast<double>(all.winners.size()), size_);
    }
    const auto& progress = search_.options.progress;
    if (progress) progress(size_, static_cast<double>(results_.taken()) / static_cast<double>(ours_.size()));
  }

  const Search& search_;
  int size_;
  std::string name_;
  size_t parts_;
  FinishedCases* journal_;
  std::vector<size_t> ours_;
  std::mutex mutex_;
  std::atomic<size_t> last_wanted_ = SIZE_MAX;
  InOrder<PartResult> results_;
  PartsOutcome outcome_;
};

}  // namespace

PartsOutcome run_parts(const Search& search, int size, const PartPlan& plan,
                       const std::function<PartResult(Share)>& work) {
  return PartSchedule(search, size, plan).run(work);
}

}  // namespace lightproof
