#include "model/text.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "model/input_error.hpp"

namespace lightproof {
namespace {

template <class Change>
std::string each_byte(std::string_view text, Change change) {
  std::string changed(text);
  for (char& c : changed) c = static_cast<char>(change(static_cast<unsigned char>(c)));
  return changed;
}

}  // namespace

std::vector<Line> all_lines(std::string_view text) {
  std::vector<Line> lines;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<size_t>(1, text.size()));
    lines.push_back({number, line});
  }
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
  return each_byte(text, [](int c) { return std::iscntrl(c) ? '?' : c; });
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
