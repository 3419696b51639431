// A shard that holds leaves a receipt. It repeats the whole certificate, so it cannot count for another one, nor when
// it is cut short.
#pragma once

#include <map>

#include "files.hpp"
#include "settings.hpp"

namespace checker {

inline std::string receipt(int shard, int shards, const std::string& certificate) {
  return "checked " + std::to_string(shard + 1) + " of " + std::to_string(shards) + "\n" + certificate;
}

// Certificates can have the same name, so the receipt's holds a hash of the content.
inline void leave_receipt(const fs::path& folder, const fs::path& file, const std::string& certificate,
                          const Settings& settings) {
  const std::string shard = std::to_string(settings.shard + 1) + "-of-" + std::to_string(settings.shards);
  const std::string hash = std::to_string(std::hash<std::string>()(certificate));
  const fs::path path = folder / (file.filename().string() + "." + hash + "." + shard + ".receipt");
  fs::create_directories(folder);
  std::ofstream out(path, std::ios::binary);
  out << receipt(settings.shard, settings.shards, certificate) << std::flush;
  if (!out) throw BadUsage("cannot write " + path.string());
}

inline bool receipts_are_complete(const fs::path& folder, const std::string& certificate) {
  std::map<int, std::set<int>> done;
  if (!fs::is_directory(folder)) return false;
  for (const fs::path& file : fs::directory_iterator(folder)) {
    const std::string text = file.extension() == ".receipt" ? read_file(file) : "";
    const Words head = split(Reader(text).next());
    if (head.size() != 4 || !text.ends_with(certificate)) continue;
    const int shards = number(head[3], 1, kLargestNumber);
    const int shard = number(head[1], 1, shards) - 1;
    if (text == receipt(shard, shards, certificate)) done[shards].insert(shard);
  }
  return std::ranges::any_of(done, [](const auto& set) { return std::ssize(set.second) == set.first; });
}

}  // namespace checker
