#include "certificates/certificate_file.hpp"

#include <charconv>
#include <limits>
#include <optional>

namespace lightproof {
namespace {

constexpr std::int64_t kNever = std::numeric_limits<std::int64_t>::max();

// That the fewest blocks or clicks for a puzzle lie in a range; kNever if it cannot be solved.
struct Claim {
  std::string_view puzzle;
  std::int64_t least = 0;
  std::int64_t most = kNever;

  bool implies(const Claim& other) const {
    return puzzle == other.puzzle && least >= other.least && most <= other.most;
  }
};

// Reads only what we write ourselves. The checker judges whether it is true.
std::optional<Claim> claim_in(std::string_view text) {
  if (!text.starts_with("lightproof ") || !text.ends_with("\nend\n")) return {};
  take_line(text);
  const std::vector<std::string_view> words = split_words(take_line(text));
  if (text.starts_with("program:")) take_line(text);
  const std::string_view puzzle = text.substr(0, text.find("\nevidence:\n"));
  if (words.size() == 2 && words[1] == "unsolvable") return Claim{puzzle, kNever};
  std::vector<std::int64_t> counts;
  for (size_t at = 2; at < words.size(); ++at) {
    if (std::from_chars(words[at].data(), words[at].data() + words[at].size(), counts.emplace_back()).ec != std::errc())
      return {};
  }
  if (counts.size() == 2 && words[1] == "between") return Claim{puzzle, counts[0], counts[1]};
  if (counts.size() != 1) return {};
  const std::int64_t count = counts[0];
  if (words[1] == "optimal" || words[1] == "fewest") return Claim{puzzle, count, count};
  if (words[1] == "at-least") return Claim{puzzle, count};
  if (words[1] == "solvable") return Claim{puzzle, 0, count};
  return {};
}

}  // namespace

Written write_certificate(const Output& file, std::string_view certificate) {
  const std::string old_text = file.old_content();
  const std::optional<Claim> old_claim = claim_in(old_text);
  const std::optional<Claim> claim = claim_in(certificate);
  if (claim && old_claim && claim->implies(*old_claim)) return file.write(certificate, OldFile::replace);
  if (claim && old_claim && old_claim->implies(*claim)) return file.write(certificate, OldFile::keep);
  return file.write(certificate, OldFile::back_up);
}

}  // namespace lightproof
