// How a command declares its options. It hides CLI11, which is slow to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/exit_code.hpp"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace lightproof::cli {

class Option {
 public:
  explicit Option(CLI::Option* option) : option_(option) {}

  Option required() const;
  Option needs(const std::string& other) const;
  Option excludes(const std::string& other) const;

 private:
  CLI::Option* option_;
};

// Each option is stored in a variable that must outlive the command line.
class Options {
 public:
  explicit Options(CLI::App& command) : command_(command) {}

  void flag(const std::string& name, bool& value, const std::string& help);
  Option text(const std::string& name, const std::string& kind, std::string& value, const std::string& help);
  Option choice(const std::string& name, const std::vector<std::string>& choices, std::string& value,
                const std::string& help);
  void list(const std::string& name, std::vector<std::string>& values, const std::string& help);  // one or more
  void repeated(const std::string& name, const std::string& kind, std::vector<std::string>& values,
                const std::string& help);
  void seconds(const std::string& name, std::optional<double>& value, const std::string& help);

  template <class Number>
  Option number(const std::string& name, std::uint64_t least, std::uint64_t most, Number& value,
                const std::string& help) {
    return whole_number(name, least, most, help, [&value](std::uint64_t given) { value = given; });
  }

 private:
  Option whole_number(const std::string& name, std::uint64_t least, std::uint64_t most, const std::string& help,
                      const std::function<void(std::uint64_t)>& store);

  CLI::App& command_;
};

class CommandLine {
 public:
  CommandLine();
  ~CommandLine();
  CommandLine(const CommandLine&) = delete;
  CommandLine& operator=(const CommandLine&) = delete;

  // A command is a struct of its arguments, with `declare(Options&)` and `ExitCode run(bool json)`.
  template <class Command>
  void add(const std::string& name, const std::string& description) {
    const auto command = std::make_shared<Command>();
    Options options(subcommand(name, description, [command](bool json) { return command->run(json); }));
    command->declare(options);
  }

  ExitCode carry_out(int argc, char** argv);

 private:
  using Action = std::function<ExitCode(bool json)>;
  CLI::App& subcommand(const std::string& name, const std::string& description, const Action& action);

  std::unique_ptr<CLI::App> app_;
  std::vector<std::string> names_;
  Action chosen_;
  bool json_ = false;
};

}  // namespace lightproof::cli
