// Runs the built programs as a user would.
#pragma once

#include <filesystem>
#include <functional>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace lightproof::tests {

struct Finished {
  int code = 0;
  std::string out;
  std::string err;

  int peak_megabytes = 0;  // from Sandbox::measure

  std::vector<nlohmann::json> records() const;  // standard output as JSON lines
  nlohmann::json record() const { return records().at(0); }
};

// An empty folder that is removed afterwards. Commands run in it, with the build folder first on the path.
class Sandbox {
 public:
  Sandbox();
  ~Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  std::filesystem::path operator/(const std::string& name) const { return folder_ / name; }
  void write(const std::string& name, const std::string& content) const;
  std::string read(const std::string& name) const;
  std::vector<std::string> list(const std::string& name) const;
  Finished run(const std::string& command) const;
  Finished measure(const std::string& command) const;  // a simple command, with its peak memory
  Finished check(const std::string& certificate) const;

 private:
  std::filesystem::path folder_;
};

// The message of the InputError that `action` throws, or "accepted".
std::string refusal(const std::function<void()>& action);

// Throws unless `text` holds `from`.
std::string replaced(std::string text, const std::string& from, const std::string& to);

}  // namespace lightproof::tests
