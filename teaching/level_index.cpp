#include "teaching/level_index.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

namespace lightproof {

LevelIndex::LevelIndex(const std::vector<std::string>& targets) {
  for (const std::string& target : targets) {
    Targets read = read_targets({target});
    for (Level& level : read.levels) add(std::move(level), std::filesystem::path(target).filename());
    std::ranges::move(read.sources.files, std::back_inserter(all_.sources.files));
    std::ranges::move(read.sources.faults, std::back_inserter(all_.sources.faults));
  }
}

void LevelIndex::add(Level level, const std::string& source) {
  const std::vector<size_t>& namesakes = by_name_[lower(level.name)];
  const auto same = std::ranges::find_if(namesakes, [&](size_t other) { return levels()[other] == level; });
  const size_t index = same == namesakes.end() ? levels().size() : *same;
  const std::string last_part = level.name.substr(level.name.rfind(':') + 1);
  for (const std::string& name : {level.name, source.substr(0, source.find(':')) + ":" + last_part, source}) {
    std::vector<size_t>& named = by_name_[lower(name)];
    if (std::ranges::count(named, index) == 0) named.push_back(index);
  }
  if (index == levels().size()) all_.levels.push_back(std::move(level));
}

size_t LevelIndex::find(const std::string& name) const {
  if (name.empty() && levels().size() == 1) return 0;
  if (name.empty()) throw InputError("no level is named");
  const auto found = by_name_.find(lower(name));
  if (found != by_name_.end() && found->second.size() == 1) return found->second[0];
  if (found != by_name_.end()) {
    throw InputError(fmt::format("{} fits {} levels; write TARGET:NAME", quote(name), found->second.size()));
  }
  std::vector<std::string> names(levels().size());
  std::ranges::transform(levels(), names.begin(), &Level::name);
  throw InputError(fmt::format("unknown level {}{}", quote(name), suggestion(name, names)));
}

}  // namespace lightproof
