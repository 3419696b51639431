// The command line. This is the only file that knows how options are spelt.
#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "model/input_error.hpp"

namespace lightproof::cli {
namespace {

constexpr const char* kTargetHelp = "A level file, a folder of them, a JSON file of maps, a pack, or PACK:NAME";

// CLI11 would read 010 as eight.
CLI::Validator whole_number(std::uint64_t least, std::uint64_t most) {
  return {[=](std::string& text) {
            text.erase(0, std::min(text.find_first_not_of('0'), text.size() - 1));
            const bool digits =
                !text.empty() && text.size() < 19 && text.find_first_not_of("0123456789") == std::string::npos;
            const bool fits = digits && std::stoull(text) >= least && std::stoull(text) <= most;
            return fits ? "" : fmt::format("expected a whole number from {} to {}, not {}", least, most, quote(text));
          },
          ""};
}

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "lightproof " LIGHTPROOF_VERSION);
    app_.add_flag("--json", in_.json, "Print one JSON object a line, and nothing else");
    app_.require_subcommand(0, 1);
    add_proofs();
    add_teaching();
    add_exchange();
    add_periods();
    add_lights_out();
  }

  ExitCode carry_out(int argc, char** argv) {
    try {
      if (argc > 1 && argv[1][0] != '-') require_known(argv[1]);
      app_.parse(argc, argv);
    } catch (const CLI::Success& request) {
      app_.exit(request);
      return kYes;
    } catch (const CLI::ParseError& error) {
      throw InputError(fmt::format("{} (see --help)", error.what()));
    }
    if (chosen_) return chosen_(in_);
    fmt::print(stderr, "{}", app_.help());
    return kBadInput;
  }

 private:
  using Command = ExitCode (*)(const Arguments&);

  void require_known(const std::string& typed) const {
    if (std::ranges::find(names_, typed) != names_.end()) return;
    throw InputError(fmt::format("unknown command {}{} (see --help)", quote(typed), suggestion(typed, names_)));
  }

  CLI::App& command(const std::string& name, const std::string& description, Command action) {
    names_.push_back(name);
    CLI::App& added = *app_.add_subcommand(name, description)->callback([this, action] { chosen_ = action; });
    added.add_flag("--json", in_.json, "Print one JSON object a line, and nothing else");
    return added;
  }

  template <class Number>
  static CLI::Option* number(CLI::App& to, const std::string& name, Number& value, std::uint64_t least,
                             std::uint64_t most, const std::string& help) {
    return to.add_option(name, value, help)->transform(whole_number(least, most))->type_name("N");
  }

  void add_targets(CLI::App& to) { to.add_option("TARGET", in_.targets, kTargetHelp)->required(); }

  void add_effort(CLI::App& to, const std::string& time_help) {
    const auto positive = [](const std::string& text) {
      return std::atof(text.c_str()) >= 0 ? "" : "expected seconds";
    };
    to.add_option("--time-limit", in_.time_limit, time_help)->check(positive)->type_name("SECONDS");
    number(to, "--threads", in_.threads, 1, 1024, "Default: all cores");
  }

  void add_max_blocks(CLI::App& to) {
    number(to, "--max-blocks", in_.max_blocks, 0, kLargestNumber, "Search no larger programs");
  }

  void add_search(CLI::App& to) {
    add_targets(to);
    add_max_blocks(to);
    add_effort(to, "Stop each level after this long, with the bounds proved so far");
    to.add_option("--known", in_.known, "A winning program; only smaller sizes are searched")->type_name("PROGRAM");
    number(to, "--memory-limit", in_.memory_limit, 1, 1 << 30, "Stop Z3 at this many megabytes")->capture_default_str();
    to.add_option("--vector", in_.vector_path, "avx512-vbmi, avx512, avx2 or portable; default: the widest here")
        ->type_name("PATH");
  }

  void add_cross_check(CLI::App& to) {
    to.add_option("--smt", in_.smt, "How far Z3 goes; default: budget")
        ->check(CLI::IsMember({"off", "budget", "full"}));
  }

  void add_teaching() {
    CLI::App& grade = command("grade", "Mark many programs against the optimum", grade_command);
    add_targets(grade);
    grade
        .add_option("--programs", in_.programs,
                    "A CSV file with level and program columns, or a folder of course files")
        ->required()
        ->type_name("CSV|DIR");
    grade.add_option("--out", in_.out, "Write the marks as CSV")->type_name("FILE");
    grade.add_option("--summary", in_.summary, "Write the summary of each level as CSV")->type_name("FILE");
    add_effort(grade, "For each level's optimum; default: 10");

    CLI::App& audit = command("audit", "Check each level's recorded solution and par", audit_command);
    add_targets(audit);
    add_effort(audit, "For each level; default: 60");

    CLI::App& report = command("report", "Write an HTML page that plays the optimal programs", report_command);
    add_targets(report);
    report.add_option("--out", in_.out, "The page to write")->required()->type_name("FILE");
    add_max_blocks(report);
    add_cross_check(report);
    add_effort(report, "For each level; default: 10");

    add_targets(command("show", "Draw levels in the terminal", show_command));

    CLI::App& convert = command("convert", "Write levels as .level files or as JSON maps", convert_command);
    add_targets(convert);
    convert.add_option("--out", in_.out, "A .json file, a .level file or a folder")->required()->type_name("PATH");
  }

  void add_proofs() {
    CLI::App& run = command("run", "Play one program", run_command);
    run.add_option("TARGET", in_.target, kTargetHelp)->required();
    run.add_option("PROGRAM", in_.program, "MAIN/P1/P2, as in 1/J22L1/RJXF, or a file that holds a program")
        ->required();
    run.add_flag("--trace", in_.trace, "Draw the map after each period");

    CLI::App& solve = command("solve", "Find the fewest blocks that win", solve_command);
    add_search(solve);
    solve.add_flag("--all", in_.all, "List every optimal program");
    solve.add_option("--engine", in_.engine, "The explicit search, or Z3 alone")
        ->check(CLI::IsMember({"search", "smt"}));

    CLI::App& certify = command("certify", "Solve, cross-check with Z3 and write certificates", certify_command);
    add_search(certify);
    certify.add_option("--out", in_.out, "Folder for NAME.cert and for unfinished work")->required()->type_name("DIR");
    add_cross_check(certify);
    number(certify, "--smt-budget", in_.smt_budget, 1, 1ULL << 59, "Z3's resource units a level")
        ->capture_default_str();
    certify.add_option("--shard", in_.shard, "Do one share of the cases")->type_name("K/M")->needs("--max-blocks");
  }

  void add_exchange() {
    CLI::App& formulas = command("export", "Write formulas that any SAT or SMT solver can decide", export_command);
    formulas.add_option("TARGET", in_.target, kTargetHelp)->required();
    number(formulas, "--blocks", in_.blocks, 0, kLargestNumber, "Ask for a winner of at most this size")->required();
    formulas.add_option("--format", in_.format, "Default: smt2")->check(CLI::IsMember({"smt2", "dimacs"}));
    formulas.add_option("--out", in_.out, "Folder for the formulas and their index")->required()->type_name("DIR");

    CLI::App& decode = command("decode", "Turn another solver's model into a program", decode_command);
    decode.add_option("FORMULA", in_.formula, "A file from export")->required();
    decode.add_option("MODEL", in_.model, "The solver's output; default: standard input");
  }

  void add_periods() {
    CLI::App& theorem = command("theorem", "Check the theorems on how many periods a loop can need", theorem_command);
    CLI::Option* name = theorem.add_option("NAME", in_.theorem, "Default: all of them");
    theorem.add_option("--max-grid", in_.max_grid, "Search flat maps up to this size")
        ->type_name("WxH")
        ->capture_default_str();
    number(theorem, "--max-body", in_.max_body, 1, 14, "Search loop bodies up to this many blocks")
        ->capture_default_str();
    number(theorem, "--bound", in_.bound, 0, kLargestNumber, "Test 'wins within N periods or never' instead");
    theorem.add_option("--turn", in_.turn, "Only loops with this net turn")
        ->check(CLI::IsMember({0, 90, 180, 270}))
        ->excludes(name);
    theorem.add_option("--out", in_.out, "Write a certificate for the counterexample")->type_name("FILE");
    add_effort(theorem, "Give up after this long");

    CLI::App& design = command("design", "Make a level whose optimal programs need many periods", design_command);
    design.add_option("--size", in_.size, "Of the map")->required()->type_name("WxH");
    number(design, "--blocks", in_.blocks, 1, 20, "The optimum that the level must have");
    design.add_option("--out", in_.out, "The level file to write")->required()->type_name("FILE");
    design.add_option("--program", in_.program, "Build the level around this loop")->type_name("PROGRAM");
    number(design, "--periods", in_.periods, 1, kLargestNumber,
           "The program's exact periods; without one, enough to stop at");
    design.add_flag("--symmetric", in_.symmetric, "Keep the map the same under a quarter turn");
    number(design, "--seed", in_.seed, 0, 1ULL << 59, "Of the random search")->capture_default_str();
    number(design, "--round", in_.round, 1, kLargestNumber, "Do only this round, to make a level again");
    add_effort(design, "Search this long; default: 64 rounds");
  }

  void add_lights_out() {
    CLI::App& lights = command("lights-out", "Solve Lights Out in the fewest clicks", lights_out_command);
    lights.add_option("BOARD", in_.target, "WxH with all lights on, a file of rows, or a Flip game ID")->required();
    lights.add_flag("--torus", in_.torus, "Wrap the edges");
    lights.add_flag("--any", in_.any, "Take any solution, without minimising");
    lights.add_flag("--all", in_.all, "List every solution");
    lights.add_flag("--explain", in_.explain, "Show the chase in symbols");
    lights.add_option("--out", in_.out, "Write a certificate")->type_name("FILE");
    lights.add_option("--image", in_.image, "Write the clicks as a PNG image")->type_name("FILE");
    add_effort(lights, "Spend up to this long on the minimum; default: only what should take under a minute");
  }

  CLI::App app_{"Proves how short a Lightbot program can be.", "lightproof"};
  Arguments in_;
  std::vector<std::string> names_;
  Command chosen_ = nullptr;
};

}  // namespace

ExitCode dispatch(int argc, char** argv) { return CommandLine().carry_out(argc, argv); }

}  // namespace lightproof::cli
