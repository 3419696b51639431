#include "base/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
#include <memory>

#include "base/input_error.hpp"

namespace lightproof {

namespace fs = std::filesystem;

std::string read_bytes(const fs::path& path, size_t most_megabytes) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) throw system_failure(path.string(), "read");
  std::string bytes;
  std::array<char, 1 << 14> buffer{};
  while (const size_t size = std::fread(buffer.data(), 1, buffer.size(), file.get())) {
    bytes.append(buffer.data(), size);
    if (bytes.size() > most_megabytes << 20) {
      throw InputError(path.string(), fmt::format("larger than the limit of {} MB", most_megabytes));
    }
  }
  if (std::ferror(file.get())) throw system_failure(path.string(), "read");
  return bytes;
}

std::string read_text_file(const fs::path& path, size_t most_megabytes, std::string_view remedy) {
  return decode_text(read_bytes(path, most_megabytes), path.string(), remedy);
}

Paths files_in(const fs::path& folder, std::string_view extension) {
  Paths files;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string name = lower(entry.path().filename().string());
    if (!entry.is_directory() && !name.starts_with('.') && name.ends_with(extension)) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

std::string safe_file_name(std::string_view name) {
  constexpr size_t kLongest = 160;
  std::string safe = printable(name.substr(0, kLongest));
  std::ranges::replace_if(safe, [](char c) { return c == '/' || c == '\\' || c == '?'; }, '_');
  if (safe.empty() || safe[0] == '.' || safe[0] == '-') safe.insert(0, "_");
  return safe;
}

std::vector<std::string> distinct_file_names(const std::vector<std::string>& names, std::string_view ending) {
  std::vector<std::string> files;
  std::map<std::string, int> last_copy;  // by name in lower case, for file systems that ignore it
  for (const std::string& name : names) {
    const std::string stem = safe_file_name(name);
    std::string file = stem;
    while (!last_copy.emplace(lower(file), 1).second) file = fmt::format("{}~{}", stem, ++last_copy[lower(stem)]);
    files.push_back(file.append(ending));
  }
  return files;
}

}  // namespace lightproof
