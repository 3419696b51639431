// Lemma 9 of docs/certificates.md: lists every skeleton of a case that stands on all watched lights.
#pragma once

#include <utility>

#include "cases.hpp"
#include "presses.hpp"

namespace checker {

// A pose in the low half, and a bit for each watched light not yet stood on in the high half. What a sequence of blocks
// does is a table of these, by the pose that it starts in.
using Reach = std::uint32_t;
using Table = std::vector<Reach>;
constexpr Reach kPose = 0xFFFF;

inline Reach then(Reach reach, const Table& table) { return table[reach & kPose] & (reach | kPose); }

class Enumeration {
 public:
  Enumeration(const Level& level, const Labels& known, const Skeletons& skeletons, int limit)
      : level_(level), known_(known), skeletons_(skeletons), limit_(limit), effects_(2 * known.poses.size()) {
    for (int pose = 0; pose < known.size(); ++pose) {
      const size_t watched = std::ranges::find(known.watched, known.light[pose]) - known.watched.begin();
      stay_.push_back((((1U << known.watched.size()) - 1) & ~(1U << watched)) << 16 | pose);
    }
    for (int pose = 0; pose < known.size(); ++pose) {
      for (const char action : kActions) letter(action).push_back(stay_[known.after(pose, action)]);
    }
    beyond_.assign(kHorizon + 1, stay_);
    for (int actions = 0; actions <= kHorizon; ++actions) {
      for (Reach& lights : beyond_[actions]) lights &= actions < kHorizon ? ~kPose : 0;
      for (const Label& label : known.labels) {
        for (int pose = 0; pose < known.size(); ++pose) {
          beyond_[actions][pose] &= ~(Reach{label.distance[pose] <= actions} << (16 + label.watched));
        }
      }
    }
    // A shortest way to each facing.
    const bool left = level.offers('L');
    const bool right = level.offers('R');
    const Words ways = left && right ? split("L R LL") : left ? split("L LL LLL") : split(right ? "R RR RRR" : "");
    turns_.push_back({"", stay_});
    for (const std::string_view way : ways) turns_.push_back({way, table_of(way)});
  }

  void close(const Case& one) {
    shape_ = one.shape;
    budgets_.clear();
    for (int nested = 0; nested <= (shape_.helper > 0 ? shape_.body : 0); ++nested) {
      budgets_.emplace_back(level_, shape_, nested, limit_);
      require(!one.by_counting || budgets_.back().room({}) < 0, "counting presses does not close this case");
    }
    word_ = one.prefix;
    if (!one.by_counting) each_helper();
  }

 private:
  static constexpr int kHorizon = 48;
  struct Turn {
    std::string_view blocks;
    Table table;
  };
  struct Memo {
    std::uint64_t body = 0;  // an entry holds only for the body that it was made for
    std::uint64_t value = 0;
    int blocks = 0;
  };

  Table& letter(char block) { return letters_[Skeletons::digit(block)]; }

  Table table_of(std::string_view blocks) {
    Table table = stay_;
    for (const char block : blocks) {
      const Table& next = letter(block);
      for (Reach& reach : table) reach = then(reach, next);
    }
    return table;
  }

  void each_helper() {
    if (std::ssize(word_) < shape_.helper) return skeletons_.extend(shape_, word_, [&] { each_helper(); });
    letter('2') = table_of(word_.substr(0, shape_.helper));
    body_.clear();
    for (const char block : word_.substr(shape_.helper)) body_.push_back(&letter(block));
    each_body(std::ranges::count(word_, '2'));
  }

  void each_body(size_t nested) {
    const int missing = shape_.helper + shape_.body - static_cast<int>(word_.size());
    if (budgets_[std::min(nested + missing, budgets_.size() - 1)].room({}) < 0) return;  // More calls never hurt.
    if (missing == 0) {
      budget_ = &budgets_[nested];
      ++bodies_;
      return each_main(stay_[known_.start], {});
    }
    // On a small map, one table for the start of the body saves time on each of its endings.
    const std::vector<const Table*> unfolded = missing == 3 ? body_ : std::vector<const Table*>{};
    if (unfolded.size() > 1 && known_.size() <= 512) {
      start_ = table_of(word_.substr(shape_.helper));
      body_ = {&start_};
    }
    skeletons_.extend(shape_, word_, [&] {
      body_.push_back(&letter(word_.back()));
      each_body(nested + (word_.back() == '2'));
      body_.pop_back();
    });
    if (missing == 3) body_ = unfolded;
  }

  Reach after_body(Reach reach) {
    Memo& memo = effects_[reach & kPose];
    if (memo.body != bodies_) {
      Reach effect = stay_[reach & kPose];
      for (const Table* table : body_) effect = then(effect, *table);
      memo = {bodies_, effect};
    }
    return static_cast<Reach>(memo.value) & (reach | kPose);
  }

  // Once a period starts where an earlier one did, the route only repeats.
  bool loop_visits_all(Reach reach) {
    ++loops_;
    for (Memo* seen = &effects_[known_.size()]; std::exchange(seen[reach & kPose].body, loops_) != loops_;) {
      reach = after_body(reach);
    }
    return reach <= kPose;
  }

  void found() {
    ++found_;
    const Program skeleton = {main_, word_.substr(shape_.helper), word_.substr(0, shape_.helper)};
    NoPressesWin(level_, known_, skeleton, shape_.loops, limit_);
  }

  void each_main(Reach reach, Tally main) {
    const int room = budget_->room(main);
    if (room < 0) return;
    if (!shape_.loops) {
      if ((reach & beyond_[std::min(room * budget_->stride(), kHorizon)][reach & kPose]) != 0) return;
      if (reach <= kPose && budget_->complete(main)) found();
    }
    if (room < 3) return each_next_block(reach, main, room);
    // A state that led to nothing leads to nothing with more blocks used. Budget tells no larger counts apart.
    const auto capped = [&](int calls) -> std::uint64_t { return std::min(calls, std::max(2, level_.lights)); };
    const std::uint64_t state = reach | capped(main.body_calls) << 32 | capped(main.helper_calls) << 48;
    Memo& memo = dead_ends_[state * 0x9E3779B97F4A7C15 >> (room < 12 ? 52 : 48)];
    if (memo.body == bodies_ && memo.value == state && memo.blocks <= main.blocks) return;
    const std::uint64_t before = found_;
    each_next_block(reach, main, room);
    if (found_ == before) memo = {bodies_, state, main.blocks};
  }

  // MAIN is carried out once, so its turns are shortest ones, its moves move, and no turn ends a finite run.
  void each_next_block(Reach before, Tally main, int room) {
    for (const auto& [turn, table] : turns_) {
      const int blocks = main.blocks + static_cast<int>(turn.size());
      const bool more = blocks < main.blocks + room;
      if (!more && (!shape_.loops || blocks > main.blocks + room)) break;
      const Reach reach = then(before, table);
      for (const char block : turn) main_ += block;
      if (shape_.loops && budget_->complete(main) && loop_visits_all(reach)) found();
      const auto append = [&](char block, Reach after) {
        main_ += block;
        each_main(after, {blocks + 1, main.body_calls + (block == '1'), main.helper_calls + (block == '2')});
        main_.pop_back();
      };
      if (more && !shape_.loops) append('1', after_body(reach));
      if (more && shape_.helper > 0) append('2', then(reach, letter('2')));
      for (const char move : {'F', 'J'}) {
        if (more && ((then(reach, letter(move)) ^ reach) & kPose) != 0) append(move, then(reach, letter(move)));
      }
      main_.erase(main.blocks);
    }
  }

  const Level& level_;
  const Labels& known_;
  const Skeletons& skeletons_;
  int limit_;
  Table stay_;
  std::array<Table, 6> letters_;
  std::vector<Table> beyond_;  // by a number of actions and a pose, the watched lights that are farther off
  std::vector<Turn> turns_;

  Shape shape_;
  std::vector<Budget> budgets_;  // by the number of calls in the body
  const Budget* budget_ = nullptr;
  std::string word_;  // the helper's skeleton, then the body's
  std::string main_;
  std::vector<const Table*> body_;
  Table start_;
  std::uint64_t bodies_ = 0;
  std::uint64_t loops_ = 0;
  std::uint64_t found_ = 0;
  std::vector<Memo> effects_;  // by pose, the body's effect; then by pose, the last loop that began a period there
  std::vector<Memo> dead_ends_ = std::vector<Memo>(limit_ < 12 ? 1 << 12 : 1 << 16);
};

}  // namespace checker
