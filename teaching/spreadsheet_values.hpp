// A spreadsheet takes a name such as 2-6 for a date, and 01 for a number, and saves it as it then shows it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lightproof {

// Two texts may be one cell, before and after, if they have a reading in common. Most texts have none.
std::vector<std::string> spreadsheet_readings(std::string_view text);

bool is_date_reading(std::string_view reading);

// Whether it comes back as it went in.
bool survives_a_spreadsheet(std::string_view text);

}  // namespace lightproof
