#include "cli/command_line.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <charconv>

#include "base/input_error.hpp"

namespace lightproof::cli {
namespace {

constexpr const char* kJsonHelp = "Print one JSON object a line, and nothing else";

}  // namespace

Option Option::required() const { return Option(option_->required()); }
Option Option::needs(const std::string& other) const { return Option(option_->needs(other)); }
Option Option::excludes(const std::string& other) const { return Option(option_->excludes(other)); }

void Options::flag(const std::string& name, bool& value, const std::string& help) {
  command_.add_flag(name, value, help);
}

Option Options::text(const std::string& name, const std::string& kind, std::string& value, const std::string& help) {
  return Option(command_.add_option(name, value, help)->type_name(kind));
}

Option Options::choice(const std::string& name, const std::vector<std::string>& choices, std::string& value,
                       const std::string& help) {
  return Option(command_.add_option(name, value, help)->check(CLI::IsMember(choices)));
}

// As an open-ended list, CLI11 would take [old] for a list that holds "old". So this one has a length, never reached.
void Options::list(const std::string& name, std::vector<std::string>& values, const std::string& help) {
  constexpr int kEndless = CLI::detail::expected_max_vector_size;
  const auto store = [&values](const CLI::results_t& given) {
    values = given;
    return true;
  };
  command_.add_option(name, store, help)->type_name("TEXT")->expected(kEndless, kEndless)->take_all()->required();
}

void Options::repeated(const std::string& name, const std::string& kind, std::vector<std::string>& values,
                       const std::string& help) {
  const auto store = [&values](const std::string& value) { values.push_back(value); };
  command_.add_option_function<std::string>(name, store, help)->type_name(kind)->trigger_on_parse();
}

void Options::seconds(const std::string& name, std::optional<double>& value, const std::string& help) {
  const auto positive = [](const std::string& text) {
    return std::strtod(text.c_str(), nullptr) >= 0 ? "" : "expected seconds";
  };
  command_.add_option(name, value, help)->check(positive)->type_name("SECONDS");
}

// CLI11 would read 010 as eight.
Option Options::whole_number(const std::string& name, std::uint64_t least, std::uint64_t most, const std::string& help,
                             const std::function<void(std::uint64_t)>& store) {
  const auto read = [=](const std::string& text) {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc() && *end == '\0' && value >= least && value <= most) return store(value);
    throw CLI::ValidationError(name,
                               fmt::format("expected a whole number from {} to {}, not {}", least, most, quote(text)));
  };
  return Option(command_.add_option_function<std::string>(name, read, help)->type_name("N"));
}

CommandLine::CommandLine()
    : app_(std::make_unique<CLI::App>("Proves how short a Lightbot program can be.", "lightproof")) {
  app_->set_version_flag("--version", "lightproof " LIGHTPROOF_VERSION);
  app_->add_flag("--json", json_, kJsonHelp);
  app_->require_subcommand(0, 1);
}

CommandLine::~CommandLine() = default;

CLI::App& CommandLine::subcommand(const std::string& name, const std::string& description, const Action& action) {
  names_.push_back(name);
  CLI::App& added = *app_->add_subcommand(name, description)->callback([this, action] { chosen_ = action; });
  added.add_flag("--json", json_, kJsonHelp);
  return added;
}

ExitCode CommandLine::carry_out(int argc, char** argv) {
  if (argc > 1 && argv[1][0] != '-' && std::ranges::count(names_, argv[1]) == 0) {
    throw InputError(fmt::format("unknown command {}{} (see --help)", quote(argv[1]), suggestion(argv[1], names_)));
  }
  try {
    app_->parse(argc, argv);
  } catch (const CLI::Success& request) {
    app_->exit(request);
    return kYes;
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{} (see --help)", error.what()));
  }
  if (chosen_) return chosen_(json_);
  fmt::print(stderr, "{}", app_->help());
  return kBadInput;
}

}  // namespace lightproof::cli
