// Lemma cases_cover_every_core: the cases leave out no core with procedures.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "budget.hpp"
#include "skeletons.hpp"

namespace checker {

// The cores of a shape in which the helper's skeleton, followed by the body's, begins with `prefix`.
struct Case {
  Shape shape;
  std::string prefix;
  bool by_counting = false;
  int line = 0;
};

inline std::string read_word(std::string_view word) { return word == "-" ? "" : read_blocks(word); }

inline Case read_case(Reader& reader) {
  const Words words = reader.match("_ _ _ _ _");
  const std::string kind = upper(words[0]);
  const std::string closer = upper(words[4]);
  require(kind == "LOOP" || kind == "FINITE", "a case is a loop or finite");
  require(closer == "COUNTING" || closer == "ENUMERATION", "a case is closed by counting or by enumeration");
  const Shape shape = {kind == "LOOP", number(words[1], 0, kLargestNumber), number(words[2], 1, kLargestNumber)};
  return {shape, read_word(words[3]), closer == "COUNTING", reader.place};
}

// A row of Xs does what one does, or matters only at the call where the run is won. So the body has a skeleton, and a
// helper without one is no helper.
inline bool no_procedure_only_presses(Shape shape) { return shape.body > 0; }

// Visits the shapes that the core of a winner within the limit can have, if it has procedures.
inline void every_winner_has_a_core(const Level& level, int limit, const std::function<void(const Shape&)>& visit) {
  for (int helper = 0; cost(level, 1, 1, helper) < limit; ++helper) {
    for (int body = 0; cost(level, 1, body, helper) < limit; ++body) {
      for (const Shape shape : {Shape{true, helper, body}, Shape{false, helper, body}}) {
        if (shape.loops && !level.recursion) continue;
        if (no_procedure_only_presses(shape) && has_room(level, shape, limit)) visit(shape);
      }
    }
  }
}

inline void cases_cover_every_core(const std::vector<Case>& cases, const Level& level, const Skeletons& skeletons,
                                   int limit) {
  std::map<Shape, std::set<std::string>> listed;
  for (const Case& one : cases) listed[one.shape].insert(one.prefix);
  size_t used = 0;
  std::string word;
  const std::function<void(const Shape&)> cover = [&](const Shape& shape) {
    if (listed[shape].contains(word)) return void(++used);
    if (std::ssize(word) < shape.helper + shape.body) return skeletons.extend(shape, word, [&] { cover(shape); });
    require(false, std::string("no case covers: ") + (shape.loops ? "loop " : "finite ") +
                       std::to_string(shape.helper) + " " + std::to_string(shape.body) + " " + word);
  };
  // A larger claim is past our limit, but it is refuted all the same if it leaves a gap below that.
  const int covered = std::min(limit, kMostBlocksWithProcedures);
  bool some_core_fits = false;
  every_winner_has_a_core(level, covered, [&](const Shape& shape) {
    cover(shape);
    some_core_fits = true;
  });
  within_limit(limit == covered || !some_core_fits, "cores with procedures are checked only up to 1000 blocks");
  require(used == cases.size(), "some case is repeated, or covers nothing");
}

}  // namespace checker
