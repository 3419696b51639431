// The options that several commands have.
#pragma once

#include "cli/command_line.hpp"
#include "model/targets.hpp"
#include "proofs/lower_bound/certifying/cross_check.hpp"

namespace lightproof::cli {

inline constexpr const char* kTargetHelp = "A level file, a folder of them, a JSON file of maps, a pack, or PACK:NAME";

// Names each part that could not be read. Throws InputError, with the last of them, if there is nothing else to serve.
ExitCode name_faults(const Sources& sources, bool nothing_left);

struct RuleArguments {
  std::string game;
  std::vector<std::string> assignments;

  void declare(Options& options);
  Changes changes() const { return {game, assignments}; }
};

struct TargetArguments {
  std::vector<std::string> names;
  RuleArguments rules;

  void declare(Options& options) {
    options.list("TARGET", names, kTargetHelp);
    rules.declare(options);
  }

  // Never without a level. Raises `code` if some part could not be read.
  Targets read(ExitCode& code) const;
};

struct EffortArguments {
  std::optional<double> time_limit;
  int threads = 0;

  void declare(Options& options, const std::string& time_help);

  // For one level, with its clock started and its progress shown.
  SolveOptions for_level(const Level& level) const;
};

// How far the search and Z3 go.
struct ProofArguments {
  EffortArguments effort;
  int max_blocks = kLargestNumber;
  std::string known;
  std::string vector_path;
  std::uint64_t memory_limit = smt::kDefaultMegabytes;
  std::string smt = "budget";
  bool direct = false;

  void declare_limits(Options& options, const std::string& time_help);
  void declare_engines(Options& options);
  void declare_cross_check(Options& options);

  CertifyOptions for_level(const Level& level) const;
};

}  // namespace lightproof::cli
