// lightproof-check: replays certificates, with nothing but the standard library.
#include <iostream>

#include "receipts.hpp"
#include "request.hpp"

namespace checker {
namespace {

// Of several, the last in this order counts: one false certificate settles that not all hold.
enum class Outcome { holds, unknown, rejected };

void say(std::ostream& out, std::string_view line) { out << escaped(line) << '\n' << std::flush; }

Outcome check_file(const fs::path& file, Request& request) {
  const std::string text = read_file(file);
  Reader reader(text);
  const auto fail = [&](Outcome outcome, int line, const std::string& cause) {
    const char* const verdict = outcome == Outcome::rejected ? ": rejected: " : ": could not check: ";
    say(std::cerr, file.string() + ":" + std::to_string(line) + verdict + cause);
    return outcome;
  };
  std::string proved;
  try {
    require_plain_text(text);
    const AnyClaim claim = read_head(reader);
    const std::vector<fs::path> about = request.subjects.files_for(claim);
    request.subjects.note_claim(claim, about);
    within_limit(!request.settings.joined || receipts_are_complete(request.receipts, text),
                 "some shard has no receipt");
    check_any(claim, reader, request.settings);
    proved = (about.empty() ? "" : "for " + about[0].string() + ", ") + any_claim_text(claim);
  } catch (const Rejection& error) {
    return fail(Outcome::rejected, error.line > 0 ? error.line : reader.place, error.what());
  } catch (const std::bad_alloc&) {
    return fail(Outcome::unknown, reader.place, "out of memory");
  } catch (const std::exception& error) {
    return fail(Outcome::unknown, reader.place, error.what());
  }
  if (request.sharded) leave_receipt(request.receipts, file, text, request.settings);
  say(std::cout, "c " + file.string() + ": " + (request.sharded ? "this shard holds" : proved));
  return Outcome::holds;
}

int conclude(const char* last_line, int code) {
  std::cout << last_line << '\n' << std::flush;
  return code;
}

int check_all(Request request) {
  Outcome worst = Outcome::holds;
  for (const fs::path& file : request.files) worst = std::max(worst, check_file(file, request));
  if (worst == Outcome::unknown) return conclude("s UNKNOWN", 3);
  for (const fs::path& file : request.subjects.unclaimed()) {
    say(std::cerr, file.string() + ": no certificate is about this");
    worst = Outcome::rejected;
  }
  if (worst == Outcome::rejected) return conclude("s REJECTED", 1);
  if (request.sharded) return conclude("s PARTIAL", 3);
  for (const std::string& total : request.subjects.totals()) say(std::cout, "c " + total);
  return conclude("s VERIFIED", 0);
}

}  // namespace
}  // namespace checker

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  // Only when alone, so that a file of such a name among others cannot give exit code 0.
  const std::string only = arguments.size() == 1 ? arguments[0] : "";
  if (only != "--help" && only != "-h" && only != "--version")
    return checker::check_all(checker::read_request(arguments));
  std::cout << (only == "--version" ? "lightproof-check " LIGHTPROOF_VERSION "\n" : checker::kUsage);
  return 0;
} catch (const std::bad_alloc&) {
  std::cerr << "lightproof-check: out of memory\n";
  return checker::conclude("s UNKNOWN", 3);
} catch (const std::exception& error) {
  checker::say(std::cerr, std::string("lightproof-check: ") + error.what());
  return 2;
}
