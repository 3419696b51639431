#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace lightproof {

// A fault in what the user gave us, as opposed to a bug. The message is ready to print.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause) : std::runtime_error(cause) {}
  InputError(std::string_view source, std::string_view cause);
  InputError(std::string_view source, int line, std::string_view cause);
};

// "SOURCE: cannot ATTEMPT", with the cause that errno gives.
InputError system_failure(std::string_view source, std::string_view attempt);

// The user's text in quotes, shortened and safe to show on a terminal.
std::string quote(std::string_view text);

// "; did you mean 'x'?" if one of `known` is close to `typed`, and otherwise nothing.
std::string suggestion(std::string_view typed, const std::vector<std::string>& known);

}  // namespace lightproof
