#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace lightproof {

using Json = nlohmann::ordered_json;

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

// On one line. Bytes that are not UTF-8, as a file's name may have, are replaced.
inline std::string json_text(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace lightproof
