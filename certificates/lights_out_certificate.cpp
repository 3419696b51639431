#include "certificates/lights_out_certificate.hpp"

#include <fmt/core.h>

namespace lightproof {
namespace {

std::string bit_lines(const std::vector<Bits>& rows) {
  std::string text;
  for (const Bits& row : rows) text += row.text() + "\n";
  return text;
}

}  // namespace

std::string certificate_text(const LightsBoard& board, const LightsOutCertificate& certificate) {
  const bool between = certificate.claim == LightsOutClaim::between;
  const bool fewest = certificate.claim == LightsOutClaim::fewest;
  const std::string kind = between ? fmt::format("between {}", certificate.at_least) : fewest ? "fewest" : "solvable";
  const std::string claim =
      certificate.claim == LightsOutClaim::unsolvable ? "unsolvable" : fmt::format("{} {}", kind, certificate.clicks);
  std::string text = fmt::format(
      "lightproof lights-out certificate {}\nclaim: {}\nboard: {} {} {}\n{}lights: {}\n{}evidence:\nseed {}\n",
      between ? 2 : 1, claim, board.width, board.height, board.kind(), bit_lines(board.matrix),
      board.rows.empty() ? "all" : "rows", bit_lines(board.rows), certificate.seed.text());
  if (fewest || between) {
    text += fmt::format("kernel {}\n{}", certificate.kernel.size(), bit_lines(certificate.kernel));
    text += certificate.tail_from ? fmt::format("classes 4 from {}\n", *certificate.tail_from) : "classes 1\n";
  }
  return text + "end\n";
}

}  // namespace lightproof
