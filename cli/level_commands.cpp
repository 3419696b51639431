// Commands that only read and write levels.
#include <fmt/core.h>

#include <filesystem>

#include "cli/commands.hpp"
#include "cli/json_lines.hpp"
#include "cli/map_drawing.hpp"
#include "cli/terminal.hpp"
#include "model/files.hpp"
#include "model/input_error.hpp"
#include "model/level_json.hpp"
#include "model/level_text.hpp"
#include "model/targets.hpp"
#include "model/text.hpp"

namespace lightproof::cli {

ExitCode show_command(const Arguments& arguments) {
  for (const Level& level : load_targets(arguments.targets)) {
    if (arguments.json) {
      print_json({{"name", level.name},
                  {"width", level.width},
                  {"height", level.height},
                  {"lights", level.light_count()},
                  {"rules", rules_json(level)},
                  {"level", level_text(level)}});
    } else {
      print_line(fmt::format("{}: {}x{}, {}, {}\n{}\n", level.name, level.width, level.height,
                             counted(level.light_count(), "light"), rules_text(level),
                             draw_map(level, start_state(level))));
    }
  }
  if (!arguments.json) print_line(kMapLegend);
  return kYes;
}

ExitCode convert_command(const Arguments& arguments) {
  const std::vector<Level> levels = load_targets(arguments.targets);
  const std::filesystem::path out = arguments.out;
  const std::string ending = lower(out.extension().string());
  std::vector<std::pair<std::filesystem::path, std::string>> files;
  if (ending == ".json") {
    files.emplace_back(out, json_maps_text(levels));
    if (std::ranges::any_of(
            levels, [](const Level& level) { return level.slots || level.sticky || level.commands != kBlocks; })) {
      print_note("Slots, commands and sticky lights are kept under the key \"lightproof\", which the games ignore.");
    }
  } else if (ending == ".level") {
    if (levels.size() > 1)
      throw InputError(arguments.out, fmt::format("one file cannot hold {} levels; give a folder", levels.size()));
    files.emplace_back(out, level_text(levels[0]));
  } else {
    const std::vector<std::string> names = file_names(levels, ".level");
    for (size_t i = 0; i < levels.size(); ++i) files.emplace_back(out / names[i], level_text(levels[i]));
  }
  for (const auto& [path, text] : files) {
    write_file(path, text);
    if (arguments.json) print_json({{"file", path}});
  }
  if (!arguments.json)
    print_line(fmt::format("Wrote {} to {}.", counted(levels.size(), "level"), printable(arguments.out)));
  return kYes;
}

}  // namespace lightproof::cli
