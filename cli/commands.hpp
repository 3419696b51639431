// What the user asked for, and one function for each command.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/exit_code.hpp"
#include "model/level.hpp"
#include "smt/prove.hpp"

namespace lightproof::cli {

struct Arguments {
  bool json = false;
  std::vector<std::string> targets;
  std::string target;
  std::string program;
  std::string out;
  std::string format;
  int blocks = 0;

  bool trace = false;

  int max_blocks = kLargestNumber;
  std::optional<double> time_limit;
  int threads = 0;
  std::string known;
  std::string vector_path;
  bool all = false;
  std::string engine = "search";
  std::string smt = "budget";
  std::uint64_t smt_budget = smt::kDefaultBudget;
  std::uint64_t memory_limit = smt::kDefaultMegabytes;
  std::string shard = "1/1";

  std::string formula;
  std::string model;

  std::string theorem;
  std::string max_grid = "5";
  int max_body = 10;
  std::optional<int> bound;
  std::optional<int> turn;

  std::string size;
  std::optional<int> periods;
  bool symmetric = false;
  std::uint64_t seed = 1;
  std::optional<int> round;

  bool torus = false;
  bool any = false;
  bool explain = false;
  std::string image;

  std::string programs;
  std::string summary;
};

ExitCode run_command(const Arguments& arguments);
ExitCode solve_command(const Arguments& arguments);
ExitCode certify_command(const Arguments& arguments);
ExitCode export_command(const Arguments& arguments);
ExitCode decode_command(const Arguments& arguments);
ExitCode theorem_command(const Arguments& arguments);
ExitCode design_command(const Arguments& arguments);
ExitCode lights_out_command(const Arguments& arguments);
ExitCode grade_command(const Arguments& arguments);
ExitCode audit_command(const Arguments& arguments);
ExitCode report_command(const Arguments& arguments);
ExitCode show_command(const Arguments& arguments);
ExitCode convert_command(const Arguments& arguments);

// Reads the command line and carries it out.
ExitCode dispatch(int argc, char** argv);

}  // namespace lightproof::cli
