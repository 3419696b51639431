#include "tests/support/shell.hpp"

#include <fmt/core.h>
#include <sys/wait.h>

#include <fstream>
#include <sstream>

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace lightproof::tests {

std::vector<nlohmann::json> Finished::records() const {
  std::vector<nlohmann::json> all;
  for (const Line& line : content_lines(out)) all.push_back(nlohmann::json::parse(line.text));
  return all;
}

Sandbox::Sandbox() {
  std::string pattern = std::filesystem::temp_directory_path() / "lightproof-XXXXXX";
  if (!mkdtemp(pattern.data())) throw std::runtime_error("cannot make a temporary folder");
  folder_ = std::filesystem::path(pattern) / "work";
  std::filesystem::create_directory(folder_);
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_.parent_path(), ignored);
}

void Sandbox::write(const std::string& name, const std::string& content) const {
  std::filesystem::create_directories((folder_ / name).parent_path());
  std::ofstream(folder_ / name, std::ios::binary) << content;
}

std::string Sandbox::read(const std::string& name) const {
  std::ostringstream content;
  content << std::ifstream(folder_ / name, std::ios::binary).rdbuf();
  return content.str();
}

std::vector<std::string> Sandbox::list(const std::string& name) const {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(folder_ / name))
    names.push_back(entry.path().filename());
  std::ranges::sort(names);
  return names;
}

Finished Sandbox::run(const std::string& command) const {
  write("../command", command);
  // A sanitizer's report must not pass for one of our exit codes.
  // NOLINTNEXTLINE(bugprone-command-processor): the tests are shell commands
  const int status = std::system(fmt::format("cd '{}' && PATH='{}':\"$PATH\" SOURCE='{}' ASAN_OPTIONS=exitcode=99 "
                                             "UBSAN_OPTIONS=exitcode=99 bash ../command </dev/null >../out 2>../err",
                                             folder_.string(), BUILD_DIR, SOURCE_DIR)
                                     .c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read("../out"), read("../err")};
}

Finished Sandbox::measure(const std::string& command) const {
  Finished finished = run("/usr/bin/time --quiet -f %M -o ../peak " + command);
  finished.peak_megabytes = std::stoi(read("../peak")) / 1024;
  return finished;
}

Finished Sandbox::check(const std::string& certificate) const {
  write("given.cert", certificate);
  return run("exec lightproof-check given.cert");
}

std::string refusal(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

}  // namespace lightproof::tests
