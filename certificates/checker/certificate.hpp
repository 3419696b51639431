// A certificate of either game.
#pragma once

#include <variant>

#include "lightbot/check.hpp"
#include "lights_out/check.hpp"

namespace checker {

using AnyClaim = std::variant<Claim, lights_out::Claim>;

// Reads up to the evidence.
inline AnyClaim read_head(Reader& reader) {
  const bool lightbot = Reader(reader).words().size() != 4;
  const Words version = reader.match(lightbot ? "lightproof certificate _" : "lightproof lights-out certificate _");
  within_limit(number(version[0], 1, kLargestNumber) <= 2, "this version of the format needs a later checker");
  if (lightbot) return read_claim(reader);
  return lights_out::read_claim(reader);
}

// Reads the evidence, and throws unless it proves the claim.
inline void check_any(const AnyClaim& claim, Reader& evidence, const Settings& settings) {
  std::visit([&](const auto& one) { check(one, evidence, settings); }, claim);
}

inline std::string any_claim_text(const AnyClaim& claim) {
  return std::visit([](const auto& one) { return claim_text(one); }, claim);
}

}  // namespace checker
