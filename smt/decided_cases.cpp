#include "smt/decided_cases.hpp"

#include <algorithm>

namespace lightproof::smt {

// More formulas pay only in a large case.
std::vector<Lengths> DecidedCases::parts_of(const Lengths& whole) const {
  return whole.total() < (whole.loops ? 9 : 10) ? std::vector{whole} : split_by_links(level_.rules, whole);
}

bool DecidedCases::lacks_a_route(const Lengths& whole) const {
  return std::ranges::all_of(parts_of(whole), [&](const Lengths& part) {
    const auto decided = has_route_.find(part);
    return decided != has_route_.end() && !decided->second;
  });
}

// Those with such a helper, or none for 0, and up to so many blocks in MAIN and the body together.
bool DecidedCases::loops_lack_routes(int helper, int most_blocks) const {
  for (int blocks = helper > 0 ? 2 : 1; blocks <= most_blocks; ++blocks) {
    for (int body = 1; body <= blocks; ++body) {
      if (!lacks_a_route({true, {blocks - body, body, helper}})) return false;
    }
  }
  return true;
}

// A shorter loop has the same helper, unless it is left with one call or none and the helper is written out.
Known DecidedCases::known_of(const Lengths& whole) const {
  const int shorter = whole.blocks[kMain] + whole.blocks[kBody] - 1;
  const int helper = whole.blocks[kHelper];
  const bool none = whole.loops && whole.procedures() <= 2 && loops_lack_routes(helper, shorter) &&
                    loops_lack_routes(0, shorter + std::max(0, helper - 1));
  return none ? Known::no_shorter_route : Known::nothing;
}

std::vector<OpenCase> DecidedCases::open_at(int size) const {
  const bool plain_loop_has_route = std::ranges::any_of(has_route_, [](const auto& decided) {
    return decided.second && decided.first.loops && decided.first.procedures() == 1;
  });
  std::vector<OpenCase> open;
  for (const Lengths& whole : lengths_within(level_, size)) {
    // A helper of one block can be written out, which gives the route of a loop with no helper and no longer skeletons.
    if (whole.loops && whole.procedures() == 2 && whole.blocks[kHelper] == 1 && !plain_loop_has_route &&
        lacks_a_route({true, {whole.blocks[kMain], whole.blocks[kBody]}})) {
      continue;
    }
    const Known known = known_of(whole);
    for (const Lengths& part : parts_of(whole)) {
      const auto decided = has_route_.find(part);
      if (decided == has_route_.end()) {
        open.push_back({part, known});
      } else if (decided->second) {
        open.push_back({part, Known::has_route});
      }
    }
  }
  return open;
}

}  // namespace lightproof::smt
