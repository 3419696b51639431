#include "proofs/lower_bound/repeats/repeat_search.hpp"

#include <cmath>

#include "model/simulator.hpp"
#include "proofs/lower_bound/repeats/last_items.hpp"

namespace lightproof {

RepeatSearch::RepeatSearch(const Search& search) : search_(search), game_(game(relaxation_)) {}

RepeatSearch::~RepeatSearch() = default;

std::unique_ptr<LastItems> RepeatSearch::game(Relaxation relaxation) const {
  return std::make_unique<LastItems>(search_.space, kernels_for(vector_path_named(search_.options.vector_path)),
                                     relaxation);
}

Coverage RepeatSearch::search(int size) {
  const Deadline& deadline = search_.options.deadline;
  const bool by_route = relaxation_ == Relaxation::route;
  const int blocks = by_route ? size - 1 : size;
  game_->prepare(blocks, deadline);
  const PartPlan plan = {"relaxation " + std::string(relaxation_name(relaxation_)), std::pow(9, blocks)};
  const auto [found, coverage] = run_parts(search_, size, plan, [&](Share share) {
    PartResult part;
    part.runs = game_->search(blocks, share, deadline, [&](const Blocks& candidate) {
      // With sticky lights, it is worth looking on for one that wins the real game too.
      part.open = true;
      part.give_up = by_route;
      deadline.check();
      if (relaxation_ == Relaxation::none || (!by_route && is_known_to_win(search_.space.level, {{candidate}}))) {
        part.winners.push_back({{candidate}});
      }
      return !by_route && part.winners.empty();
    });
    return part;
  });
  if (!found.winners.empty()) search_.winners.add(found.winners[0]);
  if (!found.open) search_.counts.relaxation = relaxation_;
  if (!found.open || !found.winners.empty()) return coverage;
  relaxation_ = by_route ? Relaxation::sticky : Relaxation::none;
  game_ = game(relaxation_);
  return search(size);
}

std::optional<Program> RepeatSearch::guess(int size, const std::optional<Program>& best) {
  constexpr int kLongestGuess = 60;
  const int longest_body = size - 6;
  if (longest_body < 1) return {};
  const int below = std::min(best ? best->blocks() : kLongestGuess, search_.space.slots.total() + 1);
  const auto winner = game(Relaxation::none)->with_short_repeats(longest_body, below, search_.options.deadline);
  return winner ? std::optional(Program{{*winner}}) : std::nullopt;
}

}  // namespace lightproof
