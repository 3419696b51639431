// Lemma every_word_is_tried: lists the frames of a case, each a skeleton of the helper with a skeleton of the body.
#pragma once

#include <cmath>

#include "cases.hpp"
#include "finishing.hpp"
#include "reach.hpp"

namespace checker {

struct Frame {
  Shape shape;
  std::string word;  // the helper's skeleton, then the body's
  Table helper;
  std::vector<const Table*> body;  // to be followed in order
  const Budget* budget = nullptr;
  Finishing finishing;
};

template <class Visit>
class Frames {
 public:
  Frames(const Search& search, const Case& one, const Visit& visit)
      : search_(search),
        visit_(visit),
        budgets_(budgets_of(search.level, one.shape, search.limit)),
        frame_{one.shape, one.prefix, {}, {}} {}

  void each_helper() {
    const int length = frame_.shape.helper;
    if (std::ssize(frame_.word) < length) return extend([&] { each_helper(); });
    frame_.helper = search_.tables.of(frame_.word.substr(0, length), {});
    if (finishing_pays()) {
      frame_.finishing = {search_.tables, frame_.helper, budgets_[0].longest() * frame_.shape.body};
    }
    frame_.body.clear();
    for (const char block : frame_.word.substr(length)) frame_.body.push_back(table_of(block));
    each_body(std::ranges::count(frame_.word, '2'));
  }

 private:
  // For a helper that has many bodies and MAINs.
  bool finishing_pays() const {
    const long choices = frame_.shape.helper + frame_.shape.body - std::ssize(frame_.word) + budgets_[0].longest();
    return !frame_.shape.loops && std::pow(3, choices) >= search_.least_mains_for_finishing * search_.graph.size();
  }

  const Table* table_of(char block) const { return block == '2' ? &frame_.helper : &search_.tables.action(block); }
  void extend(const auto& next) { search_.skeletons.extend(frame_.shape, frame_.word, next); }

  void each_body(size_t nested) {
    const size_t missing = frame_.shape.helper + frame_.shape.body - frame_.word.size();
    if (!some_main_fits(budgets_, nested + missing)) return;
    if (missing == 0) {
      frame_.budget = &budgets_[nested];
      return visit_(frame_);
    }
    if (missing != 3 || frame_.body.size() < 2 || search_.graph.size() > 512) return each_next_letter(nested);
    // On a small map, one table for the start of the body saves time on each of its endings.
    const Table start = search_.tables.of(frame_.word.substr(frame_.shape.helper), frame_.helper);
    std::vector<const Table*> letters = std::exchange(frame_.body, {&start});
    each_next_letter(nested);
    frame_.body = std::move(letters);
  }

  void each_next_letter(size_t nested) {
    extend([&] {
      frame_.body.push_back(table_of(frame_.word.back()));
      each_body(nested + (frame_.word.back() == '2' ? 1 : 0));
      frame_.body.pop_back();
    });
  }

  const Search& search_;
  const Visit& visit_;
  std::vector<Budget> budgets_;
  Frame frame_;
};

template <class Visit>
void every_word_is_tried(const Search& search, const Case& one, const Visit& visit) {
  Frames<Visit>(search, one, visit).each_helper();
}

}  // namespace checker
