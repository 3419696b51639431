#include "teaching/level_index.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "teaching/spreadsheet_values.hpp"

namespace lightproof {
namespace {

// Whether a name could go on at this end of a heading, given the next two characters outwards.
bool goes_on(char next, char after) {
  const auto in_word = [](unsigned char c) { return std::isalnum(c) != 0 || c >= 128; };
  return in_word(next) || (std::string_view("-./:").contains(next) && in_word(after));
}

bool holds_as_a_word(const std::string& heading, const std::string& name) {
  const std::string padded = "  " + heading + "  ";
  for (size_t at = padded.find(name, 2); at != std::string::npos && !name.empty(); at = padded.find(name, at + 1)) {
    const size_t end = at + name.size();
    if (!goes_on(padded[at - 1], padded[at - 2]) && !goes_on(padded[end], padded[end + 1])) return true;
  }
  return false;
}

}  // namespace

LevelIndex::LevelIndex(const std::vector<std::string>& targets, const Changes& changes) {
  for (const std::string& target : targets) {
    Targets read = read_targets({target}, changes);
    for (Level& level : read.levels) add(std::move(level), std::filesystem::path(target).filename());
    std::ranges::move(read.sources.files, std::back_inserter(all_.sources.files));
    std::ranges::move(read.sources.faults, std::back_inserter(all_.sources.faults));
  }
}

size_t LevelIndex::add(Level level, const std::string& source) {
  const std::vector<size_t>& namesakes = by_name_[lower(level.name)];
  const auto same = std::ranges::find_if(namesakes, [&](size_t other) { return levels()[other] == level; });
  const size_t index = same == namesakes.end() ? levels().size() : *same;
  const std::string target = source.substr(0, source.find(':'));
  // The name of a folder, such as "." or "2026", may be no better than the level's.
  const std::string full_name = (survives_a_spreadsheet(target) && target.size() > 2 ? target : "level") + ":" +
                                level.name.substr(level.name.rfind(':') + 1);
  for (const std::string& name : {level.name, full_name, target + full_name.substr(full_name.rfind(':')), source}) {
    std::vector<size_t>& named = by_name_[lower(name)];
    if (std::ranges::count(named, index) == 0) named.push_back(index);
  }
  if (index < levels().size()) return index;
  for (const std::string& reading : spreadsheet_readings(level.name)) by_reading_.emplace(reading, index);
  full_names_.push_back(full_name);
  all_.levels.push_back(std::move(level));
  return index;
}

std::vector<size_t> LevelIndex::levels_read_as(std::string_view cell) const {
  std::vector<size_t> found;
  for (const std::string& reading : spreadsheet_readings(cell)) {
    for (auto [entry, end] = by_reading_.equal_range(reading); entry != end; ++entry) {
      if (std::ranges::count(found, entry->second) == 0) found.push_back(entry->second);
    }
  }
  return found;
}

size_t LevelIndex::find(const std::string& name) const {
  if (name.empty() && levels().size() == 1) return 0;
  if (name.empty()) throw InputError("no level is named");
  const auto found = by_name_.find(lower(name));
  if (found != by_name_.end() && found->second.size() == 1) return found->second[0];
  if (found != by_name_.end()) {
    throw InputError(fmt::format("{} fits {} levels; write TARGET:NAME", quote(name), found->second.size()));
  }
  const bool date = std::ranges::any_of(spreadsheet_readings(name), is_date_reading);
  // A spreadsheet does not turn one plain name into another, so 6-2 is no way to say 2-6.
  const bool as_typed = name.find_first_not_of("0123456789-") == std::string::npos &&
                        std::ranges::count(name, '-') == 1 && !name.starts_with('0');
  const std::vector<size_t> meant = as_typed ? std::vector<size_t>() : levels_read_as(name);
  if (meant.size() == 1) return meant[0];
  if (meant.size() > 1) {
    throw InputError(fmt::format("a spreadsheet has made {} of a level's name: {} could be {} or {}. Write it as {}",
                                 date ? "a date" : "a number", quote(name), quote(levels()[meant[0]].name),
                                 quote(levels()[meant[1]].name), quote(full_names_[meant[0]])));
  }
  std::vector<std::string> names(levels().size());
  std::ranges::transform(levels(), names.begin(), &Level::name);
  throw InputError(
      fmt::format("unknown level {}{}", quote(name),
                  date && !as_typed ? "; a spreadsheet may have made a date of its name" : suggestion(name, names)));
}

std::optional<std::string> LevelIndex::name_in(std::string_view heading) const {
  const std::string lowered = lower(trim(heading));
  std::vector<std::string> held;
  for (const auto& [name, named] : by_name_) {
    // A target's own name stands for its level only if it has just one.
    const bool names_a_level = named.size() == 1 || lower(levels()[named[0]].name) == name;
    if (names_a_level && holds_as_a_word(lowered, name)) held.push_back(name);
  }
  if (held.empty()) return levels_read_as(lowered).empty() ? std::nullopt : std::optional(std::string(trim(heading)));
  const std::string longest = std::ranges::max(held, {}, &std::string::size);
  const auto same_level = [&](const std::string& name) {
    return longest.contains(name) || by_name_.at(name) == by_name_.at(longest);
  };
  return std::ranges::all_of(held, same_level) ? longest : std::string(trim(heading));
}

const std::string& LevelIndex::sheet_name(size_t level) const {
  const std::string& name = levels()[level].name;
  return survives_a_spreadsheet(name) && by_name_.at(lower(name)).size() == 1 ? name : full_names_[level];
}

}  // namespace lightproof
