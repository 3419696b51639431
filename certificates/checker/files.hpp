#pragma once

#include <array>
#include <filesystem>
#include <fstream>
#include <functional>
#include <set>

#include "reader.hpp"

namespace checker {

namespace fs = std::filesystem;

// A fault of the command line or of a file that it names, other than a certificate's content.
class BadUsage : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline std::string read_file(const fs::path& path) {
  std::ifstream in(path, std::ios::binary);
  if (!in || fs::is_directory(path)) throw BadUsage(path.string() + ": cannot read this file");
  std::string text;
  for (std::array<char, 1 << 14> buffer{}; in.read(buffer.data(), buffer.size()).gcount() > 0;) {
    text.append(buffer.data(), in.gcount());
    if (text.size() > 256 << 20) throw BadUsage(path.string() + ": larger than the limit of 256 MB");
  }
  return text;
}

// The file itself, or a folder's files whose names, in capitals, are wanted.
inline std::set<fs::path> files_at(const fs::path& place, const std::string& kind,
                                   const std::function<bool(const std::string&)>& wanted) {
  if (!fs::is_directory(place)) return {place};
  std::set<fs::path> files;
  for (const fs::path& file : fs::directory_iterator(place)) {
    if (!fs::is_directory(file) && wanted(upper(file.filename().string()))) files.insert(file);
  }
  if (files.empty()) throw BadUsage(place.string() + ": the folder holds no " + kind);
  return files;
}

}  // namespace checker
