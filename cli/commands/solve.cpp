#include "cli/commands.hpp"
#include "cli/printing/result_table.hpp"
#include "cli/printing/terminal.hpp"
#include "cli/shared_arguments.hpp"
#include "cli/signals.hpp"
#include "proofs/lower_bound/solution_json.hpp"
#include "smt/proof_json.hpp"

namespace lightproof::cli {
namespace {

struct SolveCommand {
  TargetArguments targets;
  ProofArguments proof;
  bool all = false;
  std::optional<int> within;
  bool merge_names = false;
  std::string engine = "search";

  void declare(Options& options) {
    targets.declare(options);
    proof.declare_limits(options, "Stop each level after this long, with the bounds proved so far");
    proof.declare_engines(options);
    options.flag("--all", all, "List every optimal program");
    options.number("--within", 0, 100, within,
                   "List programs with up to N blocks more too, if they carry out every block");
    options.flag("--merge-names", merge_names, "List once those that differ only in the names of their procedures");
    options.choice("--engine", {"search", "plain", "smt"}, engine,
                   "The explicit search, one that prunes nothing, or Z3 alone");
  }

  ExitCode run(bool json) const {
    const bool lists = all || within || merge_names;
    if (engine == "smt" && lists)
      throw InputError("--all and --within need the search engine; Z3 finds one optimal program");
    ExitCode code = kYes;
    const std::vector<Level> levels = targets.read(code).levels;
    ResultTable table(levels, false);
    for (size_t i = 0; i < levels.size() && !interrupted(); ++i) {
      const Level& level = levels[i];
      CertifyOptions options = proof.for_level(level);
      options.search.list_all = lists;
      options.search.within = within.value_or(0);
      options.search.plain = engine == "plain";
      options.cross_check = CrossCheck::full;
      Solution solution;
      if (engine == "smt") {
        const smt::Proof by_z3 = smt::prove(level, z3_options(level, options));
        solution.verdict = by_z3.verdict;
        if (json) print_json(smt::proof_json(level, by_z3));
      } else {
        solution = solve(level, options.search);
        if (merge_names && solution.all) solution.all = merged_by_names(*solution.all);
        if (json) print_json(solution_json(level, solution));
      }
      if (!json) table.add(level, solution, {}, options.search.deadline.elapsed());
      if (!solution.verdict.error.empty()) print_error(level.name + ": " + solution.verdict.error);
      code = std::max(code, exit_code_of(solution.verdict));
    }
    table.finish();
    return interrupted() ? kStopped : code;
  }
};

}  // namespace

void add_solve(CommandLine& line) { line.add<SolveCommand>("solve", "Find the fewest blocks that win"); }

}  // namespace lightproof::cli
