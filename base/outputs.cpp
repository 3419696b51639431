#include "base/outputs.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <memory>
#include <optional>
#include <random>

#include "base/input_error.hpp"

namespace lightproof {
namespace {

namespace fs = std::filesystem;
using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
using Identity = std::pair<std::uint64_t, std::uint64_t>;

std::optional<Identity> identity_of(const fs::path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return {};
  return Identity(status.st_dev, status.st_ino);
}

// Our standard output or error, if the path leads there. Opened again, it would get a position of its own.
std::FILE* own_stream(const fs::path& path) {
  for (std::FILE* stream : {stdout, stderr}) {
    struct stat status{};
    if (fstat(fileno(stream), &status) == 0 && identity_of(path) == Identity(status.st_dev, status.st_ino)) {
      return stream;
    }
  }
  return nullptr;
}

// The regular file, present or not, that a path leads to. Empty for a device, a pipe or a file that is already open.
fs::path file_behind(const fs::path& path) {
  constexpr int kMostLinks = 40;
  std::error_code ignored;
  if (fs::is_other(path, ignored) || own_stream(path)) return {};
  fs::path file = fs::absolute(path);
  for (int links = 0; links < kMostLinks; ++links) {
    const fs::path folder = fs::weakly_canonical(file.parent_path());
    if (folder == "/dev/fd" || (folder.string().starts_with("/proc/") && folder.filename() == "fd")) return {};
    file = folder / file.filename();
    if (!fs::is_symlink(file, ignored)) return file;
    file = folder / fs::read_symlink(file);
  }
  throw InputError(path.string(), "is a link that leads to itself");
}

void require_writable(const fs::path& path, const fs::path& file) {
  std::error_code ignored;
  if (!path.has_filename() || fs::is_directory(file, ignored)) {
    throw InputError(path.string(), "is a folder; give the name of a file");
  }
  fs::path folder = file.parent_path();
  while (!fs::exists(folder, ignored) && folder.has_relative_path()) folder = folder.parent_path();
  if (access((folder / ".").c_str(), W_OK) != 0 || (fs::exists(file, ignored) && access(file.c_str(), W_OK) != 0)) {
    throw system_failure(path.string(), "write");
  }
}

File open_file(const fs::path& file, const char* mode, const fs::path& shown) {
  std::error_code ignored;  // Opening the file reports the same failure, with its cause.
  fs::create_directories(file.parent_path(), ignored);
  File opened(std::fopen(file.c_str(), mode), std::fclose);
  if (!opened) throw system_failure(shown.string(), "write");
  return opened;
}

void fill(std::FILE* stream, const std::function<void(const Output::Sink&)>& produce, const fs::path& shown) {
  produce([&](std::string_view part) {
    if (std::fwrite(part.data(), 1, part.size(), stream) != part.size()) throw system_failure(shown.string(), "write");
  });
  if (std::fflush(stream) != 0) throw system_failure(shown.string(), "write");
}

// Processes in different containers can have the same id, so the name is random.
fs::path temporary_beside(const fs::path& file) {
  std::random_device random;
  return file.parent_path() / fmt::format(".lightproof-{:08x}{:08x}.partial", random(), random());
}

void pass_on_permissions(const fs::path& old_file, std::FILE* to) {
  struct stat status{};
  if (stat(old_file.c_str(), &status) != 0) return;
  // Only root may give a file away, and some file systems have neither owners nor modes.
  std::ignore = fchown(fileno(to), geteuid() == 0 ? status.st_uid : geteuid(), status.st_gid);
  fchmod(fileno(to), status.st_mode & 0777);
}

bool worth_a_backup(const fs::path& old_file, const fs::path& new_file) {
  if (!fs::exists(old_file) || fs::is_empty(old_file)) return false;
  std::ifstream old_bytes(old_file, std::ios::binary);
  std::ifstream new_bytes(new_file, std::ios::binary);
  return !std::equal(std::istreambuf_iterator(old_bytes), {}, std::istreambuf_iterator(new_bytes), {});
}

fs::path back_up(const fs::path& file) {
  for (int number = 1;; ++number) {
    fs::path backup = fmt::format("{}.~{}~", file.string(), number);
    // A link takes the number in one step and leaves the file in place. Memory sticks have no links.
    if (link(file.c_str(), backup.c_str()) == 0) return backup;
    if (fs::exists(fs::symlink_status(backup))) continue;
    fs::rename(file, backup);
    return backup;
  }
}

// Until then a crash could undo a renaming, and yet keep a later removal.
void sync_folder(const fs::path& folder) {
  const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

}  // namespace

Outputs::Outputs(const Paths& inputs) {
  for (const fs::path& input : inputs) {
    if (fs::is_regular_file(input)) inputs_.insert(identity_of(input).value());
  }
}

Output Outputs::reserve(const fs::path& path) {
  if (const auto identity = identity_of(path); identity && inputs_.contains(*identity)) {
    throw InputError(path.string(), "is an input of this command, and would be lost; write to another file");
  }
  const fs::path file = file_behind(path);
  if (file.empty()) return {path, file};
  require_writable(path, file);
  if (!reserved_.insert(file).second) throw InputError(path.string(), "is named for two outputs; give each its own");
  return {path, file};
}

std::string Output::old_content() const {
  std::ifstream old_file(file_, std::ios::binary);
  return {std::istreambuf_iterator(old_file), {}};
}

Written Output::write(std::string_view content, OldFile old) const {
  return write_parts([&](const Sink& sink) { sink(content); }, old);
}

Written Output::write_parts(const std::function<void(const Sink&)>& produce, OldFile old) const {
  Written written = {path_, old == OldFile::keep};
  if (written.kept_old) return written;
  if (file_.empty()) {
    std::FILE* const stream = own_stream(path_);
    fill(stream ? stream : open_file(path_, "ab", path_).get(), produce, path_);
    return written;
  }
  const fs::path partial = temporary_beside(file_);
  const File opened = open_file(partial, "wbx", path_);
  try {
    pass_on_permissions(file_, opened.get());
    fill(opened.get(), produce, path_);
    if (fsync(fileno(opened.get())) != 0) throw system_failure(path_.string(), "write");
    if (old == OldFile::back_up && worth_a_backup(file_, partial)) {
      const fs::path backup = back_up(file_);
      written.backup = fs::is_symlink(path_) ? backup : path_.parent_path() / backup.filename();
    }
    if (std::rename(partial.c_str(), file_.c_str()) != 0) throw system_failure(path_.string(), "write");
  } catch (...) {
    std::remove(partial.c_str());
    throw;
  }
  sync_folder(file_.parent_path());
  return written;
}

void Output::append(std::string_view text) const {
  fill(open_file(path_, "ab", path_).get(), [&](const Sink& sink) { sink(text); }, path_);
}

void Output::remove() const {
  if (!file_.empty() && std::remove(file_.c_str()) != 0 && errno != ENOENT) {
    throw system_failure(path_.string(), "remove");
  }
}

}  // namespace lightproof
