#include "teaching/spreadsheet_values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>

#include "base/text.hpp"

namespace lightproof {
namespace {

// In English, and where they differ in German, French and Spanish.
std::optional<int> month_number(const std::string& word) {
  constexpr std::array<std::string_view, 12> kMonths = {"jan ene jän", "feb fév",  "mar mär mrz", "apr avr abr",
                                                        "may mai",     "jun juin", "jul juil",    "aug aoû ago",
                                                        "sep",         "oct okt",  "nov",         "dec dez déc dic"};
  for (size_t month = 0; month < kMonths.size(); ++month) {
    const auto begins_word = [&](std::string_view name) { return word.starts_with(name); };
    if (std::ranges::any_of(split_words(kMonths[month]), begins_word)) return static_cast<int>(month) + 1;
  }
  return {};
}

// Day and month change places from one country to the next, so their order says nothing.
std::string date_reading(int one, int other) {
  return fmt::format("date {} {}", std::min(one, other), std::max(one, other));
}

// 2-13 is taken for the first of February 2013 where it cannot be a day and a month.
std::vector<std::string> date_readings(int one, int other, int year) {
  std::vector<std::string> readings = {date_reading(one, other)};
  if (std::min(one, other) == 1 && year % 100 > 12) readings.push_back(date_reading(std::max(one, other), year % 100));
  return readings;
}

std::vector<std::string> number_readings(std::string_view text) {
  const size_t point = std::min(text.find_first_of(".,"), text.size());
  const std::optional<int> whole = parse_count(text.substr(0, point), 999'999'999);
  const std::string_view fraction = text.substr(std::min(point + 1, text.size()));
  if (!whole || fraction.find_first_not_of("0123456789") != std::string_view::npos) return {};
  std::vector<std::string> readings = {
      fmt::format("number {}.{}", *whole, fraction.substr(0, fraction.find_last_not_of('0') + 1))};
  // A date whose cell has lost its format is a count of days, here from the year 2000 to 2099.
  if (fraction.empty() && *whole >= 36'526 && *whole <= 73'050) {
    using namespace std::chrono;
    const year_month_day date = sys_days(1899y / December / 30) + days(*whole);
    readings.push_back(date_reading(static_cast<int>(unsigned{date.day()}), static_cast<int>(unsigned{date.month()})));
  }
  return readings;
}

}  // namespace

std::vector<std::string> spreadsheet_readings(std::string_view text) {
  std::vector<std::string> readings = number_readings(text);
  std::vector<int> numbers;
  const std::string lowered = lower(text);
  for (const std::string_view word : split_words(lowered, "-/., ")) {
    if (numbers.size() == 3 && (word == "0:00" || word.starts_with("00:00") || word == "0:00:00")) break;
    const std::optional<int> number = parse_count(word, 9999);
    const std::optional<int> part = number ? number : month_number(std::string(word));
    if (!part) return readings;
    numbers.push_back(*part);
  }
  if (numbers.size() == 2 && std::ranges::min(numbers) <= 12) readings.push_back(date_reading(numbers[0], numbers[1]));
  if (numbers.size() != 3) return readings;
  return numbers[0] > 31 ? date_readings(numbers[1], numbers[2], numbers[0])
                         : date_readings(numbers[0], numbers[1], numbers[2]);
}

bool is_date_reading(std::string_view reading) { return reading.starts_with("date"); }

bool survives_a_spreadsheet(std::string_view text) {
  if (const std::optional<int> number = parse_count(text, 999'999'999)) return std::to_string(*number) == text;
  const bool numeric = text.find_first_not_of("0123456789eE+-/.,:% ") == std::string_view::npos &&
                       text.find_first_of("0123456789") != std::string_view::npos;
  return !numeric && spreadsheet_readings(text).empty();
}

}  // namespace lightproof
