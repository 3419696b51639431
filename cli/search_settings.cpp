#include "cli/search_settings.hpp"

#include <fmt/core.h>

#include "cli/terminal.hpp"
#include "model/input_error.hpp"
#include "model/text.hpp"

namespace lightproof::cli {
namespace {

Shard parse_shard(const std::string& text) {
  const auto parts = split_words(text, "/");
  const int count = parts.size() == 2 ? parse_count(parts[1], kLargestNumber).value_or(0) : 0;
  const int index = count > 0 ? parse_count(parts[0], count).value_or(0) : 0;
  if (index == 0) throw InputError(fmt::format("--shard: expected K/M with K from 1 to M, not {}", quote(text)));
  return {index, count};
}

}  // namespace

std::function<void(int, double)> size_progress(const std::string& engine, const Level& level,
                                               const Deadline& deadline) {
  return [=, name = level.name](int size, double fraction) {
    show_progress(fmt::format("{:.30}: {} at {} blocks, {:.0f}%, {}", name, engine, size, 100 * fraction,
                              duration_text(deadline.elapsed())));
  };
}

SolveOptions search_settings(const Arguments& arguments, const Level& level, std::optional<double> default_seconds) {
  SolveOptions options;
  options.max_blocks = arguments.max_blocks;
  options.deadline = interruptible(arguments.time_limit ? arguments.time_limit : default_seconds);
  options.threads = arguments.threads;
  options.vector_path = arguments.vector_path;
  if (!arguments.known.empty()) options.known = parse_program(arguments.known);
  options.list_all = arguments.all;
  options.shard = parse_shard(arguments.shard);
  options.progress = size_progress("search", level, options.deadline);
  return options;
}

CertifyOptions certify_settings(const Arguments& arguments, const Level& level, std::optional<double> default_seconds) {
  CertifyOptions options = {search_settings(arguments, level, default_seconds)};
  options.cross_check = arguments.smt == "off"    ? CrossCheck::off
                        : arguments.smt == "full" ? CrossCheck::full
                                                  : CrossCheck::budget;
  options.smt_budget = arguments.smt_budget;
  options.smt_megabytes = arguments.memory_limit;
  options.smt_progress = size_progress("Z3", level, options.search.deadline);
  return options;
}

}  // namespace lightproof::cli
