// The one place that changes files.
//
// A command first reserves each file that it will write, before any work; that refuses to touch an input, or to write
// one file twice. A file then appears whole or not at all, and what was there is kept as NAME.~1~, NAME.~2~ and so on,
// unless it is known to be worth no more than the new content.
#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <string_view>
#include <utility>

#include "base/files.hpp"

namespace lightproof {

// What becomes of a file that is in the way.
enum class OldFile { back_up, replace, keep };

struct Written {
  std::filesystem::path path;
  bool kept_old = false;         // nothing was written
  std::filesystem::path backup;  // of the old file, if one was made
};

// Every method throws InputError if the system refuses.
class Output {
 public:
  using Sink = std::function<void(std::string_view part)>;

  const std::filesystem::path& path() const { return path_; }
  bool is_stream() const { return file_.empty(); }

  // What a write would replace; empty if there is no such file.
  std::string old_content() const;

  Written write(std::string_view content, OldFile old = OldFile::back_up) const;
  Written write_parts(const std::function<void(const Sink&)>& produce, OldFile old = OldFile::back_up) const;

  // For a log of our own, and for files that the command can make again.
  void append(std::string_view text) const;
  void remove() const;

 private:
  friend class Outputs;
  Output(std::filesystem::path path, std::filesystem::path file) : path_(std::move(path)), file_(std::move(file)) {}

  std::filesystem::path path_;  // as the user spelt it
  std::filesystem::path file_;  // with links followed; empty for a stream such as /dev/stdout, which is appended to
};

class Outputs {
 public:
  explicit Outputs(const Paths& inputs = {});

  // Changes nothing. Throws InputError if the path leads to an input or an earlier output, or cannot be written.
  Output reserve(const std::filesystem::path& path);

 private:
  std::set<std::pair<std::uint64_t, std::uint64_t>> inputs_;  // by device and inode
  std::set<std::filesystem::path> reserved_;
};

}  // namespace lightproof
