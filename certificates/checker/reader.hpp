// Reads a file line by line. Whatever is wrong with it ends in a Rejection; `place` then says where.
#pragma once

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace checker {

using Words = std::vector<std::string_view>;

constexpr int kLargestNumber = 1'000'000;

// The certificate is wrong. Any other exception means only that it could not be checked.
struct Rejection : std::runtime_error {
  explicit Rejection(const std::string& cause, int at = 0) : std::runtime_error(cause), line(at) {}
  int line;  // 0 for the line last read
};

inline void require(bool holds, std::string_view otherwise) {
  if (!holds) throw Rejection(std::string(otherwise));
}

inline void within_limit(bool holds, std::string_view otherwise) {
  if (!holds) throw std::runtime_error(std::string(otherwise));
}

inline Words split(std::string_view text, std::string_view separators = " \t") {
  Words words;
  for (size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
    const size_t end = text.find_first_of(separators, at);
    words.push_back(text.substr(at, end - at));
    at = text.find_first_not_of(separators, end);
  }
  return words;
}

inline std::string upper(std::string_view text) {
  std::string changed(text);
  for (char& c : changed) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  return changed;
}

template <class Number>
Number number(std::string_view word, std::type_identity_t<Number> least, Number most) {
  Number value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (error == std::errc{} && end == word.data() + word.size() && least <= value && value <= most) return value;
  throw Rejection("expected a number from " + std::to_string(least) + " to " + std::to_string(most) + ", not '" +
                  std::string(word.substr(0, 20)) + "'");
}

class Reader {
 public:
  explicit Reader(std::string_view text) : rest_(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0)) {}

  // The next line that holds more than blanks and a comment, or nothing at the end.
  std::string_view next() {
    while (!rest_.empty()) {
      std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
      rest_.remove_prefix(line.size());
      rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<size_t>(1, rest_.size()));
      place = ++lines_;
      line = line.substr(0, line.find('#'));
      if (line.find_first_not_of(" \t") != std::string_view::npos) return line;
    }
    return {};
  }

  Words words() {
    Words found = split(next());
    require(!found.empty(), "the file is cut short");
    return found;
  }

  // A line like `form`, with any word in place of each "_". Returns those words.
  Words match(std::string_view form) {
    const Words found = words();
    const Words wanted = split(form);
    Words filled;
    bool matches = found.size() == wanted.size();
    for (size_t i = 0; matches && i < wanted.size(); ++i) {
      if (wanted[i] == "_") filled.push_back(found[i]);
      matches = wanted[i] == "_" || upper(wanted[i]) == upper(found[i]);
    }
    require(matches, "expected a line of the form '" + std::string(form) + "'");
    return filled;
  }

  bool comes(std::string_view word) const { return upper(Reader(*this).words()[0]) == upper(word); }

  void finish() {
    match("end");
    require(next().empty(), "there is text after 'end'");
  }

  std::string_view rest() const { return rest_; }

  int place = 1;

 private:
  std::string_view rest_;
  int lines_ = 0;
};

}  // namespace checker
