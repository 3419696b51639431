// The words in which the search describes what it has covered, and a certificate repeats it.
//
// A skeleton is a routine without its Xs. In a core with procedures, P1 is the body and P2 the helper, which calls
// nothing.
#pragma once

#include <string>

#include "model/block.hpp"

namespace lightproof {

enum class Shape {
  finite,  // the body returns
  loop,    // MAIN and the body both end by calling the body
};

// The cores of one shape whose skeletons have these lengths, and begin with `prefix` when the helper's is written
// before the body's. A loop's closing call is not counted, and a core without a helper has length 0 there.
struct Case {
  Shape shape = Shape::loop;
  int helper = 0;
  int body = 0;
  Blocks prefix;
  bool by_counting = false;  // too few presses to light the level, whatever the blocks
};

// On this level `from` can be replaced by `to` in any skeleton.
struct RewriteRule {
  Blocks from;
  Blocks to;
};

// Easier games with repeats, which every winner also wins, and in which more rows of blocks have the same effect.
enum class Relaxation {
  route,   // without its Xs, and so at least a block shorter, it stands on every watched light
  sticky,  // it presses every watched light
  none,
};
std::string_view relaxation_name(Relaxation relaxation);

std::string case_text(const Case& one);          // "loop 0 4 FJ enumeration"
std::string rule_text(const RewriteRule& rule);  // "LR -> -"

}  // namespace lightproof
