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
  const bool fewest = certificate.claim == LightsOutClaim::fewest;
  const std::string claim = certificate.claim == LightsOutClaim::unsolvable
                                ? "unsolvable"
                                : fmt::format("{} {}", fewest ? "fewest" : "solvable", certificate.clicks);
  std::string text = fmt::format(
      "lightproof lights-out certificate 1\nclaim: {}\nboard: {} {} {}\n{}lights: {}\n{}evidence:\nseed {}\n", claim,
      board.width, board.height, board.kind(), bit_lines(board.matrix), board.rows.empty() ? "all" : "rows",
      bit_lines(board.rows), certificate.seed.text());
  if (fewest) {
    text += fmt::format("kernel {}\n{}", certificate.kernel.size(), bit_lines(certificate.kernel));
    text += certificate.tail_from ? fmt::format("classes 4 from {}\n", *certificate.tail_from) : "classes 1\n";
  }
  return text + "end\n";
}

}  // namespace lightproof
