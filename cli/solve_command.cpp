#include "cli/results.hpp"
#include "cli/search_settings.hpp"
#include "model/input_error.hpp"
#include "model/targets.hpp"

namespace lightproof::cli {

ExitCode solve_command(const Arguments& arguments) {
  const bool by_z3 = arguments.engine == "smt";
  if (by_z3 && arguments.all) throw InputError("--all needs the search engine; Z3 finds one optimal program");
  const std::vector<Level> levels = load_targets(arguments.targets);
  std::optional<ResultTable> table;
  ExitCode code = kYes;
  for (const Level& level : levels) {
    const SolveOptions options = search_settings(arguments, level);
    Solution solution;
    Json counts;
    if (by_z3) {
      const smt::Proof proof =
          smt::prove(level, {options.max_blocks, options.deadline, options.threads, smt::kNoBudget,
                             arguments.memory_limit, options.known, size_progress("Z3", level, options.deadline)});
      solution.verdict = proof.verdict;
      counts = {{"effort", proof.effort}};
    } else {
      solution = solve(level, options);
      counts = {{"frames", solution.frames}, {"skeletons", solution.skeletons}};
    }
    if (arguments.json) {
      Json result = solution_json(level, solution);
      result.update(counts);
      print_json(result);
    } else {
      (table ? *table : table.emplace(levels, false)).add(level, solution, {}, options.deadline.elapsed());
    }
    code = std::max(code, exit_code_of(solution.verdict));
    if (interrupted()) break;
  }
  if (table) table->finish();
  return interrupted() ? kStopped : code;
}

}  // namespace lightproof::cli
