// Lemma 8 of docs/certificates.md: the cases leave out no core with procedures.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "cores.hpp"
#include "labels.hpp"

namespace checker {

// The cores of a shape in which the helper's skeleton, followed by the body's, begins with `prefix`.
struct Case {
  Shape shape;
  std::string prefix;
  bool by_counting = false;
  int line = 0;
};

// The words that the two skeletons can form: offered actions, calls of the helper in the body, and no rule's left side.
class Skeletons {
 public:
  explicit Skeletons(const Level& level) {
    for (const char action : kActions) forbidden_[code({&action, 1})] = !level.offers(action);
  }

  void forbid(std::string_view word) { forbidden_[code(word)] = true; }

  // Calls `visit` with each next letter appended to `word`.
  template <class Visit>
  void extend(const Shape& shape, std::string& word, const Visit& visit) const {
    const bool in_body = std::ssize(word) >= shape.helper;
    const std::string_view routine = std::string_view(word).substr(in_body ? shape.helper : 0);
    const size_t before = code(routine.substr(routine.size() - std::min<size_t>(routine.size(), 3)));
    for (const char letter : std::string_view("FJLR2").substr(0, in_body && shape.helper > 0 ? 5 : 4)) {
      const size_t last = before * 8 + digit(letter);
      if (forbidden_[last] || forbidden_[last % 512] || forbidden_[last % 64] || forbidden_[last % 8]) continue;
      word += letter;
      visit();
      word.pop_back();
    }
  }

  static size_t digit(char letter) {
    return letter == 'F' ? 1 : letter == 'J' ? 2 : letter == 'L' ? 3 : letter == 'R' ? 4 : 5;
  }

 private:
  static size_t code(std::string_view word) {
    size_t digits = 0;
    for (const char letter : word) digits = digits * 8 + digit(letter);
    return digits;
  }

  std::array<bool, 4096> forbidden_{};  // by a word of up to four letters, in octal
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

inline void cases_cover_every_core(const std::vector<Case>& cases, const Level& level, const Skeletons& skeletons,
                                   int limit) {
  std::map<Shape, std::set<std::string>> listed;
  for (const Case& one : cases) listed[one.shape].insert(one.prefix);
  constexpr int kMostBlocksWithProcedures = 1000;
  bool some_core_fits = false;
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
  for (int helper = 0; cost(level, 1, 1, helper) < covered; ++helper) {
    for (int body = 1; cost(level, 1, body, helper) < covered; ++body) {
      for (const Shape shape : {Shape{true, helper, body}, Shape{false, helper, body}}) {
        // A finite MAIN calls the body twice.
        if (Budget(level, shape, 0, covered).presses.size() <= (shape.loops ? 0 : 2)) continue;
        cover(shape);
        some_core_fits = true;
      }
    }
  }
  within_limit(limit == covered || !some_core_fits, "cores with procedures are checked only up to 1000 blocks");
  require(used == cases.size(), "some case is repeated, or covers nothing");
}

}  // namespace checker
