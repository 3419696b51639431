// Finds one shortest program with repeats, on a level without elevators.
//
// A size is closed by the easiest relaxation in which nothing wins. One that has had a winner is of no more use.
#pragma once

#include <memory>

#include "proofs/lower_bound/engine.hpp"

namespace lightproof {

class LastItems;

class RepeatSearch : public Engine {
 public:
  explicit RepeatSearch(const Search& search);
  ~RepeatSearch() override;

  Coverage search(int size) override;
  std::optional<Program> guess(int size, const std::optional<Program>& best) override;

 private:
  std::unique_ptr<LastItems> game(Relaxation relaxation) const;

  Search search_;
  Relaxation relaxation_ = Relaxation::route;
  std::unique_ptr<LastItems> game_;
};

}  // namespace lightproof
