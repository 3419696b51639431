#include "proofs/lower_bound/certifying/journal.hpp"

#include <fmt/core.h>

#include "base/input_error.hpp"
#include "model/formats/level_text.hpp"

namespace lightproof {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMostNoteMegabytes = 1024;

std::string fingerprint_of(const Level& level) { return checksum(level_text(puzzle_of(level))); }

// What a crash leaves of a line: its beginning, or on some file systems zeros.
bool looks_torn(std::string_view line) {
  return line.substr(0, kChecksumDigits).find_first_not_of("0123456789abcdef") == std::string_view::npos ||
         line.contains('\0');
}

// The numbers of lines are 0 where there is none.
struct Notes {
  std::vector<std::string> entries;
  int other_level_at = 0;
  int other_text_at = 0;
};

Notes read_notes(const fs::path& file, const std::string& fingerprint) {
  Notes notes;
  const std::string bytes = read_bytes(file, kMostNoteMegabytes);
  for (const auto& [number, line] : content_lines(bytes)) {
    const std::string_view entry = line.substr(std::min(line.size(), kChecksumDigits + 1));
    if (entry.empty() || line.substr(0, kChecksumDigits) != checksum(entry)) {
      if (!looks_torn(line)) notes.other_text_at = number;
    } else if (entry.starts_with(fingerprint)) {
      notes.entries.emplace_back(entry);
    } else {
      notes.other_level_at = number;
    }
  }
  return notes;
}

}  // namespace

void Journal::open() {
  if (own_) return;
  const std::string name = certificate_.stem();
  fingerprint_ = fingerprint_of(level_);
  own_ =
      outputs_.reserve(certificate_.parent_path() / fmt::format("{}.{}-of-{}.work", name, shard_.index, shard_.count));
  NotesByName present = notes_beside(certificate_);
  for (const fs::path& file : present[name]) {
    const Notes notes = read_notes(file, fingerprint_);
    if (notes.other_level_at > 0) {
      throw InputError(file.string(), notes.other_level_at,
                       "this work was saved for another level; delete it or use another folder");
    }
    if (notes.other_text_at > 0 && notes.entries.empty() && file.filename() == own_->path().filename()) {
      throw InputError(file.string(), notes.other_text_at, "this is not saved work; move it or use another folder");
    }
    finished_.insert(notes.entries.begin(), notes.entries.end());
  }
}

std::string Journal::entry(int size, const std::string& name) const {
  return fmt::format("{} {} {}", fingerprint_, size, name);
}

bool Journal::holds(int size, const std::string& name) {
  open();
  return finished_.contains(entry(size, name));
}

void Journal::record(int size, const std::string& name) {
  open();
  const std::string text = entry(size, name);
  const char* const mend = std::exchange(recorded_, true) ? "" : "\n";  // ends a line that an earlier run left torn
  try {
    own_->append(fmt::format("{}{} {}\n", mend, checksum(text), text));
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}; the same command resumes from here", error.what()));
  }
}

NotesByName notes_beside(const fs::path& certificate) {
  NotesByName notes;
  const fs::path folder = certificate.has_parent_path() ? certificate.parent_path() : ".";
  if (!fs::is_directory(folder)) return notes;
  for (const fs::path& file : files_in(folder, ".work")) {
    if (file.stem().extension().string().contains("-of-")) notes[file.stem().stem()].push_back(file);
  }
  return notes;
}

void discard_notes(const Paths& files, const Level& level) {
  for (const fs::path& file : files) {
    const Notes notes = read_notes(file, fingerprint_of(level));
    if (!notes.entries.empty() && notes.other_level_at == 0 && notes.other_text_at == 0)
      Outputs().reserve(file).remove();
  }
}

}  // namespace lightproof
