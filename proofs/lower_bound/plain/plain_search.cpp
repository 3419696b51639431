#include "proofs/lower_bound/plain/plain_search.hpp"

#include <cmath>

#include "model/simulator.hpp"
#include "proofs/lower_bound/plain/every_program.hpp"

namespace lightproof {

Coverage PlainSearch::search(int size) {
  const Level& level = search_.space.level;
  const auto [found, coverage] = run_parts(search_, size, {"plain", std::pow(8, size)}, [&](Share share) {
    PartResult part;
    for_every_program(level.rules, size, share, [&](const Program& program) {
      if (++part.runs % 256 == 0) search_.options.deadline.check();
      try {
        if (!wins(level, program)) return true;
      } catch (const RunTooLong&) {
        search_.options.deadline.check();
        part.long_run = true;
        return true;
      }
      part.winners.push_back(program);
      require_listable(static_cast<double>(part.winners.size()), size);
      return search_.winners.wants_all();
    });
    return part;
  });
  for (const Program& program : found.winners) search_.winners.add(program);
  return coverage;
}

}  // namespace lightproof
