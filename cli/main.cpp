#include <cstdio>

#include "cli/commands.hpp"
#include "model/text.hpp"
#include "model/verdict.hpp"

int main(int argc, char** argv) {
  using namespace lightproof;
  try {
    const cli::ExitCode code = cli::dispatch(argc, argv);
    if (std::fflush(stdout) != 0 || std::ferror(stdout)) throw std::runtime_error("cannot write to standard output");
    return code;
  } catch (const Disagreement& error) {
    std::fprintf(stderr, "lightproof: the engines disagree, which is a bug; please report it: %s\n", error.what());
    return cli::kDisagreement;
  } catch (const std::bad_alloc&) {
    std::fputs("lightproof: out of memory\n", stderr);
    return cli::kStopped;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "lightproof: %s\n", printable(error.what()).c_str());
    return cli::kBadInput;
  }
}
