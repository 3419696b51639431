#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace lightproof {

// A UTF-8 file without its byte-order mark. Throws InputError if it is unreadable, binary or above the limit.
std::string read_text_file(const std::filesystem::path& path, size_t most_megabytes = 64);

// Replaces the file in one step, so that no interruption or full disk leaves half of it. Throws InputError.
void write_file(const std::filesystem::path& path, std::string_view content);

// Throws InputError now, before long work, if write_file is bound to fail.
void require_writable(const std::filesystem::path& path);

// The files in a folder that end in `extension`, in any case, in order of name. Hidden files are left out.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, std::string_view extension);

// A user's text as one harmless file name.
std::string safe_file_name(std::string_view name);

}  // namespace lightproof
