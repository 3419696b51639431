#include "proofs/lower_bound/cores/core_writer.hpp"

#include "model/simulator.hpp"

namespace lightproof {

CoreWriter::CoreWriter(const Search& search, const Walker& walker, CoreScope scope, int size, Share share,
                       const TourBound* tour)
    : search_(search),
      walker_(walker),
      scope_(scope),
      size_(size),
      share_(share),
      dealt_at_(std::clamp(size - 4, 1, 7)),
      drops_ties_(search.space.ties == Ties::drop),
      most_procedures_(search.space.level.rules.procedures()),
      tour_(tour),
      actions_(search.space.level.rules.offered()),
      watch_(walker.start()) {
  std::erase_if(actions_, [&](Block block) { return is_call(block) || (scope.routes_first && block == Block::press); });
  for (int routine = 0; routine < kRoutines; ++routine) {
    if (const int room = search.space.level.rules.room(routine); room > 0)
      smallest_room_ = std::min(smallest_room_, room);
  }
}

int CoreWriter::cost() {
  if (std::ranges::max(lengths_) <= smallest_room_) return written_;
  const auto [entry, fresh] = costs_.try_emplace(lengths_);
  if (fresh) entry->second = search_.space.slots.cost(lengths_);
  return entry->second;
}

void CoreWriter::report() {
  if (owed() > 0 || !is_ours()) return;
  result_.winners.push_back(core_);
  require_listable(static_cast<double>(result_.winners.size()), size_);
  stopped_ = drops_ties_;
}

void CoreWriter::place_presses(int routine, size_t from) {
  if (routine > procedure_count_) return;
  Blocks& blocks = core_.routines[routine];
  ++presses_;
  ++lengths_[routine];
  ++written_;
  for (size_t at = from; at <= blocks.size() && cost() <= size_; ++at) {
    blocks.insert(at, 1, Block::press);
    if (++result_.runs % 4096 == 0) search_.options.deadline.check();
    if (wins(search_.space.level, core_)) report();
    place_presses(routine, at + 1);
    blocks.erase(at, 1);
  }
  --written_;
  --lengths_[routine];
  --presses_;
  place_presses(routine + 1, 0);
}

void CoreWriter::begin_with(const Opening& opening) {
  written_ = lengths_[kMain] = static_cast<int>(opening.blocks.size());
  if (stopped_ || (written_ >= dealt_at_ && !share_.takes_next())) return;
  core_.routines[kMain] = opening.blocks;
  presses_ = static_cast<int>(std::ranges::count(opening.blocks, Block::press));
  if (opening.end->lit.all_on()) return report();
  if (most_procedures_ == 0 && scope_.has_openings()) return;
  after_.resize(size_ + 2);
  after_[written_] = *opening.end;
  if (scope_.routes_first) walker_.act(after_[written_], Block::press);
  scope_.has_openings() ? write_first_call(kMain) : go_on(kMain, 0);
}

// Calls `then` if the core still has room with this block. What the block owes or pays must have been counted.
template <class Then>
void CoreWriter::write(int routine, Block block, const Then& then) {
  ++written_;
  ++lengths_[routine];
  if (!stopped_ && written_ + owed() <= size_ && cost() + owed() <= size_ &&
      (written_ != dealt_at_ || share_.takes_next())) {
    const size_t done = done_.size();
    core_.routines[routine] += block;
    after_[written_] = after_[written_ - 1];
    if (++result_.runs % 4096 == 0) search_.options.deadline.check();
    then(after_[written_]);
    core_.routines[routine].pop_back();
    done_.resize(done);
  }
  --lengths_[routine];
  --written_;
}

// Without procedures, each light takes an X of its own.
bool CoreWriter::route_is_too_long() const {
  const Situation& now = after_[written_];
  const std::vector<int>& watched = search_.space.watched.lights();
  Reach reach = now.pose;
  for (size_t i = 0; i < watched.size(); ++i) reach |= now.lit[watched[i]] ? 0 : Reach{1} << (kPoseBits + i);
  return written_ + search_.space.graph.light_count() + std::max(now.lit.dark(), tour_->actions(reach)) > size_;
}

void CoreWriter::go_on(int routine, int word) {
  if (written_ == size_ || (tour_ && route_is_too_long())) return;
  if (scope_.routes_first && routine == kMain && calls_missing() == 0 && after_[written_].lit.all_on() && is_ours())
    place_presses(kMain, 0);
  if (routine != kMain && caller_[routine] == kMain && search_.space.level.rules.recursion) close_loop(routine);
  for (const Block action : actions_) write_action(routine, word, action);
  for (int procedure = 1; procedure <= procedure_count_; ++procedure) {
    if (!procedures_[procedure].open) write_call(routine, procedure);
  }
  write_first_call(routine);
  if (routine != kMain && (lengths_[routine] >= (scope_.routes_first ? 1 : 2) || !scope_.shortest_only))
    return_from(routine);
}

void CoreWriter::return_from(int routine) {
  const bool pays_at_three = drops_ties_ && search_.space.level.rules.slots.empty();
  const int too_short = scope_.shortest_only ? std::max(0, (pays_at_three ? 3 : 2) - lengths_[routine]) : 0;
  const int more_calls = scope_.routes_first ? 0 : too_short;
  const int more_presses = too_short - more_calls;
  const Procedure open = procedures_[routine];
  procedures_[routine] = {1 + more_calls, false, open.begin, done_.size(), pays_at_three && more_presses > 0};
  calls_owed_ += more_calls;
  presses_owed_ += more_presses;
  go_on(caller_[routine], 0);
  presses_owed_ -= more_presses;
  calls_owed_ -= more_calls;
  procedures_[routine] = open;
}

void CoreWriter::write_action(int routine, int word, Block action) {
  const bool press = action == Block::press;
  if (scope_.shortest_only && !press && (word = search_.space.words.after(word, action)) == SkeletonWords::kDead)
    return;
  if (drops_ties_ && press && lengths_[routine] > 0 && is_turn(core_.routines[routine].back())) return;
  presses_ += press ? 1 : 0;
  write(routine, action, [&](Situation& now) {
    walker_.act(now, action);
    if (now.lit.all_on() && !scope_.routes_first) return report();
    if (scope_.shortest_only && routine == kMain && now == after_[written_ - 1]) return;
    done_ += action;
    if (scope_.routes_first && is_move(action)) {
      walker_.act(now, Block::press);
      done_ += Block::press;
    }
    go_on(routine, word);
  });
  presses_ -= press ? 1 : 0;
}

void CoreWriter::write_call(int routine, int procedure) {
  Procedure& called = procedures_[procedure];
  const int pays_a_press = called.calls_owed == 0 && called.third_call_pays ? 1 : 0;
  const int pays = called.calls_owed-- > 0 ? 1 : 0;
  calls_owed_ -= pays;
  presses_owed_ -= pays_a_press;
  write(routine, call_of(procedure), [&](Situation& now) {
    if (walker_.play(now, BlocksView(done_).substr(called.begin, called.end - called.begin)) && !scope_.routes_first)
      return report();
    if (routine != kMain) done_.append(done_, called.begin, called.end - called.begin);
    go_on(routine, 0);
  });
  presses_owed_ += pays_a_press;
  calls_owed_ += pays;
  ++called.calls_owed;
}

void CoreWriter::write_first_call(int routine) {
  if (procedure_count_ == most_procedures_) return;
  const int procedure = ++procedure_count_;
  ++calls_owed_;
  procedures_[procedure] = {1, true, done_.size()};
  caller_[procedure] = routine;
  write(routine, call_of(procedure), [&](Situation&) { go_on(procedure, 0); });
  --calls_owed_;
  --procedure_count_;
}

void CoreWriter::close_loop(int routine) {
  --calls_owed_;
  if ((scope_.routes_first ? calls_missing() : owed()) == 0) {
    write(routine, call_of(routine), [&](Situation& now) {
      const BlocksView period = BlocksView(done_).substr(procedures_[routine].begin);
      if (!is_ours() || (scope_.has_openings() && cost() < size_)) return;
      if (!now.lit.all_on() && !period.contains(Block::press)) return;
      watch_.restart(now);
      for (std::int64_t actions = 0; actions < kLongestWalk; actions += std::ssize(period)) {
        if (walker_.play(now, period)) return scope_.routes_first ? place_presses(kMain, 0) : report();
        if (watch_.cycle_at(now) > 0) return;
      }
      result_.long_run = true;
      search_.options.deadline.check();
    });
  }
  ++calls_owed_;
}

}  // namespace lightproof
