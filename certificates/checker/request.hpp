// The command line.
#pragma once

#include <thread>

#include "subjects.hpp"

namespace checker {

constexpr std::string_view kUsage = R"(Usage: lightproof-check FILE|DIR... [options]
Replays certificates, and ends with "s VERIFIED" only if all of them hold.

  --level FILE|DIR   each certificate must be about one of these .level files, and each file must have one
  --board FILE|DIR   the same for Lights Out boards
  --torus            those boards wrap at their edges
  --threads N        default: all cores
  --shard K/M        do one shard of the work, and leave a receipt in the folder of --receipts
  --receipts DIR     without --shard: finish from your own receipts for all shards
  --version          print the version

Exit codes: 0 verified, 1 rejected, 2 bad usage or unreadable file, 3 could not check, or one shard done.
)";

struct Request {
  std::vector<fs::path> files;
  Subjects subjects;
  fs::path receipts;
  bool sharded = false;
  Settings settings;
};

inline void read_option(const std::string& option, const std::string& value, bool torus, Request& request) {
  Settings& settings = request.settings;
  if (option == "--level") {
    request.subjects.add_levels(value);
  } else if (option == "--board") {
    request.subjects.add_boards(value, torus);
  } else if (option == "--threads") {
    settings.threads = number(value, 1, 1024);
  } else if (option == "--receipts") {
    request.receipts = value;
  } else {
    const Words parts = split(value, "/");
    require(option == "--shard" && parts.size() == 2, "bad option " + option + " " + value + "; try --help");
    settings.shards = number(parts[1], 1, kLargestNumber);
    settings.shard = number(parts[0], 1, settings.shards) - 1;
    request.sharded = true;
  }
}

inline Request read_request(std::vector<std::string> arguments) try {
  Request request;
  request.settings.threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
  const bool torus = std::erase(arguments, "--torus") > 0;
  const auto is_certificate = [](const std::string& name) {
    return name.ends_with(".CERT") && !name.starts_with("._");
  };
  for (size_t i = 0; i < arguments.size(); ++i) {
    const std::string& argument = arguments[i];
    if (const size_t equals = argument.find('='); argument.starts_with("--") && equals != std::string::npos) {
      read_option(argument.substr(0, equals), argument.substr(equals + 1), torus, request);
    } else if (argument.starts_with("--")) {
      require(++i < arguments.size(), argument + " needs a value; try --help");
      read_option(argument, arguments[i], torus, request);
    } else {
      std::ranges::copy(files_at(argument, ".cert files", is_certificate), std::back_inserter(request.files));
    }
  }
  require(!request.files.empty(), "no certificate was given; try --help");
  require(!request.sharded || !request.receipts.empty(), "--shard needs --receipts DIR");
  request.settings.joined = !request.sharded && !request.receipts.empty();
  return request;
} catch (const Rejection& error) {
  throw BadUsage(error.what());
}

}  // namespace checker
