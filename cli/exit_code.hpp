#pragma once

#include "model/verdict.hpp"

namespace lightproof::cli {

// With several levels the highest code counts.
enum ExitCode {
  kYes = 0,           // won, optimal, holds
  kNo = 1,            // not won, unsolvable, refuted
  kBadInput = 2,      // the message names the file, the line and the cause
  kStopped = 3,       // at a limit; the bounds printed are still proved
  kDisagreement = 4,  // two engines contradict each other: a bug
};

inline ExitCode exit_code_of(const Verdict& verdict) {
  return verdict.stop != Stop::none ? kStopped : verdict.unsolvable ? kNo : kYes;
}

}  // namespace lightproof::cli
