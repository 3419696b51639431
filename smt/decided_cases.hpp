// What the sizes so far have shown about routes, and which cases that leaves.
#pragma once

#include <map>

#include "smt/shapes.hpp"

namespace lightproof::smt {

enum class Known {
  nothing,
  no_shorter_route,  // the loops that shorter_routes.hpp reduces this one to have no route
  has_route,         // so the first stage can be skipped
};

struct OpenCase {
  Lengths lengths;
  Known known = Known::nothing;
};

class DecidedCases {
 public:
  explicit DecidedCases(const Level& level) : level_(level) {}

  std::vector<OpenCase> open_at(int size) const;
  void note(const Lengths& part, bool has_route) { has_route_[part] = has_route; }

 private:
  std::vector<Lengths> parts_of(const Lengths& whole) const;
  // Each is false of a case that has not been decided, as one may not have for want of slots.
  bool lacks_a_route(const Lengths& whole) const;
  bool loops_lack_routes(int helper, int most_blocks) const;
  Known known_of(const Lengths& whole) const;

  const Level& level_;
  std::map<Lengths, bool> has_route_;  // by part
};

}  // namespace lightproof::smt
