#include "proofs/lower_bound/cases/size_search.hpp"

#include <mutex>
#include <optional>

#include "base/in_order.hpp"

namespace lightproof {
namespace {

constexpr double kLeastWorkForThreads = 1 << 16;
constexpr std::uint64_t kSkeletonsForATask =
    1 << 13;  // each block ahead halves them, as it doubles their ways to put in Xs

struct Task {
  size_t number = 0;
  size_t case_index = 0;
  PlannedCase part;
};

struct TaskResult {
  std::vector<Program> cores;
  std::optional<Program> larger;
  int closed_up_to = 0;
  SearchCounts counts;
};

// A winner that is too large lowers the limit, and so do more skeletons than looking ahead is worth. A winner that is
// not too large is searched for again, so that the limit cannot affect it.
TaskResult search_task(CaseSearch& search, const SearchSpace& space, PlannedCase part, int size) {
  TaskResult done;
  const auto keep = [&](const Program& core) {
    done.cores.push_back(core);
    return space.ties == Ties::keep;
  };
  for (;;) {
    const int ahead = part.size - size;
    const std::uint64_t most_skeletons = ahead > 0 ? kSkeletonsForATask >> ahead : UINT64_MAX;
    const SearchCounts counts = search.run(part, keep, most_skeletons);
    done.counts += counts;
    done.closed_up_to = part.size;
    if (counts.skeletons > most_skeletons) {
      part.size = size + ahead / 2;
    } else if (!done.cores.empty() && ahead > 0) {
      done.larger = std::exchange(done.cores, {})[0];
      part.size = std::max(size, space.slots.cost(*done.larger) - 1);
    } else {
      return done;
    }
  }
}

// Hands out tasks in order and takes their results back in order, whenever they finish.
class Schedule {
 public:
  Schedule(const SearchSpace& space, const std::vector<PlannedCase>& cases, const SizeSearch::CaseClosed& closed)
      : space_(space),
        cases_(cases),
        closed_(closed),
        unclosed_(cases.size()),
        closed_up_to_(cases.size(), kLargestNumber) {}

  std::optional<Task> take() {
    const std::scoped_lock lock(mutex_);
    while (!halted_ && prefixes_.empty() && opened_ < cases_.size()) {
      const PlannedCase& plan = cases_[opened_];
      prefixes_ = space_.words.prefixes(plan.one, plan.task_length);
      std::ranges::reverse(prefixes_);
      unclosed_[opened_++] = prefixes_.size();
    }
    if (halted_ || prefixes_.empty()) return {};
    Task task = {issued_++, opened_ - 1, cases_[opened_ - 1]};
    task.part.one.prefix = std::move(prefixes_.back());
    prefixes_.pop_back();
    return task;
  }

  void finish(const Task& task, TaskResult done) {
    const std::scoped_lock lock(mutex_);
    const bool first_only = space_.ties == Ties::drop;
    halted_ = halted_ || (first_only && !done.cores.empty());
    int& closed_up_to = closed_up_to_[task.case_index];
    closed_up_to = std::min(closed_up_to, done.closed_up_to);
    if (done.cores.empty() && --unclosed_[task.case_index] == 0) closed_(cases_[task.case_index], closed_up_to);
    results_.add(task.number, std::move(done));
    while (!first_only || result_.cores.empty()) {
      std::optional<TaskResult> next = results_.next();
      if (!next) break;
      result_.counts += next->counts;
      if (next->larger && (!result_.larger || space_.slots.cost(*next->larger) < space_.slots.cost(*result_.larger)))
        result_.larger = next->larger;
      std::ranges::move(next->cores, std::back_inserter(result_.cores));
    }
  }

  void halt(Stop stop) {
    const std::scoped_lock lock(mutex_);
    halted_ = true;
    result_.stop = stop;
  }

  SizeResult result() && {
    // A winner is a winner, even if an earlier task was cut off.
    for (const auto& [number, late] : results_.waiting()) {
      if (result_.cores.empty()) result_.cores = late.cores;
    }
    return std::move(result_);
  }

 private:
  const SearchSpace& space_;
  const std::vector<PlannedCase>& cases_;
  const SizeSearch::CaseClosed& closed_;
  std::mutex mutex_;
  bool halted_ = false;
  size_t opened_ = 0;
  size_t issued_ = 0;
  std::vector<Blocks> prefixes_;
  std::vector<size_t> unclosed_;  // by case, its tasks that are not known to hold no winner
  std::vector<int> closed_up_to_;
  InOrder<TaskResult> results_;
  SizeResult result_;
};

}  // namespace

CaseSearch& SizeSearch::worker(int number) {
  if (!workers_[number]) workers_[number] = std::make_unique<CaseSearch>(space_, kernels_, deadline_);
  return *workers_[number];
}

SizeResult SizeSearch::run(const std::vector<PlannedCase>& cases, int size, const CaseClosed& closed) {
  if (cases.empty()) return {};
  double work = 0;
  for (const PlannedCase& plan : cases) work += plan.work;
  Schedule schedule(space_, cases, closed);
  run_workers(work < kLeastWorkForThreads ? 1 : static_cast<int>(workers_.size()), [&](int number) {
    try {
      while (const std::optional<Task> task = schedule.take()) {
        schedule.finish(*task, search_task(worker(number), space_, task->part, size));
      }
    } catch (const LimitReached& limit) {
      schedule.halt(limit.stop);
    } catch (...) {
      schedule.halt(Stop::none);
      throw;
    }
  });
  return std::move(schedule).result();
}

}  // namespace lightproof
