#include "proofs/lower_bound/pruning/finishing.hpp"

#include "base/vector_paths.hpp"

namespace lightproof {
namespace {

constexpr unsigned kSets = 1U << kFinishingLights;

constexpr std::array<DarkSets, kSets> kSubsets = [] {
  std::array<DarkSets, kSets> subsets{};
  for (unsigned set = 0; set < kSets; ++set) {
    for (unsigned part = 0; part < kSets; ++part) subsets[set] |= DarkSets{(part & ~set) == 0} << part;
  }
  return subsets;
}();

}  // namespace

Finishing::Finishing(const SearchSpace& space, const Reach* move) : space_(space), rows_(kHorizon + 1) {
  read(move, move_);
  rows_[0].assign(space.graph.size(), 1);
}

void Finishing::read(const Reach* table, Letter& letter) const {
  const size_t poses = space_.graph.size();
  const unsigned all = (kSets - 1) & ((1U << space_.watched.lights().size()) - 1);
  for (auto* column : {&letter.next, &letter.left, &letter.spread}) column->resize(poses);
  for (size_t pose = 0; pose < poses; ++pose) {
    const unsigned dark = table[pose] >> kPoseBits & all;
    letter.next[pose] = pose_of(table[pose]);
    letter.left[pose] = kSubsets[dark];
    letter.spread[pose] = kSubsets[all & ~dark];
  }
}

void Finishing::set_helper(const Reach* helper) {
  read(helper, helper_);
  known_ = 1;
  settled_ = false;
}

void Finishing::extend_to(int letters) {
  const size_t poses = space_.graph.size();
  const DarkSets left = space_.level.rules.offers(Block::left) ? ~0U : 0;
  const DarkSets right = space_.level.rules.offers(Block::right) ? ~0U : 0;
  for (; known_ <= letters && !settled_; ++known_) {
    rows_[known_].resize(poses);
    const DarkSets* __restrict const after = rows_[known_ - 1].data();
    DarkSets* __restrict const before = rows_[known_].data();
    on_widest_path([=, this] {
      for (size_t tile = 0; tile < poses; tile += 4) {
        for (size_t facing = 0; facing < 4; ++facing) {
          before[tile + facing] =
              after[tile + facing] | (after[tile + (facing + 3) % 4] & left) | (after[tile + (facing + 1) % 4] & right);
        }
      }
      for (const Letter* letter : {&move_, &helper_}) {
        const DarkSets* const kept = letter->left.data();
        const DarkSets* const spread = letter->spread.data();
        const std::uint32_t* const next = letter->next.data();
        for (size_t pose = 0, end = letter->next.size(); pose < end; ++pose)
          before[pose] |= (after[next[pose]] & kept[pose]) * spread[pose];
      }
    });
    settled_ = known_ == kHorizon || rows_[known_] == rows_[known_ - 1];
    if (known_ == kHorizon) std::ranges::fill(rows_[known_], ~0U);
  }
}

}  // namespace lightproof
