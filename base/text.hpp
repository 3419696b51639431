// What every reader and writer of text needs.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lightproof {

inline constexpr std::string_view kSaveAsText = "save it as UTF-8";

// Without a byte-order mark. Throws InputError, with the line and `remedy`, unless the bytes are UTF-8 text.
std::string decode_text(std::string bytes, std::string_view source, std::string_view remedy = kSaveAsText);

struct Line {
  int number = 0;
  std::string_view text;
};

// Takes the first line off `text`, whatever its line end.
std::string_view take_line(std::string_view& text);
std::vector<Line> all_lines(std::string_view text);

// The lines that hold more than blanks, trimmed. `comment` starts a comment.
std::vector<Line> content_lines(std::string_view text, char comment = '\n');

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators = " \t");
std::string_view trim(std::string_view text);
std::string lower(std::string_view text);
std::string upper(std::string_view text);

// Stray bytes, and characters that break lines, reorder text or drive a terminal, become '?'.
std::string printable(std::string_view text);

std::string counted(size_t count, std::string_view noun);  // "1 block", "2 blocks"

// Tells saved work that is whole from work that is damaged.
inline constexpr size_t kChecksumDigits = 16;
std::string checksum(std::string_view bytes);

// A number from 0 to `most`, in digits alone.
std::optional<int> parse_count(std::string_view text, int most);

// "WxH", or one number for both, each from 1 to `most`. Throws InputError, naming `source`.
std::pair<int, int> parse_size(std::string_view text, int most, std::string_view source);

}  // namespace lightproof
