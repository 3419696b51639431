#include "proofs/lower_bound/cases/main_search.hpp"

namespace lightproof {
namespace {

constexpr int kFewestBlocksWorthAMemo = 3;

// Calls past this many make no difference to MainBudget.
std::uint64_t capped(int calls, int lights) { return std::min(calls, std::max(2, lights)); }

}  // namespace

MainSearch::MainSearch(const SearchSpace& space, const EffectTables& tables, const Deadline& deadline)
    : space_(space),
      tables_(tables),
      deadline_(deadline),
      body_effects_(space.graph.size()),
      loop_effects_(space.graph.size()) {}

bool MainSearch::run(BlocksView body, const MainBudget& budget, const FinishingBound& bound, const Sink& sink) {
  body_.clear();
  for (const Block block : body) body_.push_back(tables_.letter(letter_number(block)));
  budget_ = &budget;
  bound_ = bound;
  sink_ = &sink;
  stopped_ = false;
  main_.clear();
  ++stamp_;
  const size_t memo_size = size_t{1} << std::clamp(budget.longest() + 3, 3, 20);
  if (dead_ends_.size() < memo_size) dead_ends_.resize(memo_size);
  extend(space_.watched.standing(space_.graph.start()), {});
  return !stopped_;
}

Reach MainSearch::body_effect(int pose) {
  Effect& known = body_effects_[pose];
  if (known.stamp == stamp_) return known.reach;
  Reach reach = space_.watched.standing(pose);
  for (const Reach* table : body_) reach = followed_by(reach, table[pose_of(reach)]);
  known = {stamp_, reach};
  return reach;
}

// Only the lights of the result mean anything.
Reach MainSearch::loop_effect(int pose) {
  Effect& known = loop_effects_[pose];
  if (known.stamp == stamp_) return known.reach;
  Reach reach = body_effect(pose);
  for (int period = 1, mark = pose; pose_of(reach) != mark; ++period) {
    if ((period & (period - 1)) == 0) mark = pose_of(reach);
    reach = followed_by(reach, body_effect(pose_of(reach)));
  }
  known = {stamp_, reach};
  return reach;
}

void MainSearch::report() {
  ++reported_;
  stopped_ = stopped_ || !(*sink_)(main_);
}

void MainSearch::extend(Reach reach, const MainCounts& main) {
  const int room = budget_->room(main);
  if (room < 0 || stopped_) return;
  if (!budget_->loops()) {
    if (!bound_.allows(reach, room)) return;
    if (visited_all(reach) && budget_->may_end(main)) report();
  }
  if (room < kFewestBlocksWorthAMemo) return branch(reach, main, room);
  if (++branchings_ % 4096 == 0) deadline_.check();
  const int lights = budget_->loops() ? 0 : space_.graph.light_count();
  const std::uint64_t state = reach | capped(main.body_calls, lights) << 32 | capped(main.helper_calls, lights) << 48;
  DeadEnd& memo = dead_ends_[(state * 0x9E3779B97F4A7C15 >> 40) & (dead_ends_.size() - 1)];
  if (memo.stamp == stamp_ && memo.state == state && memo.blocks <= main.blocks) return;
  const std::uint64_t reported = reported_;
  branch(reach, main, room);
  if (reported == reported_) memo = {stamp_, state, main.blocks};
}

void MainSearch::extend_by(Block block, Reach reach, const MainCounts& main) {
  main_ += block;
  extend(reach, {main.blocks + 1, main.body_calls + (block == kBodyCall ? 1 : 0),
                 main.helper_calls + (block == kHelperCall ? 1 : 0)});
  main_.pop_back();
}

void MainSearch::branch(Reach reach, const MainCounts& main, int room) {
  const bool loops = budget_->loops();
  for (const Turn& turn : space_.turns) {
    const int length = static_cast<int>(turn.blocks.size());
    if (length > room || (length == room && !loops)) break;
    const MainCounts after = {main.blocks + length, main.body_calls, main.helper_calls};
    const int pose = pose_of(turned(reach, turn.quarters));
    for (const Block block : turn.blocks) main_ += block;
    if (loops && budget_->may_end(after) && visited_all(followed_by(reach, loop_effect(pose)))) report();
    if (length < room) {
      if (!loops) extend_by(kBodyCall, followed_by(reach, body_effect(pose)), after);
      if (budget_->has_helper()) extend_by(kHelperCall, followed_by(reach, tables_.letter(kHelperLetter)[pose]), after);
      const Reach moved = followed_by(reach, tables_.move()[pose]);
      if (pose_of(moved) != pose)
        extend_by(space_.graph.next(pose, Block::forward) != pose ? Block::forward : Block::jump, moved, after);
    }
    main_.resize(main.blocks);
  }
}

}  // namespace lightproof
