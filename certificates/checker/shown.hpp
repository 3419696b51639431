// Files come from strangers. What they hold must not forge a line of the verdict, nor look other than it is read.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>

#include "reader.hpp"

namespace checker {

// Takes one UTF-8 character off the text, or else one byte, which counts as U+FFFD.
inline char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const size_t size = lead < 0xC2 || lead > 0xF4 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  bool valid = size == 1 ? lead < 0x80 : size <= text.size();
  char32_t character = size == 1 ? lead : lead & (0x7F >> size);
  for (size_t i = 1; valid && i < size; ++i) {
    valid = (text[i] & 0xC0) == 0x80;
    character = character << 6 | (text[i] & 0x3F);
  }
  valid = valid && (size < 3 || character >= (size == 3 ? 0x800 : 0x10000));
  text.remove_prefix(valid ? size : 1);
  return valid ? character : 0xFFFD;
}

// Letters and signs that are written from left to right stay; all else becomes \u{...}.
inline std::string escaped(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t c = take_character(text);
    if ((c >= 0x20 && c < 0x7F) || (c >= 0xC0 && c < 0x590) || (c >= 0x900 && c < 0x2000) ||
        (c > 0x3000 && c < 0xD800)) {
      shown += before.substr(0, before.size() - text.size());
    } else {
      std::array<char, 16> code{};
      shown.append(code.data(), std::snprintf(code.data(), code.size(), "\\u{%04X}", static_cast<unsigned>(c)));
    }
  }
  return shown;
}

inline std::string in_quotes(std::string_view name) {
  constexpr int kLongest = 60;
  std::string_view rest = name;
  for (int count = 0; count < kLongest && !rest.empty(); ++count) take_character(rest);
  std::string shown = "\"";
  for (const char c : name.substr(0, name.size() - rest.size())) shown.append(c == '"' || c == '\\' ? "\\" : "") += c;
  return shown + (rest.empty() ? "\"" : "\"...");
}

// On a terminal, a backspace or a bare carriage return could lay a comment over what was checked.
inline void require_plain_text(std::string_view text) {
  const bool has_line_feeds = text.contains('\n');
  bool in_comment = false;
  for (int line = 1; !text.empty();) {
    const char32_t c = take_character(text);
    const bool ends_line = c == '\n' || (c == '\r' && !has_line_feeds);
    const bool layout = ends_line || c == '\t' || (c == '\r' && (text.empty() || text[0] == '\n'));
    const bool steers = (c >= 0x80 && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    if (!layout && (c < 0x20 || c == 0x7F || c == 0x9B || (steers && in_comment))) {
      throw Rejection("the file holds a control character", line);
    }
    in_comment = (in_comment || c == '#') && !ends_line;
    line += ends_line ? 1 : 0;
  }
}

}  // namespace checker
