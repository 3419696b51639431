#include "proofs/lower_bound/repeats/effects.hpp"

#include <algorithm>
#include <boost/container_hash/hash.hpp>

#include "base/bits.hpp"
#include "model/cycle_watch.hpp"

namespace lightproof {
namespace {

// By light, its bit in a set of lights.
std::vector<int> bits_of_lights(const SearchSpace& space) {
  std::vector<int> bits(space.graph.light_count(), -1);
  int next = 0;
  for (const int light : space.watched.lights()) bits[light] = next++;
  for (int& bit : bits) bit = bit < 0 ? next++ : bit;
  return bits;
}

template <class Number>
size_t hash_of(std::span<const Number> numbers) {
  return std::hash<std::string_view>()({reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes()});
}

Blocks spelled(const Word& word) {
  const auto [first, second, block] = word.origins[0];
  return second  ? spelled(*first) + spelled(*second)
         : first ? repeated(count_of(block), spelled(*first))
                 : Blocks{block};
}

}  // namespace

Blocks spelled(Chain chain) {
  Blocks blocks;
  for (const Word* word : chain) blocks += spelled(*word);
  return blocks;
}

Effects::Effects(const SearchSpace& space, const VectorKernels& kernels, Relaxation relaxation)
    : poses_(space.graph.size()),
      width_(relaxation == Relaxation::none ? (space.graph.light_count() + 63) / 64 : 0),
      toggles_(!space.level.rules.sticky()),
      watched_bits_(((1U << space.watched.lights().size()) - 1) << kPoseBits),
      kernels_(kernels) {
  const PoseGraph& graph = space.graph;
  const bool by_route = relaxation == Relaxation::route;
  const auto arriving = [&](int pose) { return by_route ? space.watched.standing(pose) : watched_bits_ | pose; };
  start_.reach = arriving(graph.start());
  const Bits all(exact() ? graph.light_count() : 0, true);
  start_.dark.assign(all.words.begin(), all.words.end());

  const std::vector<int> bits = bits_of_lights(space);
  for (const Block block : space.level.rules.offered()) {
    const bool press = block == Block::press;
    if (press && by_route) continue;
    Word word = {std::vector<Reach>(poses_ + kLanePadding),
                 std::vector<std::uint64_t>(poses_ * width_),
                 {{.block = block}},
                 press};
    for (int pose = 0; pose < graph.size(); ++pose) {
      word.reach[pose] = press ? space.watched.standing(pose) : arriving(graph.next(pose, block));
      if (const int light = graph.light_at(pose); press && exact() && light >= 0) {
        word.flips[pose * width_ + bits[light] / 64] = std::uint64_t{1} << bits[light] % 64;
      }
    }
    blocks_.push_back(std::move(word));
  }
}

void Effects::compose(const Word& first, const Word& second, Word& both) const {
  both.reach.resize(first.reach.size());
  both.flips.resize(first.flips.size());
  both.presses = first.presses || second.presses;
  kernels_.compose(first.reach.data(), second.reach.data(), both.reach.data(), poses_);
  const std::uint64_t undone = toggles_ ? ~std::uint64_t{0} : 0;
  for (size_t part = 0; part < width_; ++part) {
    for (size_t pose = 0; pose < poses_; ++pose) {
      const std::uint64_t earlier = first.flips[pose * width_ + part];
      const std::uint64_t later = second.flips[pose_of(first.reach[pose]) * width_ + part];
      both.flips[pose * width_ + part] = (earlier | later) & ~(earlier & later & undone);
    }
  }
}

bool Effects::same(const Word& a, const Word& b) const {
  return std::equal(a.reach.data(), a.reach.data() + poses_, b.reach.data()) && a.flips == b.flips;
}

size_t Effects::hash(const Word& word) const {
  size_t hash = hash_of(std::span(word.reach).first(poses_));
  boost::hash_combine(hash, hash_of(std::span(word.flips)));
  return hash;
}

void Effects::apply(const Word& word, Stand& stand) const {
  const int pose = pose_of(stand.reach);
  stand.reach = followed_by(stand.reach, word.reach[pose]);
  if (!exact()) return;
  for (size_t part = 0; part < width_; ++part) {
    const std::uint64_t flips = word.flips[pose * width_ + part];
    stand.dark[part] = toggles_ ? stand.dark[part] ^ flips : stand.dark[part] & ~flips;
  }
  stand.reach = pose_of(stand.reach) | (static_cast<Reach>(stand.dark[0]) << kPoseBits & watched_bits_);
}

std::optional<Blocks> Effects::winning_row(const Word& word, const Stand& stand) const {
  if (!visited_all(followed_by(stand.reach, word.reach[pose_of(stand.reach)]))) return {};
  if (!exact()) return spelled(word);
  if (!word.presses) return {};
  for (const auto& [first, second, block] : word.origins) {
    if (second) {
      if (auto row = winning_row(std::array{first, second}, 1, stand)) return row;
    } else if (first) {
      if (auto row = winning_row(std::array{first}, count_of(block), stand)) return repeated(count_of(block), *row);
    } else {
      Stand after = stand;
      apply(word, after);
      if (std::ranges::count(after.dark, 0) == std::ssize(after.dark)) return Blocks{block};
    }
  }
  return {};
}

std::optional<Blocks> Effects::winning_row(Chain chain, int rounds, Stand stand) const {
  for (CycleWatch<Stand> watch(stand); rounds > 0; --rounds) {
    for (size_t at = 0; at < chain.size(); ++at) {
      if (const auto row = winning_row(*chain[at], stand))
        return spelled(chain.first(at)) + *row + spelled(chain.subspan(at + 1));
      apply(*chain[at], stand);
    }
    if (watch.cycle_at(stand) > 0) break;
  }
  return {};
}

}  // namespace lightproof
