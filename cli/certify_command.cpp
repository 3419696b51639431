#include <fmt/core.h>

#include "cli/results.hpp"
#include "cli/search_settings.hpp"
#include "model/targets.hpp"
#include "model/text.hpp"

namespace lightproof::cli {
namespace {

Json certified_json(const Level& level, const Certified& certified, const std::filesystem::path& file) {
  const std::optional<Verdict>& by_z3 = certified.by_z3;
  Json result = solution_json(level, certified.solution);
  result["certificate"] = certified.solution.verdict.stop == Stop::shard ? Json() : Json(file.string());
  result["smt_lower_bound"] = by_z3 && !by_z3->unsolvable ? Json(by_z3->lower_bound) : Json();
  result["smt_status"] = by_z3 ? Json(status_name(by_z3->status())) : Json();
  if (by_z3 && by_z3->stop != Stop::none) result["smt_stopped_by"] = stop_name(by_z3->stop);
  return result;
}

}  // namespace

ExitCode certify_command(const Arguments& arguments) {
  const std::vector<Level> levels = load_targets(arguments.targets);
  const std::vector<std::string> names = file_names(levels, ".cert");
  std::optional<ResultTable> table;
  ExitCode code = kYes;
  size_t written = 0;
  for (size_t i = 0; i < levels.size() && !interrupted(); ++i) {
    const Level& level = levels[i];
    const std::filesystem::path file = std::filesystem::path(arguments.out) / names[i];
    const CertifyOptions options = certify_settings(arguments, level);
    const Certified certified = certify(level, file, options);
    const Verdict& verdict = certified.solution.verdict;
    if (arguments.json) {
      print_json(certified_json(level, certified, file));
    } else {
      if (!table) table.emplace(levels, options.cross_check != CrossCheck::off);
      table->add(level, certified.solution, certified.by_z3, options.search.deadline.elapsed());
    }
    written += certified.written ? 1 : 0;
    if (!certified.written && verdict.stop != Stop::shard) {
      print_note(fmt::format("{} already claims more about this level, and was kept.", printable(file.string())));
    }
    code = std::max(code, exit_code_of(verdict));
    if (options.cross_check == CrossCheck::full && certified.by_z3 && certified.by_z3->stop != Stop::none) {
      print_note(fmt::format("{}: Z3 stopped early ({}).", level.name, stop_name(certified.by_z3->stop)));
      code = kStopped;
    }
  }
  // Until every level is settled a rerun should skip the finished ones, and a shard's work is kept for the join.
  if (code != kStopped && !interrupted() && arguments.shard == "1/1") {
    for (const std::string& name : names) discard_saved_work(std::filesystem::path(arguments.out) / name);
  }
  if (table) table->finish();
  if (table && written > 0) {
    print_line(fmt::format("Wrote {} to {}, for lightproof-check to replay.", counted(written, "certificate"),
                           printable(arguments.out)));
  }
  return interrupted() ? kStopped : code;
}

}  // namespace lightproof::cli
