#include <cstdio>
#include <cstdlib>

#include "cli/commands.hpp"
#include "cli/printing/terminal.hpp"

namespace lightproof::cli {
namespace {

ExitCode out_of_memory() {
  std::fputs("lightproof: stopped (memory-limit): out of memory\n", stderr);
  return kStopped;
}

ExitCode guarded(int argc, char** argv) try {
  CommandLine line;
  for (const auto add : kAllCommands) add(line);
  const ExitCode code = line.carry_out(argc, argv);
  if (output_failed()) throw std::runtime_error("cannot write to standard output");
  return code;
} catch (const Disagreement& error) {
  print_error(std::string("the engines disagree, which is a bug; please report it: ") + error.what());
  return kDisagreement;
} catch (const LimitReached& limit) {
  print_error("stopped (" + std::string(stop_name(limit.stop)) + ") before anything was proved");
  return kStopped;
} catch (const std::bad_alloc&) {
  return out_of_memory();
} catch (const std::exception& error) {
  print_error(error.what());
  return kBadInput;
}

}  // namespace
}  // namespace lightproof::cli

int main(int argc, char** argv) {
  const int code = lightproof::cli::guarded(argc, argv);
  std::fflush(nullptr);
  std::_Exit(code);  // Winding down the libraries takes longer than most searches.
}
