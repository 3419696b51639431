#include "cli/shared_arguments.hpp"

#include <fmt/format.h>

#include "cli/printing/progress.hpp"
#include "cli/printing/terminal.hpp"
#include "cli/signals.hpp"

namespace lightproof::cli {

ExitCode name_faults(const Sources& sources, bool nothing_left) {
  for (const std::string& fault : sources.faults) {
    if (nothing_left && &fault == &sources.faults.back()) throw InputError(fault);
    print_error(fault);
  }
  return sources.faults.empty() ? kYes : kBadInput;
}

void RuleArguments::declare(Options& options) {
  options.text("--game", "NAME", game,
               fmt::format("Use a game's rules, and its gold medal as par: {}", fmt::join(game_names(), ", ")));
  options.repeated("--set", "KEY=VALUE", assignments, "Replace that line in each level; the value none removes it");
}

Targets TargetArguments::read(ExitCode& code) const {
  Targets targets = read_targets(names, rules.changes());
  code = std::max(code, name_faults(targets.sources, targets.levels.empty()));
  const auto offers_fewer = [](const Level& level) { return level.rules.most_procedures > level.rules.procedures(); };
  if (const auto level = std::ranges::find_if(targets.levels, offers_fewer); level != targets.levels.end()) {
    print_note(
        fmt::format("{}: 'procedures' is {}, but its slots and commands offer {}; --set slots=none and --set "
                    "commands=none lift them.",
                    level->name, *level->rules.most_procedures, procedures_text(level->rules.procedures())));
  }
  return targets;
}

void EffortArguments::declare(Options& options, const std::string& time_help) {
  options.seconds("--time-limit", time_limit, time_help);
  options.number("--threads", 1, 1024, threads, "Default: all cores");
}

SolveOptions EffortArguments::for_level(const Level& level) const {
  SolveOptions options = {.deadline = interruptible(time_limit), .threads = threads};
  const auto shown = std::make_shared<SizeProgress>("search", level, options.deadline);
  options.progress = std::bind_front(&SizeProgress::reached, shown);
  options.ruled_out = std::bind_front(&SizeProgress::ruled_out, shown);
  return options;
}

void ProofArguments::declare_limits(Options& options, const std::string& time_help) {
  options.number("--max-blocks", 0, kLargestNumber, max_blocks, "Search no larger programs");
  effort.declare(options, time_help);
}

void ProofArguments::declare_engines(Options& options) {
  options.text("--known", "PROGRAM", known, "A winning program; only smaller sizes are searched");
  options.number("--memory-limit", 1, 1 << 30, memory_limit,
                 fmt::format("Stop Z3 at this many megabytes; default: {}", memory_limit));
  options.flag("--direct", direct, "Give Z3 the encoding that uses no lemma, which repeats and elevators always get");
  options.text("--vector", "PATH", vector_path, "avx512-vbmi, avx512, avx2 or portable; default: the widest here");
}

void ProofArguments::declare_cross_check(Options& options) {
  options.choice("--smt", {"off", "budget", "full"}, smt, "How far Z3 goes; default: budget");
}

CertifyOptions ProofArguments::for_level(const Level& level) const {
  CertifyOptions options = {effort.for_level(level)};
  options.search.max_blocks = max_blocks;
  options.search.vector_path = vector_path;
  if (!known.empty()) options.search.known = parse_program(known);
  options.cross_check = smt == "off" ? CrossCheck::off : smt == "full" ? CrossCheck::full : CrossCheck::budget;
  options.smt_direct = direct;
  options.smt_megabytes = memory_limit;
  const auto shown = std::make_shared<SizeProgress>("Z3", level, options.search.deadline);
  options.smt_progress = std::bind_front(&SizeProgress::reached, shown);
  options.smt_ruled_out = std::bind_front(&SizeProgress::ruled_out, shown);
  return options;
}

}  // namespace lightproof::cli
