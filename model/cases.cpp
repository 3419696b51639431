#include "model/cases.hpp"

#include <fmt/core.h>

namespace lightproof {
namespace {

std::string word_text(BlocksView word) { return word.empty() ? "-" : letters_of(word); }

}  // namespace

std::string_view relaxation_name(Relaxation relaxation) {
  return relaxation == Relaxation::route ? "route" : relaxation == Relaxation::sticky ? "sticky" : "none";
}

std::string case_text(const Case& one) {
  return fmt::format("{} {} {} {} {}", one.shape == Shape::loop ? "loop" : "finite", one.helper, one.body,
                     word_text(one.prefix), one.by_counting ? "counting" : "enumeration");
}

std::string rule_text(const RewriteRule& rule) { return word_text(rule.from) + " -> " + word_text(rule.to); }

}  // namespace lightproof
