#include "proofs/lower_bound/plain/every_program.hpp"

namespace lightproof {
namespace {

class ProgramWriter {
 public:
  ProgramWriter(const Rules& rules, int size, Share share, const std::function<bool(const Program&)>& visit)
      : rules_(rules), offered_(rules.offered()), size_(size), share_(share), visit_(visit) {
    for (int routine = 0; routine < kRoutines; ++routine) room_[routine] = rules.room(routine);
  }

  // Every way to go on. Like the others here, it returns false once the visitor has.
  bool go_on() {
    for (const Block block : offered_) {
      if (!(is_call(block) ? call(block) : write(block, [] {}))) return false;
    }
    for (int count = 2; count <= rules_.largest_count && written_ + 1 < size_; ++count) {
      if (!write(repeat_of(count), [&] { open_.push_back(0); })) return false;
    }
    return open_.size() == 1 || leave();
  }

 private:
  bool call(Block block) {
    const int procedure = callee(block);
    if (rules_.room(procedure) == 0) return true;
    if (std::ranges::count(open_, procedure) > 0) {
      // It never returns, so no block comes after it.
      return !rules_.recursion || written_ + 1 < size_ || write(block, [] {});
    }
    if (begun_[procedure]) return write(block, [] {});
    begun_[procedure] = true;
    const bool more = write(block, [&] { open_.push_back(procedure); });
    begun_[procedure] = false;
    return more;
  }

  bool write(Block block, const auto& enter) {
    const int routine = open_.back();
    const size_t depth = open_.size();
    if (room_[routine] == 0 || (written_ + 1 == std::min(size_, kDealtAt) && !share_.takes_next())) return true;
    program_.routines[routine] += block;
    --room_[routine];
    ++written_;
    enter();
    const bool more = written_ < size_ ? go_on() : finish();
    open_.resize(depth);
    --written_;
    ++room_[routine];
    program_.routines[routine].pop_back();
    return more;
  }

  bool leave() {
    const int routine = open_.back();
    Blocks& main = program_.routines[0];
    if (routine == 0 && is_repeat(main.back())) return true;
    if (routine == 0) main += Block::end_of_repeat;
    open_.pop_back();
    const bool more = go_on();
    open_.push_back(routine);
    if (routine == 0) main.pop_back();
    return more;
  }

  bool finish() {
    const size_t repeats = rules_.repeats() ? open_.size() - 1 : 0;
    Blocks& main = program_.routines[0];
    main.append(repeats, Block::end_of_repeat);
    const bool more = visit_(program_);
    main.resize(main.size() - repeats);
    return more;
  }

  static constexpr int kDealtAt = 4;  // blocks

  const Rules& rules_;
  Blocks offered_;
  int size_;
  Share share_;
  const std::function<bool(const Program&)>& visit_;
  Program program_;
  int written_ = 0;
  std::array<int, kRoutines> room_{};
  std::array<bool, kRoutines> begun_{};
  std::vector<int> open_ = {0};  // the routines being written, with MAIN again for each repeat
};

}  // namespace

void for_every_program(const Rules& rules, int size, Share share, const std::function<bool(const Program&)>& visit) {
  ProgramWriter(rules, size, share, visit).go_on();
}

}  // namespace lightproof
