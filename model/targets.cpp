#include "model/targets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "model/formats/level_json.hpp"
#include "model/formats/level_text.hpp"
#include "model/packs.hpp"

namespace lightproof {
namespace {

namespace fs = std::filesystem;
using Pick = std::optional<std::string>;

Level picked(const Targets& all, const std::string& pick, const std::string& source) {
  std::vector<std::string> names;
  for (const Level& level : all.levels) {
    if (level.name == pick) return level;
    names.push_back(level.name);
  }
  const std::vector<std::string>& faults = all.sources.faults;
  const std::string hint = faults.empty() ? suggestion(pick, names) : ", unless it is this one: " + faults[0];
  throw InputError(source, fmt::format("no level is named {}{}", quote(pick), hint));
}

// False if `source` is neither a file, a folder with levels, nor a pack.
bool read_source(const std::string& source, Pick pick, Targets& into) {
  std::error_code missing;
  Targets found;
  Paths& files = into.sources.files;
  if (fs::is_directory(source, missing)) {
    for (const fs::path& file : files_in(source, ".level")) {
      files.push_back(file);
      found.sources.attempt([&] { found.levels.push_back(parse_level(read_text_file(file), file)); });
    }
  } else if (fs::exists(source, missing)) {
    const std::string text = read_text_file(files.emplace_back(source));
    // One of the games keeps its JSON in a .txt file, so the content counts too.
    if (lower(source).ends_with(".json") || trim(text).find_first_of("[{") == 0) {
      found.levels = parse_json_maps(text, source, found.sources, std::exchange(pick, {}));
    } else {
      found.levels = {parse_level(text, source)};
    }
  }
  // A folder without levels, such as one of certificates, does not hide the pack that it is named after.
  if (found.levels.empty() && found.sources.faults.empty()) {
    for (const PackFile& file : pack_files()) {
      if (file.pack == lower(source))
        found.levels.push_back(parse_level(file.text, fmt::format("{}.level", file.name)));
    }
    if (found.levels.empty()) return false;
  }
  if (pick) found = {{picked(found, *pick, source)}};
  std::ranges::move(found.levels, std::back_inserter(into.levels));
  std::ranges::move(found.sources.faults, std::back_inserter(into.sources.faults));
  return true;
}

void read_target(const std::string& target, Targets& into) {
  if (read_source(target, {}, into)) return;
  for (size_t colon = target.find(':'); colon != std::string::npos; colon = target.find(':', colon + 1)) {
    if (read_source(target.substr(0, colon), target.substr(colon + 1), into)) return;
  }
  std::error_code missing;
  if (fs::is_directory(target, missing)) throw InputError(target, "the folder holds no .level files");
  std::vector<std::string> packs;
  for (const PackFile& file : pack_files()) packs.emplace_back(file.pack);
  throw InputError(target,
                   "no such file, folder or built-in pack" + suggestion(target.substr(0, target.find(':')), packs));
}

}  // namespace

Targets read_targets(const std::vector<std::string>& targets, const Changes& changes) {
  Targets all;
  for (const std::string& target : targets) all.sources.attempt([&] { read_target(target, all); });
  for (Level& level : std::exchange(all.levels, {})) {
    all.sources.attempt([&] {
      changes.apply(level);
      all.levels.push_back(std::move(level));
    });
  }
  return all;
}

std::vector<Level> load_targets(const std::vector<std::string>& targets) {
  Targets all = read_targets(targets);
  all.sources.require_whole();
  return std::move(all.levels);
}

std::vector<Level> load_target(const std::string& target) { return load_targets({target}); }

Level load_level(const std::string& target) { return only_level(read_targets({target}), target); }

const Level& only_level(const Targets& read, const std::string& target) {
  read.sources.require_whole();
  const std::vector<Level>& levels = read.levels;
  if (levels.size() == 1) return levels[0];
  const std::string& first = levels[0].name;
  throw InputError(target, fmt::format("holds {} levels; pick one, as in {}:{}", levels.size(), printable(target),
                                       first.substr(first.rfind(':') + 1)));
}

std::vector<std::string> file_names(const std::vector<Level>& levels, const std::string& ending) {
  std::vector<std::string> names(levels.size());
  std::ranges::transform(levels, names.begin(), &Level::name);
  return distinct_file_names(names, ending);
}

}  // namespace lightproof
