#pragma once

#include <nlohmann/json.hpp>
#include <optional>

#include "model/level.hpp"

namespace lightproof::cli {

using Json = nlohmann::ordered_json;

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

// On one line, with bytes that are not UTF-8 replaced.
std::string json_text(const Json& value);
void print_json(const Json& object);

// The rules that a result holds under.
Json rules_json(const Level& level);

}  // namespace lightproof::cli
