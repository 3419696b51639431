#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"
#include "base/input_error.hpp"

namespace lightproof {

// What was read to get many things, where one bad part must not stop the rest.
struct Sources {
  Paths files;                      // no output may replace these
  std::vector<std::string> faults;  // a message for each part that was left out

  void require_whole() const {
    if (!faults.empty()) throw InputError(faults[0]);
  }

  template <class Read>
  void attempt(const Read& read) {
    try {
      read();
    } catch (const InputError& error) {
      faults.emplace_back(error.what());
    } catch (const std::filesystem::filesystem_error& error) {
      faults.emplace_back(InputError(error.path1().string(), "cannot read: " + error.code().message()).what());
    }
  }
};

}  // namespace lightproof
