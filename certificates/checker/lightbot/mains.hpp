// Lemma no_main_wins: for each frame, lists every skeleton of MAIN that the first winner could have.
#pragma once

#include "body.hpp"
#include "claim.hpp"
#include "dead_ends.hpp"
#include "presses.hpp"

namespace checker {

class Mains {
 public:
  Mains(const Search& search, const OnWinner& on_winner)
      : search_(search),
        on_winner_(on_winner),
        main_(search.limit, ' '),
        body_(search),
        dead_ends_(search.level.lights) {}

  void try_each(const Frame& frame) {
    frame_ = &frame;
    body_.take(frame);
    dead_ends_.forget_all();
    go_on(search_.tables.stay(search_.graph.start), {});
  }

 private:
  // MAIN's skeleton so far begins `main_`, and does not end in a turn. Returns whether it or a longer one stands on all
  // watched lights.
  bool go_on(Reach reach, Tally main) {
    const Budget& budget = *frame_->budget;
    const int room = budget.main_is_no_longer(main);
    if (room < 0) return false;
    const bool finite = !frame_->shape.loops;
    if (finite && search_.tables.light_is_too_far(reach, room * budget.stride())) return false;
    if (frame_->finishing.too_few_letters_are_left(reach, room * frame_->shape.body)) return false;
    const bool covers = finite && !misses_some(reach) && budget.may_end(main);
    if (covers) put_in_presses(main);
    if (room < search_.least_room_to_remember) return each_turn(reach, main, room) || covers;
    if (dead_ends_.dead_end_stays_dead(reach, main)) return covers;
    if (each_turn(reach, main, room)) return true;
    dead_ends_.add(reach, main, budget.longest());
    return covers;
  }

  bool each_turn(Reach before, Tally main, int room) {
    const bool may_loop = frame_->shape.loops && frame_->budget->may_end(main);
    bool covers = false;
    for (const auto& [turn, table] : search_.tables.turns()) {
      const int left = room - static_cast<int>(turn.size());
      if (left < 0 || (left == 0 && no_turn_ends_a_run())) break;
      const Reach reach = then(before, table);
      Tally turned = main;
      for (const char block : turn) main_[turned.blocks++] = block;
      if (may_loop && !body_.loop_misses_a_light(reach)) {
        covers = true;
        put_in_presses(turned);
      }
      if (left > 0) covers |= each_next_block(reach, turned);
    }
    return covers;
  }

  bool each_next_block(Reach reach, Tally main) {
    bool covers = false;
    const auto append = [&](char block, Reach after) {
      main_[main.blocks] = block;
      covers |= go_on(after, {main.blocks + 1, main.body_calls + (block == '1'), main.helper_calls + (block == '2')});
    };
    if (!frame_->shape.loops) append('1', body_.after(reach));
    if (frame_->shape.has_helper()) append('2', then(reach, frame_->helper));
    for (const char move : {'F', 'J'}) {
      const Reach after = then(reach, search_.tables.action(move));
      if (main_moves(reach, after)) append(move, after);
    }
    return covers;
  }

  // MAIN is carried out once, so a blocked move in it could go. So could a last turn, unless a loop follows.
  static bool main_moves(Reach before, Reach after) { return pose_of(before) != pose_of(after); }
  bool no_turn_ends_a_run() const { return !frame_->shape.loops; }

  void put_in_presses(Tally main) {
    const int split = frame_->shape.helper;
    const Program skeleton = {main_.substr(0, main.blocks), frame_->word.substr(split), frame_->word.substr(0, split)};
    no_presses_win(search_, skeleton, frame_->shape, on_winner_);
  }

  const Search& search_;
  const OnWinner& on_winner_;
  const Frame* frame_ = nullptr;
  std::string main_;
  Body body_;
  DeadEnds dead_ends_;
};

// Calls `on_winner` with each core of the case that wins within the limit, except those that cannot be the first
// winner.
inline void no_main_wins(const Search& search, const Case& one, const OnWinner& on_winner = reject_winner) {
  if (one.by_counting) {
    return require(!some_main_fits(budgets_of(search.level, one.shape, search.limit), one.shape.body),
                   "counting presses does not close this case");
  }
  Mains mains(search, on_winner);
  every_word_is_tried(search, one, [&](const Frame& frame) { mains.try_each(frame); });
}

}  // namespace checker
