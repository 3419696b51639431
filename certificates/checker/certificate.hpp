#pragma once

#include "lightbot.hpp"
#include "lights_out.hpp"

namespace checker {

// Returns what the certificate proves, or throws.
inline std::string certificate_holds(Reader& reader, const Settings& settings) {
  const bool lightbot = Reader(reader).words().size() != 4;
  const Words version = reader.match(lightbot ? "lightproof certificate _" : "lightproof lights-out certificate _");
  require(version[0] == "1", "this version of the format is not known");
  if (lightbot) return lightbot_claim_holds(reader, settings);
  require(!settings.level, "the certificate is about Lights Out, not the level given");
  return lights_out::claim_holds(reader, settings.threads);
}

}  // namespace checker
