#include "base/text.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <boost/crc.hpp>
#include <cctype>
#include <charconv>

#include "base/input_error.hpp"

namespace lightproof {
namespace {

template <class Change>
std::string each_byte(std::string_view text, Change change) {
  std::string changed(text);
  for (char& c : changed) c = static_cast<char>(change(static_cast<unsigned char>(c)));
  return changed;
}

bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c <= 0x9F) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

}  // namespace

std::string decode_text(std::string bytes, std::string_view source, std::string_view remedy) {
  const size_t fault = std::min(utf8::find_invalid(bytes), bytes.find('\0'));
  if (fault != std::string::npos) {
    int line = 0;
    for (std::string_view before(bytes.data(), fault + 1); !before.empty(); take_line(before)) ++line;
    throw InputError(source, line, "not UTF-8 text; " + std::string(remedy));
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  return bytes;
}

std::string_view take_line(std::string_view& text) {
  const auto end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
  const std::string_view line = text.substr(0, end - text.begin());
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<size_t>(1, text.size()));
  return line;
}

std::vector<Line> all_lines(std::string_view text) {
  std::vector<Line> lines;
  for (int number = 1; !text.empty(); ++number) lines.push_back({number, take_line(text)});
  return lines;
}

std::vector<Line> content_lines(std::string_view text, char comment) {
  std::vector<Line> lines = all_lines(text);
  for (Line& line : lines) line.text = trim(line.text.substr(0, line.text.find(comment)));
  std::erase_if(lines, [](const Line& line) { return line.text.empty(); });
  return lines;
}

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  for (size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
    const size_t end = text.find_first_of(separators, at);
    words.push_back(text.substr(at, end - at));
    at = text.find_first_not_of(separators, end);
  }
  return words;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  const size_t first = text.find_first_not_of(kBlanks);
  return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::string lower(std::string_view text) {
  return each_byte(text, [](int c) { return std::tolower(c); });
}

std::string upper(std::string_view text) {
  return each_byte(text, [](int c) { return std::toupper(c); });
}

std::string printable(std::string_view text) {
  const std::string valid = utf8::replace_invalid(text, U'?');
  std::string shown;
  for (auto at = valid.begin(); at != valid.end();) {
    const char32_t character = utf8::unchecked::next(at);
    utf8::append(is_control(character) ? U'?' : character, shown);
  }
  return shown;
}

std::string counted(size_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string checksum(std::string_view bytes) {
  boost::crc_optimal<64, 0x42F0E1EBA9EA3693, ~0ULL, ~0ULL> crc;
  crc.process_bytes(bytes.data(), bytes.size());
  return fmt::format("{:0{}x}", crc.checksum(), kChecksumDigits);
}

std::optional<int> parse_count(std::string_view text, int most) {
  unsigned value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size() || value > static_cast<unsigned>(most)) return {};
  return static_cast<int>(value);
}

std::pair<int, int> parse_size(std::string_view text, int most, std::string_view source) {
  const size_t cross = text.find_first_of("xX");
  const int width = parse_count(trim(text.substr(0, cross)), most).value_or(0);
  const int height = parse_count(trim(text.substr(cross + 1)), most).value_or(0);
  if (width > 0 && height > 0) return {width, height};
  throw InputError(
      source, "expected WxH with each side from 1 to the limit of " + std::to_string(most) + ", not " + quote(text));
}

}  // namespace lightproof
