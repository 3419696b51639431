#include "proofs/lower_bound/repeats/last_items.hpp"

#include <bit>

namespace lightproof {

// The stands of the last two blocks below the size are too many to keep, so what follows them is tried at once.
class LastItems::Pass {
 public:
  struct Stopped {};

  Pass(const LastItems& game, const Deadline& deadline, const Sink& sink)
      : game_(game), effects_(game.effects_), deadline_(deadline), sink_(sink), lister_(game.store_) {}

  void try_size(int size, Share share) {
    const Stands& stands = game_.stands_;
    if (size == 0) return visited_all(effects_.start().reach) ? report({}) : void();
    if (size == 1) return try_last_block(effects_.start(), [] { return Blocks(); });
    if (size == 2) return try_last_two_blocks(effects_.start(), [] { return Blocks(); });
    if (share.part == 0) {
      for (const Beginning& before : stands.after(size - 3)) {
        for_each_block(before.stand, [&](Block block, const Stand& stand) {
          try_last_two_blocks(stand, [&] { return before.blocks + block; });
        });
      }
    }
    for (int length = 1; length < size; ++length) {
      const auto try_body = [&](Chain body) {
        if (length > 1) {
          for (const Beginning& before : stands.after(size - 1 - length)) try_last_repeat(before, body, 1);
        }
        if (length + 2 > size) return;
        for (const Beginning& before : stands.after(size - 2 - length)) try_with_a_block_to_spare(before, body);
        if (length + 3 > size) return;
        for (const Beginning& before : stands.after(size - 3 - length)) {
          stands.for_each_count(body, before.stand, [&](int count, const Stand& stand) {
            try_last_two_blocks(stand, [&] { return before.blocks + repeated(count, spelled(body)); });
          });
        }
      };
      // A program that is a repeat of a repeat has just been tried, with a block to spare.
      length + 1 < size ? lister_.for_each_word(length, share, try_body)
                        : lister_.for_each_row(length, share, try_body);
    }
  }

  void try_last_repeat(const Beginning& before, Chain body, int depth) {
    if (++runs % 4096 == 0) deadline_.check();
    const int count = game_.largest_count_;
    const int rounds = depth == 1 ? count : count * count;
    if (!may_win(body, rounds, before.stand.reach)) return;
    if (const auto row = effects_.winning_row(body, rounds, before.stand)) {
      report(before.blocks + repeated(count, depth == 1 ? *row : repeated(count, *row)));
    }
  }

  void try_last_block(const Stand& stand, const auto& spell_beginning) {
    for (const Word& block : effects_.blocks()) {
      if (!visited_all(followed_by(stand.reach, block.reach[pose_of(stand.reach)]))) continue;
      if (const auto row = effects_.winning_row(block, stand)) report(spell_beginning() + *row);
    }
  }

  std::uint64_t runs = 0;

 private:
  void for_each_block(const Stand& before, const auto& visit) const {
    for (const Word& block : effects_.blocks()) {
      Stand stand = before;
      effects_.apply(block, stand);
      visit(block.origins[0].block, stand);
    }
  }

  // Two blocks, or a repeat of one. Either presses on one tile at most.
  void try_last_two_blocks(const Stand& before, const auto& spell_beginning) {
    if (game_.relaxation_ != Relaxation::route && std::popcount(before.reach >> kPoseBits) > 1) return;
    for_each_block(before, [&](Block block, const Stand& stand) {
      try_last_block(stand, [&] { return spell_beginning() + block; });
    });
    for (const Word& block : effects_.blocks()) {
      const std::array body = {&block};
      if (may_win(body, game_.largest_count_, before.reach)) try_last_repeat({before, spell_beginning()}, body, 1);
    }
  }

  void try_with_a_block_to_spare(const Beginning& before, Chain body) {
    try_last_repeat(before, body, 2);
    game_.stands_.for_each_count(body, before.stand, [&](int count, const Stand& stand) {
      try_last_block(stand, [&] { return before.blocks + repeated(count, spelled(body)); });
    });
  }

  void report(const Blocks& winner) {
    if (!sink_(winner)) throw Stopped();
  }

  const LastItems& game_;
  const Effects& effects_;
  const Deadline& deadline_;
  const Sink& sink_;
  WordLister lister_;
};

LastItems::LastItems(const SearchSpace& space, const VectorKernels& kernels, Relaxation relaxation, size_t most_bytes)
    : largest_count_(space.level.rules.largest_count),
      relaxation_(relaxation),
      effects_(space, kernels, relaxation),
      store_(effects_, largest_count_, most_bytes),
      stands_(effects_, store_, largest_count_) {}

void LastItems::prepare(int size, const Deadline& deadline) {
  store_.grow_to(size - 3, deadline);
  while (stands_.sizes() <= size - 3) stands_.grow(size, deadline);
}

std::uint64_t LastItems::search(int size, Share share, const Deadline& deadline, const Sink& sink) const {
  Pass pass(*this, deadline, sink);
  try {
    pass.try_size(size, share);
  } catch (const Pass::Stopped&) {
    return pass.runs;
  }
  return pass.runs;
}

std::optional<Blocks> LastItems::with_short_repeats(int longest_body, int below, const Deadline& deadline) {
  const size_t most_stands = longest_body < 3 ? 2'000 : 20'000;  // in step with the size that is searched next
  store_.grow_to(longest_body, deadline);
  std::optional<Blocks> winner;
  const Sink keep = [&](const Blocks& blocks) {
    winner = blocks;
    return false;
  };
  Pass pass(*this, deadline, keep);
  WordLister lister(store_);
  try {
    for (int size = 1; size < below && stands_.count() < most_stands; ++size, stands_.grow(longest_body, deadline)) {
      for (const Beginning& before : stands_.after(size - 1))
        pass.try_last_block(before.stand, [&] { return before.blocks; });
      for (int length = 1; length < size && length <= longest_body; ++length) {
        lister.for_each_word(length, {}, [&](Chain body) {
          for (const Beginning& before : stands_.after(size - 1 - length)) pass.try_last_repeat(before, body, 1);
        });
      }
    }
  } catch (const Pass::Stopped&) {
    return winner;
  }
  return {};
}

}  // namespace lightproof
