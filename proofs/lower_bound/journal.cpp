#include "proofs/lower_bound/journal.hpp"

#include <fmt/core.h>

#include <boost/crc.hpp>

#include "model/files.hpp"
#include "model/input_error.hpp"
#include "model/level_text.hpp"
#include "model/text.hpp"

namespace lightproof {
namespace {

constexpr size_t kDigits = 16;

std::string checksum(std::string_view text) {
  boost::crc_optimal<64, 0x42F0E1EBA9EA3693, ~0ULL, ~0ULL> crc;
  crc.process_bytes(text.data(), text.size());
  return fmt::format("{:0{}x}", crc.checksum(), kDigits);
}

}  // namespace

Journal::Journal(const std::filesystem::path& folder, const std::string& name, const Level& level, Shard shard)
    : fingerprint_(checksum(level_text(puzzle_of(level)))),
      own_(folder / fmt::format("{}.{}-of-{}.work", name, shard.index, shard.count)) {
  for (const std::filesystem::path& file : files(folder, name)) {
    std::ifstream in(file);
    int number = 0;
    for (std::string line; std::getline(in, line);) {
      ++number;
      const std::string_view text = trim(line);
      if (text.size() <= kDigits || text.substr(0, kDigits) != checksum(text.substr(kDigits + 1))) continue;
      if (!text.substr(kDigits + 1).starts_with(fingerprint_)) {
        throw InputError(file.string(), number,
                         "this work was saved for another level; delete it or use another folder");
      }
      finished_.emplace(text.substr(kDigits + 1));
    }
  }
}

std::string Journal::entry(int size, const Case& one) const {
  return fmt::format("{} {} {}", fingerprint_, size, case_text(one));
}

void Journal::record(int size, const Case& one) {
  if (!out_.is_open()) {
    out_.open(own_, std::ios::app);
    out_ << '\n';  // Ends a line that an earlier run left torn.
  }
  const std::string text = entry(size, one);
  if (out_ << checksum(text) << ' ' << text << std::endl) return;
  throw InputError(own_.string(), fmt::format("cannot write: {}; the same command resumes from here",
                                              std::generic_category().message(errno)));
}

std::vector<std::filesystem::path> Journal::files(const std::filesystem::path& folder, const std::string& name) {
  std::vector<std::filesystem::path> all = files_in(folder, ".work");
  std::erase_if(all, [&](const std::filesystem::path& file) { return file.stem().stem() != name; });
  return all;
}

}  // namespace lightproof
