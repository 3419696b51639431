#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/printing/result_table.hpp"
#include "cli/printing/terminal.hpp"
#include "cli/shared_arguments.hpp"
#include "cli/signals.hpp"
#include "proofs/lower_bound/certifying/certified_json.hpp"

namespace lightproof::cli {
namespace {

Shard parse_shard(const std::string& text) {
  const auto parts = split_words(text, "/");
  const int count = parts.size() == 2 ? parse_count(parts[1], kLargestNumber).value_or(0) : 0;
  const int index = count > 0 ? parse_count(parts[0], count).value_or(0) : 0;
  if (index == 0) throw InputError(fmt::format("--shard: expected K/M with K from 1 to M, not {}", quote(text)));
  return {index, count};
}

void print_notes(const Level& level, const Certified& certified, const std::filesystem::path& file) {
  print_old_file({file, !certified.written && certified.solution.verdict.stop != Stop::shard, certified.backup});
  if (certified.by_z3 && !certified.by_z3->error.empty()) print_error(level.name + ": " + certified.by_z3->error);
  if (certified.z3_cut_short) {
    print_note(fmt::format("{}: Z3 stopped early ({}).", level.name, stop_name(certified.by_z3->stop)));
  }
}

struct CertifyCommand {
  TargetArguments targets;
  ProofArguments proof;
  std::string out;
  std::uint64_t smt_budget = 0;  // 0 for the default
  std::string shard = "1/1";

  void declare(Options& options) {
    targets.declare(options);
    proof.declare_limits(options, "Stop each level after this long, with the bounds proved so far");
    proof.declare_engines(options);
    options.text("--out", "DIR", out, "Folder for NAME.cert and for unfinished work").required();
    proof.declare_cross_check(options);
    options.number("--smt-budget", 1, 1ULL << 59, smt_budget,
                   fmt::format("Z3's resource units a level; default: {}, a third with over two procedures, a tenth "
                               "with repeats or elevators",
                               smt::kDefaultBudget));
    options.text("--shard", "K/M", shard, "Do every Mth case, from the Kth").needs("--max-blocks");
  }

  ExitCode run(bool json) const {
    outlive_the_reader();
    ExitCode code = kYes;
    const Targets read = targets.read(code);
    CertifyBatch batch(read, out);
    ResultTable table(read.levels, proof.smt != "off");
    size_t written = 0;
    for (size_t i = 0; i < read.levels.size() && !interrupted(); ++i) {
      const Level& level = read.levels[i];
      CertifyOptions options = proof.for_level(level);
      if (smt_budget > 0) options.smt_budget = smt_budget;
      options.search.shard = parse_shard(shard);
      const Certified certified = batch.certify(i, options);
      if (json) print_json(certified_json(level, certified, batch.file(i)));
      if (!json) table.add(level, certified.solution, certified.by_z3, options.search.deadline.elapsed());
      print_notes(level, certified, batch.file(i));
      written += certified.written ? 1 : 0;
      code = std::max(code, certified.z3_cut_short ? kStopped : exit_code_of(certified.solution.verdict));
    }
    if (!interrupted()) batch.finish();
    table.finish();
    if (!json && written > 0) {
      print_line(fmt::format("Wrote {} to {}, for lightproof-check to replay.", counted(written, "certificate"),
                             printable(out)));
    }
    return interrupted() ? kStopped : code;
  }
};

}  // namespace

void add_certify(CommandLine& line) {
  line.add<CertifyCommand>("certify", "Solve, cross-check with Z3 and write certificates");
}

}  // namespace lightproof::cli
