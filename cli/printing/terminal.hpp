// Standard output and standard error. Any thread may call these.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "base/outputs.hpp"

namespace lightproof::cli {

// These wipe the bar first, and flush, so that results appear as they are ready.
void print_line(std::string_view text);
void print_json(const nlohmann::ordered_json& object);
void print_note(std::string_view text);   // on standard error
void print_error(std::string_view text);  // there, after the program's name

// Whether a line was lost for another reason than that its reader had left.
bool output_failed();

// Rewrites one line on standard error, a few times a second. False, and nothing is shown, unless that is a terminal.
bool show_bar(std::string_view text);

// Says what became of a file that was in the way, if there is anything to say.
void print_old_file(const Written& written);

std::string duration_text(double seconds);

}  // namespace lightproof::cli
