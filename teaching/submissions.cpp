#include "teaching/submissions.hpp"

#include <algorithm>
#include <filesystem>

#include "base/files.hpp"
#include "base/input_error.hpp"
#include "base/text.hpp"
#include "model/formats/course_text.hpp"
#include "teaching/class_table.hpp"

namespace lightproof {
namespace {

namespace fs = std::filesystem;

Submissions read_course_files(const Paths& files) {
  std::vector<Submission> rows;
  for (const fs::path& path : files) {
    Submission& one = rows.emplace_back(Submission{path.string()});
    CourseFile file;
    try {
      parse_course_text(read_text_file(path, 1), path.filename().string(), file);
      one.program = file.program;
      one.typed = program_text(file.program);
    } catch (const InputError& error) {
      one.fault = error.what();
    }
    one.level = file.stage;
    one.others = {file.student, path.string()};
  }
  return {{"student", "file"}, files, [rows](const Submissions::Visit& visit) { std::ranges::for_each(rows, visit); }};
}

bool is_course_file(std::string_view text) {
  if (text.contains('"')) return false;
  while (!text.empty()) {
    if (lower(trim(take_line(text))) == "main:") return true;
  }
  return false;
}

void collect_files(const fs::path& folder, std::vector<fs::path>& files) {
  for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::recursive_directory_iterator(); ++entry) {
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file()) {
      files.push_back(entry->path());
    }
  }
  std::ranges::sort(files);
}

}  // namespace

Submissions load_submissions(const std::string& path, const LevelIndex& index) {
  if (!fs::is_directory(path)) {
    std::string text = read_text_file(path, 64, "save as CSV UTF-8");
    if (is_course_file(text)) return read_course_files({path});
    Submissions table = parse_submissions(std::move(text), path, index);
    table.files = {path};
    return table;
  }
  std::vector<fs::path> files;
  collect_files(path, files);
  if (files.empty()) throw InputError(path, "the folder holds no files");
  return read_course_files(files);
}

}  // namespace lightproof
