// The programs that a class handed in.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/program.hpp"

namespace lightproof {

struct Submission {
  std::string place;  // "class.csv:7", or a file's path
  std::string level;
  std::string typed;               // the program as given
  std::optional<Program> program;  // none if it could not be read
  std::string fault;               // why not
  std::vector<std::string> others;
};

struct Submissions {
  std::vector<std::string> other_columns;
  std::vector<Submission> rows;
};

// From a CSV file with `level` and `program` columns, a folder of course files, or one such file. Throws InputError
// only if nothing can be read; a bad row keeps its fault.
Submissions load_submissions(const std::string& path);
Submissions parse_submissions(std::string_view csv, const std::string& source);

}  // namespace lightproof
