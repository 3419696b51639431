#include "cli/json_lines.hpp"

#include "cli/terminal.hpp"

namespace lightproof::cli {

std::string json_text(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

void print_json(const Json& object) { print_line(json_text(object)); }

Json rules_json(const Level& level) {
  return {{"lights", level.sticky ? "sticky" : "toggle"},
          {"slots", or_null(level.slots)},
          {"commands", level.commands},
          {"max_procedures", 2}};
}

}  // namespace lightproof::cli
