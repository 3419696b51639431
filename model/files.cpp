#include "model/files.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "model/input_error.hpp"
#include "model/text.hpp"

namespace lightproof {
namespace {

namespace fs = std::filesystem;
using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

InputError system_failure(const fs::path& path, std::string_view attempt) {
  return {path.string(), fmt::format("cannot {}: {}", attempt, std::generic_category().message(errno))};
}

bool write_all(const fs::path& path, std::string_view content, bool sync) {
  const File file(std::fopen(path.c_str(), "wb"), std::fclose);
  return file && std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
         std::fflush(file.get()) == 0 && (!sync || fdatasync(fileno(file.get())) == 0);
}

}  // namespace

std::string read_text_file(const fs::path& path, size_t most_megabytes) {
  const File file(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) throw system_failure(path, "read");
  std::string text;
  std::array<char, 1 << 14> buffer{};
  while (const size_t size = std::fread(buffer.data(), 1, buffer.size(), file.get())) {
    text.append(buffer.data(), size);
    if (text.size() > most_megabytes << 20) {
      throw InputError(path.string(), fmt::format("larger than the limit of {} MB", most_megabytes));
    }
  }
  if (std::ferror(file.get())) throw system_failure(path, "read");
  if (text.find('\0') != std::string::npos) throw InputError(path.string(), 1, "not UTF-8 text; save it as UTF-8");
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  return text;
}

void write_file(const fs::path& path, std::string_view content) {
  std::error_code ignored;  // Opening the file reports the same failures, with their cause.
  if (fs::exists(path, ignored) && !fs::is_regular_file(fs::symlink_status(path, ignored))) {
    // Renaming would replace a device or a link such as /dev/stdout, not write to it.
    if (!write_all(path, content, false)) throw system_failure(path, "write");
    return;
  }
  fs::create_directories(path.parent_path(), ignored);
  const fs::path partial = path.parent_path() / fmt::format(".{}.{}.partial", path.filename().string(), getpid());
  if (write_all(partial, content, true) && std::rename(partial.c_str(), path.c_str()) == 0) return;
  const int cause = errno;
  fs::remove(partial, ignored);
  errno = cause;
  throw system_failure(path, "write");
}

void require_writable(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) throw InputError(path.string(), "is a folder; give the name of a file");
  const fs::path folder = fs::absolute(path).parent_path();
  fs::create_directories(folder, ignored);
  if (access((fs::exists(path, ignored) ? path : folder / ".").c_str(), W_OK) != 0) throw system_failure(path, "write");
}

std::vector<fs::path> files_in(const fs::path& folder, std::string_view extension) {
  std::vector<fs::path> files;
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
  std::ranges::replace_if(
      safe, [](char c) { return c == '/' || c == '\\' || c == '?'; }, '_');
  if (safe.empty() || safe[0] == '.' || safe[0] == '-') safe.insert(0, "_");
  return safe;
}

}  // namespace lightproof
