// The level files under levels/, compiled in.
#pragma once

#include <span>
#include <string_view>

namespace lightproof {

struct PackFile {
  std::string_view pack;
  std::string_view name;
  std::string_view text;
};

// In order of pack and name.
std::span<const PackFile> pack_files();

}  // namespace lightproof
