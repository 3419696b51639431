#pragma once

#include "lightbot.hpp"

namespace checker {

// Returns what the certificate proves, or throws.
inline std::string certificate_holds(Reader& reader, const Settings& settings) {
  require(reader.match("lightproof certificate _")[0] == "1", "this version of the format is not known");
  return lightbot_claim_holds(reader, settings);
}

}  // namespace checker
