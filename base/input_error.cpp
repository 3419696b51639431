#include "base/input_error.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <numeric>
#include <system_error>

#include "base/text.hpp"

namespace lightproof {
namespace {

size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j <= b.size(); ++j) {
      const size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

InputError::InputError(std::string_view source, std::string_view cause)
    : InputError(fmt::format("{}: {}", printable(source), cause)) {}

InputError::InputError(std::string_view source, int line, std::string_view cause)
    : InputError(fmt::format("{}:{}", source, line), cause) {}

InputError system_failure(std::string_view source, std::string_view attempt) {
  return {source, fmt::format("cannot {}: {}", attempt, std::generic_category().message(errno))};
}

std::string quote(std::string_view text) {
  constexpr size_t kLongest = 60;
  return fmt::format("'{}{}'", printable(text.substr(0, kLongest)), text.size() > kLongest ? "..." : "");
}

std::string suggestion(std::string_view typed, const std::vector<std::string>& known) {
  const std::string word = lower(typed.substr(0, 100));
  size_t closest = 3;
  std::string hint;
  for (const std::string& candidate : known) {
    const size_t distance = edit_distance(word, lower(candidate));
    if (distance >= closest) continue;
    closest = distance;
    hint = fmt::format("; did you mean {}?", quote(candidate));
  }
  return hint;
}

}  // namespace lightproof
