// Prints how many 5 by 5 positions need each number of clicks.
#include <iostream>
#include <map>

#include "proofs/lights_out/position_graph.hpp"

int main() {
  std::map<int, int> positions;
  for (const int clicks : lightproof::lights_out::fewest_clicks_by_position({5, 5})) {
    if (clicks >= 0) ++positions[clicks];
  }
  for (const auto& [clicks, count] : positions) std::cout << clicks << '\t' << count << '\n';
}
