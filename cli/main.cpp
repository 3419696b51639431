#include <cstdio>
#include <cstdlib>

#include "cli/commands.hpp"
#include "model/text.hpp"
#include "model/verdict.hpp"

namespace lightproof::cli {
namespace {

ExitCode guarded(int argc, char** argv) try {
  const ExitCode code = dispatch(argc, argv);
  if (std::fflush(stdout) != 0 || std::ferror(stdout)) throw std::runtime_error("cannot write to standard output");
  return code;
} catch (const Disagreement& error) {
  std::fprintf(stderr, "lightproof: the engines disagree, which is a bug; please report it: %s\n", error.what());
  return kDisagreement;
} catch (const std::bad_alloc&) {
  std::fputs("lightproof: out of memory\n", stderr);
  return kStopped;
} catch (const std::exception& error) {
  std::fprintf(stderr, "lightproof: %s\n", printable(error.what()).c_str());
  return kBadInput;
}

}  // namespace
}  // namespace lightproof::cli

int main(int argc, char** argv) {
  const int code = lightproof::cli::guarded(argc, argv);
  std::fflush(nullptr);
  std::quick_exit(code);  // Winding down the libraries takes longer than most searches.
}
