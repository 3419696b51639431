#pragma once

#include "proofs/lights_out/findings.hpp"

namespace lightproof::cli {

void print_findings(const LightsBoard& board, const lights_out::Findings& found);   // with pictures
void print_board_line(const NamedBoard& named, const lights_out::Findings& found);  // for one of many

}  // namespace lightproof::cli
