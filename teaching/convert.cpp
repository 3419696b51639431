#include "teaching/convert.hpp"

#include <fmt/core.h>

#include "model/formats/level_json.hpp"
#include "model/formats/level_text.hpp"
#include "teaching/medals.hpp"

namespace lightproof {

bool names_json_maps(const std::filesystem::path& out) { return lower(out.extension().string()) == ".json"; }

std::vector<Written> convert(const Targets& targets, const std::filesystem::path& out) {
  Outputs outputs(targets.sources.files);
  std::vector<Level> levels = targets.levels;
  if (names_json_maps(out)) {
    const Output file = outputs.reserve(out);
    for (Level& level : levels) level.medals = medals_for(level);
    return {file.write(json_maps_text(levels))};
  }
  std::vector<Output> files;
  if (lower(out.extension().string()) != ".level") {
    for (const std::string& name : file_names(levels, ".level")) files.push_back(outputs.reserve(out / name));
  } else if (levels.size() == 1) {
    files.push_back(outputs.reserve(out));
  } else {
    throw InputError(out.string(), fmt::format("one file cannot hold {} levels; give a folder", levels.size()));
  }
  std::vector<Written> written(levels.size());
  for (size_t i = 0; i < levels.size(); ++i) written[i] = files[i].write(level_text(levels[i]));
  return written;
}

}  // namespace lightproof
