// The levels of some targets, by the names that people and spreadsheets give them: NAME or TARGET:NAME, in any case.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/targets.hpp"

namespace lightproof {

class LevelIndex {
 public:
  LevelIndex() = default;
  explicit LevelIndex(const std::vector<std::string>& targets, const Changes& changes = {});

  // Returns its number, which a level that is already here keeps.
  size_t add(Level level, const std::string& source);

  const std::vector<Level>& levels() const { return all_.levels; }
  const Sources& sources() const { return all_.sources; }
  size_t find(const std::string& name) const;  // throws InputError if none or several fit

  // The name that a column's heading holds, as in "Your program for 2-6", to look up with `find`.
  std::optional<std::string> name_in(std::string_view heading) const;

  // Its name, with its target in front if a spreadsheet would change it or another level has it too.
  const std::string& sheet_name(size_t level) const;

 private:
  std::vector<size_t> levels_read_as(std::string_view cell) const;

  Targets all_;
  std::vector<std::string> full_names_;
  std::map<std::string, std::vector<size_t>> by_name_;
  std::multimap<std::string, size_t> by_reading_;
};

}  // namespace lightproof
