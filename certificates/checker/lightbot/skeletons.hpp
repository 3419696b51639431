#pragma once

#include "cores.hpp"
#include "poses.hpp"

namespace checker {

// The words that the two skeletons can form: offered actions, calls of the helper in the body, and no rule's left side.
class Skeletons {
 public:
  explicit Skeletons(const Level& level) {
    for (const char action : kActions) forbidden_[code({&action, 1})] = !level.offers(action);
  }

  void forbid(std::string_view word) { forbidden_[code(word)] = true; }

  // `recent` stands for a skeleton's last letters, and is 0 for none. Returns whether this one may follow them.
  bool append(size_t& recent, char letter) const {
    recent = recent % 512 * 8 + digit(letter);
    return !forbidden_[recent] && !forbidden_[recent % 512] && !forbidden_[recent % 64] && !forbidden_[recent % 8];
  }

  // Calls `visit` with each next letter appended to `word`.
  template <class Visit>
  void extend(const Shape& shape, std::string& word, const Visit& visit) const {
    const bool in_body = std::ssize(word) >= shape.helper;
    const std::string_view routine = std::string_view(word).substr(in_body ? shape.helper : 0);
    const size_t before = code(routine.substr(routine.size() - std::min<size_t>(routine.size(), 3)));
    for (const char letter : std::string_view("FJLR2").substr(0, in_body && shape.has_helper() ? 5 : 4)) {
      if (size_t recent = before; !append(recent, letter)) continue;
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

}  // namespace checker
