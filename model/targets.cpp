#include "model/targets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "model/files.hpp"
#include "model/input_error.hpp"
#include "model/level_json.hpp"
#include "model/level_text.hpp"
#include "model/packs.hpp"
#include "model/text.hpp"

namespace lightproof {
namespace {

namespace fs = std::filesystem;
using Pick = std::optional<std::string>;

std::vector<Level> picked(std::vector<Level> levels, const Pick& pick, const std::string& source) {
  if (!pick) return levels;
  std::vector<std::string> names;
  for (const Level& level : levels) {
    if (level.name == *pick) return {level};
    names.push_back(level.name);
  }
  throw InputError(source, fmt::format("no level is named {}{}", quote(*pick), suggestion(*pick, names)));
}

std::vector<Level> load_file(const std::string& path, const Pick& pick) {
  const std::string text = read_text_file(path);
  // One of the games keeps its JSON in a .txt file, so the content counts too.
  if (lower(path).ends_with(".json") || trim(text).find_first_of("[{") == 0) return parse_json_maps(text, path, pick);
  return picked({parse_level(text, path)}, pick, path);
}

// Empty if `source` is neither a file, a folder with levels, nor a pack.
std::vector<Level> load_source(const std::string& source, const Pick& pick) {
  std::error_code missing;
  std::vector<Level> levels;
  if (fs::is_directory(source, missing)) {
    for (const fs::path& file : files_in(source, ".level")) levels.push_back(parse_level(read_text_file(file), file));
  } else if (fs::exists(source, missing)) {
    return load_file(source, pick);
  }
  // A folder without levels, such as one of certificates, does not hide the pack that it is named after.
  if (levels.empty()) {
    for (const PackFile& file : pack_files()) {
      if (file.pack == lower(source)) levels.push_back(parse_level(file.text, fmt::format("{}.level", file.name)));
    }
  }
  return levels.empty() ? levels : picked(std::move(levels), pick, source);
}

}  // namespace

std::vector<Level> load_target(const std::string& target) {
  std::vector<Level> levels = load_source(target, {});
  for (size_t colon = target.find(':'); levels.empty() && colon != std::string::npos;
       colon = target.find(':', colon + 1)) {
    levels = load_source(target.substr(0, colon), target.substr(colon + 1));
  }
  if (!levels.empty()) return levels;
  std::error_code missing;
  if (fs::is_directory(target, missing)) throw InputError(target, "the folder holds no .level files");
  std::vector<std::string> packs;
  for (const PackFile& file : pack_files()) packs.emplace_back(file.pack);
  throw InputError(target,
                   "no such file, folder or built-in pack" + suggestion(target.substr(0, target.find(':')), packs));
}

std::vector<Level> load_targets(const std::vector<std::string>& targets) {
  std::vector<Level> levels;
  for (const std::string& target : targets) std::ranges::move(load_target(target), std::back_inserter(levels));
  return levels;
}

std::vector<std::string> file_names(const std::vector<Level>& levels, const std::string& ending) {
  std::vector<std::string> names;
  std::set<std::string> taken;  // in lower case, for file systems that ignore it
  for (const Level& level : levels) {
    std::string name = safe_file_name(level.name);
    for (int copy = 2; !taken.insert(lower(name)).second; ++copy)
      name = fmt::format("{}~{}", safe_file_name(level.name), copy);
    names.push_back(name + ending);
  }
  return names;
}

Level load_level(const std::string& target) {
  std::vector<Level> levels = load_target(target);
  if (levels.size() == 1) return std::move(levels[0]);
  const std::string& first = levels[0].name;
  throw InputError(target, fmt::format("holds {} levels; pick one, as in {}:{}", levels.size(), printable(target),
                                       first.substr(first.rfind(':') + 1)));
}

}  // namespace lightproof
