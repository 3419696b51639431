#include "smt/quarters.hpp"

#include <algorithm>

namespace lightproof::smt {

Quarters sum(Cnf& cnf, const Quarters& a, const Quarters& b) {
  Quarters total = {kFalse, kFalse, kFalse, kFalse};
  for (const auto& [known, other] : {std::pair(a, b), std::pair(b, a)}) {
    const auto quarters = std::ranges::find(known, kTrue) - known.begin();
    if (quarters == 4) continue;
    for (int i = 0; i < 4; ++i) total[(i + quarters) % 4] = other[i];
    return total;
  }
  for (int i = 0; i < 4; ++i) {
    for (int j = 0; j < 4; ++j) {
      if (a[i] == kFalse || b[j] == kFalse) continue;
      Literal& both = total[(i + j) % 4];
      if (both == kFalse) both = cnf.fresh();
      cnf.add({-a[i], -b[j], both});
    }
  }
  cnf.exactly_one({total.begin(), total.end()});
  return total;
}

Quarters only_if(Cnf& cnf, Literal test, const Quarters& turn) {
  return {cnf.any({-test, turn[0]}), cnf.both(test, turn[1]), cnf.both(test, turn[2]), cnf.both(test, turn[3])};
}

}  // namespace lightproof::smt
