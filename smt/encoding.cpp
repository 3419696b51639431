#include "smt/encoding.hpp"

#include <utility>

#include "smt/shorter_routes.hpp"

namespace lightproof::smt {

Encoding::Encoding(const Level& level, const Board& board, const Lengths& lengths, size_t most_literals)
    : level_(level),
      board_(board),
      lengths_(lengths),
      cnf_(most_literals),
      program_(cnf_, level, board, lengths),
      places_(1, Place(board.size(), kFalse)),
      watched_(lengths.loops ? std::vector{std::ranges::max(board.lights)} : board.lights) {
  places_[0][0] = kTrue;
  Facing facing = {kFalse, kFalse, kFalse, kFalse};
  facing[level.start.facing] = kTrue;
  const Headings main = follow_turns(cnf_, facing, program_.unfold(0));
  follow_main(cnf_, board, main, places_);
  lead_in_steps_ = main.goes.size();
  if (lead_in_steps_ > 0) forbid_idle_moves(lead_in_steps_ / lengths.blocks[0]);
  if (!lengths.loops) {
    repeats_ = {kTrue};
    require_visits();
    return;
  }
  body_ = program_.unfold(1);
  for (facing = main.last; headings_.size() < 4; facing = headings_.back().last) {
    headings_.push_back(follow_turns(cnf_, facing, body_));
  }
  aligned_[0] = kTrue;
  for (int apart = 1; apart < 4; ++apart) {
    std::vector<Literal> same(4);
    for (int way = 0; way < 4; ++way) same[way] = cnf_.both(main.last[way], headings_[apart - 1].last[way]);
    aligned_[apart] = cnf_.any(same);
  }
  began_at_.fill(Place(board.size(), kFalse));
  note_period_start();
}

void Encoding::forbid_idle_moves(size_t width) {
  for (int block = 0; block < lengths_.blocks[0]; ++block) {
    const Literal moves = cnf_.any({program_.choice(0, block, kWalk), program_.choice(0, block, kJump)});
    for (int tile = 0; tile < board_.size(); ++tile) {
      cnf_.add({-moves, -places_[block * width][tile], -places_[block * width + 1][tile]});
    }
  }
}

Literal Encoding::stands_on(size_t place, int tile) const { return tile < 0 ? kFalse : places_[place][tile]; }

// A route that has repeated has stood on every watched light. Catches up with the periods that are unrolled.
void Encoding::require_visits() {
  visited_.resize(watched_.size(), kFalse);
  for (; periods_visited_ <= periods(); ++periods_visited_) {
    const size_t end = lead_in_steps_ + 1 + periods_visited_ * body_.steps.size();
    const size_t first = periods_visited_ == 0 ? 0 : end - body_.steps.size();
    for (size_t place = first; place < end && periods_visited_ > 0; ++place)
      rule_out_tiles(cnf_, places_[place], watched_);
    for (size_t light = 0; light < watched_.size(); ++light) {
      std::vector<Literal> reasons = {visited_[light]};
      for (size_t place = first; place < end; ++place) reasons.push_back(stands_on(place, watched_[light]));
      visited_[light] = cnf_.fresh();
      reasons.push_back(-visited_[light]);
      cnf_.add(reasons);
      cnf_.add({-repeats_[periods_visited_], visited_[light]});
    }
  }
}

void Encoding::note_period_start() {
  const size_t period = repeats_.size();
  const Literal repeats = period == 0 ? kFalse : cnf_.fresh();
  for (int tile = 0; tile < board_.size(); ++tile) {
    const Literal here = places_.back()[tile];
    for (size_t apart = 0; apart < 4; ++apart) {
      cnf_.add({-here, -began_at_[(period + apart) % 4][tile], -aligned_[apart], repeats});
    }
    began_at_[period % 4][tile] = cnf_.any({began_at_[period % 4][tile], here});
  }
  if (period > 0) cnf_.add({-repeats_.back(), repeats});
  repeats_.push_back(repeats);
}

void Encoding::unroll(int count) {
  while (lengths_.loops && periods() < count) {
    follow_period(cnf_, board_, headings_[periods() % 4], places_);
    note_period_start();
  }
  require_visits();
  if (wants_win_) catch_up_lights();
}

void Encoding::leave_out_shorter_routes() {
  if (lengths_.loops && lengths_.links[kBody] && lengths_.procedures() <= 2)
    forbid_shorter_routes(cnf_, level_.rules, lengths_, program_);
}

void Encoding::watch_all_lights() {
  if (watches_all_lights()) return;
  watched_ = board_.lights;
  visited_.clear();
  periods_visited_ = 0;
  require_visits();
}

void Encoding::require_win(int size) {
  watch_all_lights();
  wants_win_ = true;
  program_.allow_presses(size);
  lit_.assign(board_.lights.size(), kFalse);
  pressed_ = lit_;
  body_ = program_.unfold(1);
  catch_up_lights();
}

void Encoding::catch_up_lights() {
  for (int done = static_cast<int>(won_.size()); done <= periods(); ++done) {
    if (done == 0) {
      follow_lights(program_.unfold(0), 0);
    } else {
      follow_lights(body_, lead_in_steps_ + (done - 1) * body_.steps.size());
    }
    for (const Literal light : pressed_) cnf_.add({-repeats_[done], light});
    cnf_.add({-repeats_[level_.rules.sticky() ? done : done / 2], won_.back()});
  }
}

void Encoding::follow_lights(const Unfolded& routine, size_t place) {
  std::vector<Literal> wins = {won_.empty() ? kFalse : won_.back()};
  std::vector<std::vector<Literal>> presses(lit_.size());
  for (const Press& press : routine.presses) {
    const Literal win = press.some == kFalse ? kFalse : cnf_.fresh();
    for (size_t light = 0; light < lit_.size() && win != kFalse; ++light) {
      const Literal here = stands_on(place, board_.lights[light]);
      const Literal hit = cnf_.both(press.some, here);
      presses[light].push_back(hit);
      if (level_.rules.sticky()) continue;  // Pressing every light is then all that it takes.
      // The first X here switches this light on if it was off, and that wins if the others are on.
      cnf_.add({-win, lit_[light], hit});
      if (hit == kFalse) continue;
      const Literal before = std::exchange(lit_[light], cnf_.fresh());
      for (const int sign : {1, -1}) {
        cnf_.add({hit, sign * before, -sign * lit_[light]});
        cnf_.add({press.odd, sign * before, -sign * lit_[light]});
        cnf_.add({-hit, -press.odd, sign * before, sign * lit_[light]});
      }
    }
    wins.push_back(win);
    ++place;
  }
  for (size_t light = 0; light < lit_.size(); ++light) {
    presses[light].push_back(pressed_[light]);
    pressed_[light] = cnf_.any(presses[light]);
  }
  won_.push_back(level_.rules.sticky() ? kTrue : cnf_.any(wins));
}

}  // namespace lightproof::smt
