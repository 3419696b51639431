#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/targets.hpp"

namespace lightproof {

// The levels of some targets, by the names that people give them: NAME or TARGET:NAME, in any case.
class LevelIndex {
 public:
  explicit LevelIndex(const std::vector<std::string>& targets);

  const std::vector<Level>& levels() const { return all_.levels; }
  const Sources& sources() const { return all_.sources; }
  size_t find(const std::string& name) const;  // throws InputError if none or several fit

 private:
  void add(Level level, const std::string& source);

  Targets all_;
  std::map<std::string, std::vector<size_t>> by_name_;
};

}  // namespace lightproof
