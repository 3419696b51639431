// What every reader of users' text needs.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lightproof {

struct Line {
  int number = 0;
  std::string_view text;
};

std::vector<Line> all_lines(std::string_view text);  // whatever their line ends

// The lines that hold more than blanks, trimmed. `comment` starts a comment.
std::vector<Line> content_lines(std::string_view text, char comment = '\n');

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators = " \t");
std::string_view trim(std::string_view text);
std::string lower(std::string_view text);
std::string upper(std::string_view text);

// Control characters become '?', so that the text stays on one line and cannot drive a terminal.
std::string printable(std::string_view text);

// A number from 0 to `most`, in digits alone.
std::optional<int> parse_count(std::string_view text, int most);

// "WxH", or one number for both, each from 1 to `most`. Throws InputError, naming `source`.
std::pair<int, int> parse_size(std::string_view text, int most, std::string_view source);

}  // namespace lightproof
