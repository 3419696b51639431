// Lemma no_written_core_wins: tries the cores block by block, Xs included, in the order in which a run needs them. This
// needs no skeletons, so it serves elevators and any number of procedures.
//
// A procedure is written whole at its first call, and is from then on a fixed row of actions. A call of one that is
// still being written never returns. In a core that can only be the procedure that MAIN called, calling itself.
#pragma once

#include <map>
#include <set>

#include "claim.hpp"
#include "cores.hpp"
#include "skeletons.hpp"
#include "tasks.hpp"

namespace checker {

struct Opening {
  std::string blocks;
  const World* end;
};

// What MAIN does before its first call is carried out once. So of two openings that end alike, one serves for both.
inline std::vector<Opening> openings_end_alike(const Level& level, int limit, std::set<World>& ends) {
  std::vector<Opening> openings = {{"", &*ends.emplace(level).first}};
  for (size_t done = 0; done < openings.size(); ++done) {
    const auto [blocks, end] = openings[done];
    if (cost(level, {size_of(blocks) + 1}) > limit) break;
    within_limit(ends.size() * (300 + blocks.size() + end->lit.size() + 4 * end->elevators.size()) < size_t{3} << 30,
                 "the routes need more than the checker's limit of 3 GB");
    for (const char action : std::string_view("FJLRX")) {
      if (!level.offers(action)) continue;
      World world = *end;
      if (world.act(level, action)) reject_winner({blocks + action});
      if (const auto [entry, fresh] = ends.insert(world); fresh) openings.push_back({blocks + action, &*entry});
    }
  }
  return openings;
}

class CoreWriter {
 public:
  CoreWriter(const Level& level, const Skeletons& skeletons, int fewest_procedures, int limit, Share share)
      : level_(level),
        skeletons_(skeletons),
        fewest_(fewest_procedures),
        limit_(limit),
        share_(share),
        after_(limit + 1, World(level)),
        mark_(level) {}

  void begin_with(const Opening& opening) {
    written_ = size_of(opening.blocks);
    if (written_ >= kDealtAt && !share_.takes_next()) return;
    core_[0] = opening.blocks;
    after_[written_] = *opening.end;
    call_new(0, {.x = !opening.blocks.contains('X')});
  }

 private:
  static constexpr int kDealtAt = 5;  // blocks

  // The blocks that the core cannot do without: an X, and each procedure's second call.
  struct Owed {
    bool x = false;
    std::array<int, kRoutines> calls{};
  };
  struct Procedure {
    int caller = 0;
    size_t begin = 0;                // its actions in `done_`
    size_t end = std::string::npos;  // until it has returned
  };

  int blocks_in(const Owed& owed) const {
    return (owed.x ? 1 : 0) + owed.calls[1] + owed.calls[2] + owed.calls[3] + owed.calls[4] +
           2 * std::max(0, fewest_ - count_);
  }

  bool fits(int more) {
    if (written_ + more > limit_ || level_.slots.empty()) return written_ + more <= limit_;
    Lengths lengths{};
    std::ranges::transform(core_, lengths.begin(), size_of);
    const auto [entry, fresh] = costs_.try_emplace(lengths);
    if (fresh) entry->second = cost(level_, lengths);
    return entry->second + more <= limit_;
  }

  template <class Then>
  void write(int routine, char block, const Owed& owed, const Then& then) {
    core_[routine] += block;
    ++written_;
    if (fits(blocks_in(owed)) && (written_ != kDealtAt || share_.takes_next())) {
      const size_t done = done_.size();
      then(after_[written_] = after_[written_ - 1]);
      done_.resize(done);
    }
    --written_;
    core_[routine].pop_back();
  }

  void play(World& world, size_t begin, size_t end) const {
    for (size_t at = begin; at < end; ++at) {
      if (world.act(level_, done_[at])) reject_winner(core_);
    }
  }

  // `recent` stands for the last actions of the routine's skeleton.
  void go_on(int routine, size_t recent, const Owed& owed) {
    if (written_ == limit_) return;
    for (const char action : std::string_view("FJLRX")) act(routine, recent, action, owed);
    for (int procedure = 1; procedure <= count_; ++procedure) call_again(routine, procedure, owed);
    call_new(routine, owed);
    if (routine > 0) procedure_pays(routine, owed);
  }

  void act(int routine, size_t recent, char action, Owed owed) {
    const bool press_goes_before_a_turn = core_[routine].ends_with('L') || core_[routine].ends_with('R');
    if (action == 'X' ? press_goes_before_a_turn || !level_.offers('X') : !skeletons_.append(recent, action)) return;
    owed.x = owed.x && action != 'X';
    write(routine, action, owed, [&](World& world) {
      done_ += action;
      play(world, done_.size() - 1, done_.size());
      const bool main_moves = routine > 0 || world != after_[written_ - 1];
      if (main_moves) go_on(routine, recent, owed);
    });
  }

  void call_again(int routine, int procedure, Owed owed) {
    const Procedure called = procedures_[procedure];
    const bool loops = called.end == std::string::npos;
    owed.calls[procedure] = std::max(0, owed.calls[procedure] - 1);
    if (loops && (!level_.recursion || procedure != routine || called.caller != 0 || blocks_in(owed) > 0)) return;
    write(routine, static_cast<char>('0' + procedure), owed, [&](World& world) {
      if (loops) return loop_is_lost(world, called.begin);
      play(world, called.begin, called.end);
      if (routine > 0) done_.append(done_, called.begin, called.end - called.begin);
      go_on(routine, 0, owed);
    });
  }

  void call_new(int routine, Owed owed) {
    if (count_ == procedures_of(level_)) return;
    const int procedure = ++count_;
    procedures_[procedure] = {routine, done_.size()};
    owed.calls[procedure] = 1;
    write(routine, static_cast<char>('0' + procedure), owed, [&](World&) { go_on(procedure, 0, owed); });
    --count_;
  }

  // One that returns has two blocks. Where there are no slots it then has three callers, or it could be written out.
  void procedure_pays(int routine, Owed owed) {
    if (core_[routine].size() < 2) return;
    if (core_[routine].size() == 2 && level_.slots.empty()) owed.calls[routine] = 2;
    procedures_[routine].end = done_.size();
    go_on(procedures_[routine].caller, 0, owed);
    procedures_[routine].end = std::string::npos;
  }

  void loop_is_lost(World& world, size_t begin) {
    if (done_.find('X', begin) == std::string::npos) return;
    mark_ = world;
    for (long period = 1; play(world, begin, done_.size()), world != mark_; ++period) {
      if ((period & (period - 1)) != 0) continue;
      within_limit(period * static_cast<long>(done_.size() - begin) < kLongestRun, "a run is too long to judge");
      mark_ = world;
    }
  }

  const Level& level_;
  const Skeletons& skeletons_;
  int fewest_;
  int limit_;
  Share share_;
  std::map<Lengths, int> costs_;
  Program core_;
  int written_ = 0;
  int count_ = 0;  // of procedures
  std::array<Procedure, kRoutines> procedures_;
  std::string done_;          // the actions since the opening
  std::vector<World> after_;  // by the number of blocks written
  World mark_;
};

// None within the limit that has at least so many procedures.
inline void no_written_core_wins(const Level& level, const Skeletons& skeletons, int fewest_procedures, int limit,
                                 const Settings& settings) {
  std::set<World> ends;
  const std::vector<Opening> openings = openings_end_alike(level, limit - 2 * fewest_procedures, ends);
  if (procedures_of(level) == 0) return;
  // Small sizes first, so that a claim which is far too high is soon refuted.
  for (int size = limit % 3; size <= limit; size += 3) {
    within_limit(size <= kMostBlocksWithProcedures, "cores with procedures are checked only up to 1000 blocks");
    for_our_shares(size > 7 + fewest_procedures, settings, [&](Share share) {
      CoreWriter writer(level, skeletons, fewest_procedures, size, share);
      for (const Opening& opening : openings) {
        if (size_of(opening.blocks) < size) writer.begin_with(opening);
      }
    });
  }
}

}  // namespace checker
