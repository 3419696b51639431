#include <fmt/core.h>

#include "certificates/certificate_file.hpp"
#include "cli/commands.hpp"
#include "cli/printing/board_findings.hpp"
#include "cli/printing/board_pictures.hpp"
#include "cli/printing/progress.hpp"
#include "cli/printing/terminal.hpp"
#include "cli/shared_arguments.hpp"
#include "cli/signals.hpp"
#include "proofs/lights_out/chase.hpp"
#include "proofs/lights_out/findings_json.hpp"
#include "proofs/lights_out/saved_work.hpp"

namespace lightproof::cli {
namespace {

using BoardFiles = std::vector<std::optional<Output>>;

// By board: the file given, or for many boards NAME and `ending` in the folder given.
BoardFiles reserve_for_each(const BoardTargets& read, const std::filesystem::path& place, const std::string& ending,
                            Outputs& outputs) {
  if (place.empty()) return BoardFiles(read.boards.size());
  if (!read.many) return {outputs.reserve(place)};
  std::vector<std::string> names(read.boards.size());
  std::ranges::transform(read.boards, names.begin(), &NamedBoard::name);
  BoardFiles files;
  for (const std::string& name : distinct_file_names(names, ending)) files.emplace_back(outputs.reserve(place / name));
  return files;
}

// A stream such as /dev/stdout has no place beside it.
std::optional<Output> reserve_work_beside(const std::optional<Output>& certificate, Outputs& outputs) {
  if (!certificate || certificate->is_stream()) return {};
  return outputs.reserve(certificate->path().string() + ".work");
}

void write_board_certificate(const Output& file, const LightsBoard& board, const lights_out::Answer& answer) {
  const LightsOutCertificate certificate = lights_out::certificate_for(board, answer);
  print_old_file(write_certificate(file, certificate_text(board, certificate)));
  if (answer.minimal && certificate.claim != LightsOutClaim::fewest) {
    print_note(file.path().string() +
               " claims only a solution: the board is too large for the checker to confirm the minimum.");
  }
}

struct LightsOutCommand {
  std::vector<std::string> boards;
  bool torus = false;
  bool any = false;
  bool all = false;
  bool explain = false;
  std::string out;
  std::string image;
  EffortArguments effort;

  void declare(Options& options) {
    options.list("BOARD", boards, "WxH with all lights on, a file of rows, a folder of them, or a Flip game ID");
    options.flag("--torus", torus, "Wrap the edges");
    options.flag("--any", any, "Take any solution, without minimising");
    options.flag("--all", all, "List every solution");
    options.flag("--explain", explain, "Show the chase in symbols");
    options.text("--out", "FILE|DIR", out, "Write a certificate; for many boards, DIR/NAME.cert");
    options.text("--image", "FILE|DIR", image, "Write the clicks as a PNG image; for many boards, DIR/NAME.png");
    effort.declare(options, "Spend up to this long on each minimum; default: only what should take under a minute");
  }

  lights_out::Request request() const {
    const auto progress = [](double fraction) {
      show_progress(fmt::format("scoring solutions, {:.0f}%", 100 * fraction));
    };
    return {{.minimise = !any,
             .seconds = effort.time_limit.value_or(lights_out::kDefaultSeconds),
             .effort = {effort.threads, interruptible(effort.time_limit), progress}},
            all,
            explain};
  }

  ExitCode run(bool json) const {
    const BoardTargets read = read_boards(boards, torus);
    ExitCode code = name_faults(read.sources, read.boards.empty());
    Outputs outputs(read.sources.files);
    const BoardFiles certificates = reserve_for_each(read, out, ".cert", outputs);
    BoardFiles works;
    for (const std::optional<Output>& file : certificates) works.push_back(reserve_work_beside(file, outputs));
    const BoardFiles images = reserve_for_each(read, image, ".png", outputs);
    if (!out.empty() || !image.empty()) outlive_the_reader();
    for (size_t i = 0; i < read.boards.size(); ++i) {
      if (interrupted()) return kStopped;
      const NamedBoard& named = read.boards[i];
      try {
        const lights_out::Findings found = solve_and_write(named.board, certificates[i], works[i], images[i]);
        json ? print_as_json(named, found, certificates[i]) : print_as_text(named, found, read.many);
        code = std::max(code, !found.answer.seeds.solution ? kNo : found.answer.minimal || any ? kYes : kStopped);
      } catch (const InputError& error) {
        print_error(named.name + ": " + error.what());
        code = std::max(code, kBadInput);
      }
    }
    return code;
  }

  lights_out::Findings solve_and_write(const LightsBoard& board, const std::optional<Output>& certificate,
                                       const std::optional<Output>& work, const std::optional<Output>& picture) const {
    if (picture) require_drawable(board);
    lights_out::Request wanted = request();
    bool is_long = false;
    if (work) {
      wanted.options.effort.resume = [&] {
        is_long = true;
        return lights_out::read_work(*work, board);
      };
      wanted.options.effort.save = [&](const lights_out::Progress& done) { write_work(*work, board, done); };
    }
    lights_out::Findings found = lights_out::examine(board, wanted);
    if (certificate) write_board_certificate(*certificate, board, found.answer);
    if (is_long && found.answer.minimal) work->remove();
    if (is_long && !found.answer.minimal)
      print_note("the work so far is in " + work->path().string() + "; the same command resumes from there.");
    if (const std::optional<Bits>& seed = found.answer.seeds.solution; picture && seed) {
      print_old_file(picture->write(png_of(pattern_of(board, *seed, lights_out::Lights::as_given), board.width)));
    }
    return found;
  }

  static void print_as_json(const NamedBoard& named, const lights_out::Findings& found,
                            const std::optional<Output>& certificate) {
    Json result = findings_json(named, found);
    if (certificate) result["certificate"] = certificate->path();
    print_json(result);
  }

  void print_as_text(const NamedBoard& named, const lights_out::Findings& found, bool many) const {
    if (many) print_board_line(named, found);
    if (!many || all || explain) print_findings(named.board, found);
  }
};

}  // namespace

void add_lights_out(CommandLine& line) {
  line.add<LightsOutCommand>("lights-out", "Solve Lights Out in the fewest clicks");
}

}  // namespace lightproof::cli
