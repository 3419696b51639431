// The cases that are finished, kept in a folder so that a run can resume and shards can be joined.
//
// Each line stands alone, with its level's fingerprint and a checksum, so a line torn by a crash or a full disk is
// simply done again. The checker never sees these files: a wrong line cannot get a false certificate accepted.
#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <unordered_set>
#include <vector>

#include "certificates/certificate.hpp"

namespace lightproof {

// Share `index` of `count`, from 1.
struct Shard {
  int index = 1;
  int count = 1;
};

class Journal {
 public:
  // Reads every shard's file for this name. Throws InputError if one is about another level.
  Journal(const std::filesystem::path& folder, const std::string& name, const Level& level, Shard shard);

  bool holds(int size, const Case& one) const { return finished_.contains(entry(size, one)); }
  void record(int size, const Case& one);  // throws InputError if it cannot write

  static std::vector<std::filesystem::path> files(const std::filesystem::path& folder, const std::string& name);

 private:
  std::string entry(int size, const Case& one) const;

  std::string fingerprint_;
  std::filesystem::path own_;
  std::ofstream out_;
  std::unordered_set<std::string> finished_;
};

}  // namespace lightproof
