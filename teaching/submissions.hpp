// The programs that a class handed in.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "model/program.hpp"
#include "teaching/level_index.hpp"

namespace lightproof {

struct Submission {
  std::string place;  // "class.csv:7", or a file's path
  std::string level;
  std::string typed;                // the program as given
  std::optional<Program> program;   // none if it could not be read
  std::string fault;                // why not
  std::vector<std::string> others;  // one for each other column
};

struct Submissions {
  std::vector<std::string> other_columns;
  Paths files;

  // Reads the rows afresh, so that a long table is held only as its text.
  using Visit = std::function<void(const Submission&)>;
  std::function<void(const Visit&)> for_each;

  char separator = ',';  // of its cells, which the marks then use too
};

// From a CSV file, a folder of course files, or one such file. Throws InputError
// only if nothing can be read; a bad row keeps its fault.
Submissions load_submissions(const std::string& path, const LevelIndex& index);

}  // namespace lightproof
