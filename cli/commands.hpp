// Each is in a file of its own under commands/.
#pragma once

#include "cli/command_line.hpp"

namespace lightproof::cli {

void add_run(CommandLine& line);
void add_solve(CommandLine& line);
void add_certify(CommandLine& line);
void add_grade(CommandLine& line);
void add_audit(CommandLine& line);
void add_report(CommandLine& line);
void add_show(CommandLine& line);
void add_convert(CommandLine& line);
void add_export(CommandLine& line);
void add_decode(CommandLine& line);
void add_theorem(CommandLine& line);
void add_design(CommandLine& line);
void add_lights_out(CommandLine& line);

// In the order of the help.
inline constexpr std::array kAllCommands = {add_run,     add_solve,  add_certify,   add_grade,  add_audit,
                                            add_report,  add_show,   add_convert,   add_export, add_decode,
                                            add_theorem, add_design, add_lights_out};

}  // namespace lightproof::cli
