// Reading. All writing is in outputs.hpp.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace lightproof {

using Paths = std::vector<std::filesystem::path>;

// Throws InputError if the file is unreadable or above the limit.
std::string read_bytes(const std::filesystem::path& path, size_t most_megabytes = 64);

// The same, and then decode_text.
std::string read_text_file(const std::filesystem::path& path, size_t most_megabytes = 64,
                           std::string_view remedy = kSaveAsText);

// The files in a folder that end in `extension`, in any case, in order of name. Hidden files are left out.
Paths files_in(const std::filesystem::path& folder, std::string_view extension);

// A user's text as one harmless file name.
std::string safe_file_name(std::string_view name);

// A file name for each, made safe and told apart where names repeat.
std::vector<std::string> distinct_file_names(const std::vector<std::string>& names, std::string_view ending);

}  // namespace lightproof
