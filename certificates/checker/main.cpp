// lightproof-check: replays certificates, with nothing but the standard library.
#include <filesystem>
#include <fstream>
#include <iostream>

#include "certificate.hpp"

namespace checker {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kUsage = R"(Usage: lightproof-check FILE|DIR... [options]
Replays certificates, and ends with "s VERIFIED" only if all of them hold.

  --level FILE     the certificates must be about this .level file
  --threads N      default: all cores
  --shard K/M      do one share of the work, and leave a receipt in the folder of --receipts
  --receipts DIR   without --shard: finish from your own receipts for all shares

Exit codes: 0 verified, 1 rejected, 2 bad usage or unreadable file, 3 one share done.
)";

struct Request {
  std::vector<fs::path> files;
  fs::path receipts;
  bool sharded = false;
  Settings settings;
};

// Names come from strangers, and must not be able to forge a line of the verdict.
void say(std::ostream& out, std::string line) {
  std::ranges::replace_if(
      line, [](unsigned char c) { return std::iscntrl(c); }, '?');
  out << line << std::endl;
}

std::string read_file(const fs::path& path) {
  std::ifstream in(path, std::ios::binary);
  require(in && !fs::is_directory(path), path.string() + ": cannot read this file");
  std::string text;
  for (std::array<char, 1 << 14> buffer{}; in.read(buffer.data(), buffer.size()).gcount() > 0;) {
    text.append(buffer.data(), in.gcount());
    require(text.size() <= 256 << 20, path.string() + ": larger than the limit of 256 MB");
  }
  return text;
}

Level read_level_file(const std::string& path) {
  const std::string text = read_file(path);
  Reader reader(text);
  try {
    std::string name;
    return read_level(reader, name);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(path + ":" + std::to_string(reader.place) + ": " + error.what());
  }
}

void read_option(const std::string& option, const std::string& value, Request& request) {
  Settings& settings = request.settings;
  if (option == "--level") {
    settings.level = read_level_file(value);
  } else if (option == "--threads") {
    settings.threads = number(value, 1, 1024);
  } else if (option == "--receipts") {
    request.receipts = value;
  } else {
    const Words parts = split(value, "/");
    require(option == "--shard" && parts.size() == 2, "bad option " + option + " " + value + "; try --help");
    settings.shards = number(parts[1], 1, kNoLimit);
    settings.shard = number(parts[0], 1, settings.shards) - 1;
    request.sharded = true;
  }
}

Request read_request(const std::vector<std::string>& arguments) {
  Request request;
  request.settings.threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
  for (size_t i = 0; i < arguments.size(); ++i) {
    const std::string& argument = arguments[i];
    if (const size_t equals = argument.find('='); argument.starts_with("--") && equals != std::string::npos) {
      read_option(argument.substr(0, equals), argument.substr(equals + 1), request);
    } else if (argument.starts_with("--")) {
      require(++i < arguments.size(), argument + " needs a value; try --help");
      read_option(argument, arguments[i], request);
    } else if (fs::is_directory(argument)) {
      std::set<fs::path> found;
      for (const fs::path& file : fs::directory_iterator(argument)) {
        if (upper(file.extension().string()) == ".CERT" && !file.filename().string().starts_with("._"))
          found.insert(file);
      }
      require(!found.empty(), argument + ": the folder holds no .cert files");
      request.files.insert(request.files.end(), found.begin(), found.end());
    } else {
      request.files.emplace_back(argument);
    }
  }
  require(!request.files.empty(), "no certificate was given; try --help");
  require(!request.sharded || !request.receipts.empty(), "--shard needs --receipts DIR");
  return request;
}

// A receipt repeats the whole certificate, so it cannot count for another one, nor when it is cut short.
std::string receipt(int shard, int shards, const std::string& certificate) {
  return "checked " + std::to_string(shard + 1) + " of " + std::to_string(shards) + "\n" + certificate;
}

void leave_receipt(const Request& request, const fs::path& file, const std::string& certificate) {
  const Settings& settings = request.settings;
  const std::string share = std::to_string(settings.shard + 1) + "-of-" + std::to_string(settings.shards);
  const fs::path path = request.receipts / (file.filename().string() + "." + share + ".receipt");
  fs::create_directories(request.receipts);
  std::ofstream out(path, std::ios::binary);
  require(bool(out << receipt(settings.shard, settings.shards, certificate) << std::flush),
          "cannot write " + path.string());
}

bool receipts_are_complete(const fs::path& folder, const std::string& certificate) {
  std::map<int, std::set<int>> done;
  for (const fs::path& file : fs::directory_iterator(folder)) {
    const std::string text = file.extension() == ".receipt" ? read_file(file) : "";
    const Words head = split(Reader(text).next());
    if (head.size() != 4 || !text.ends_with(certificate)) continue;
    const int shards = number(head[3], 1, kNoLimit);
    const int shard = number(head[1], 1, shards) - 1;
    if (text == receipt(shard, shards, certificate)) done[shards].insert(shard);
  }
  return std::ranges::any_of(done, [](const auto& set) { return std::ssize(set.second) == set.first; });
}

int check_all(Request request) {
  bool all_hold = true;
  for (const fs::path& file : request.files) {
    const std::string text = read_file(file);
    Reader reader(text);
    std::string proved;
    try {
      request.settings.joined = !request.sharded && !request.receipts.empty();
      require(!request.settings.joined || receipts_are_complete(request.receipts, text), "some share has no receipt");
      proved = certificate_holds(reader, request.settings);
    } catch (const std::exception& error) {
      say(std::cerr, file.string() + ":" + std::to_string(reader.place) + ": rejected: " + error.what());
      all_hold = false;
      continue;
    }
    if (request.sharded) leave_receipt(request, file, text);
    say(std::cout, "c " + file.string() + ": " + (request.sharded ? "this share holds" : proved));
  }
  say(std::cout, !all_hold ? "s REJECTED" : request.sharded ? "s PARTIAL" : "s VERIFIED");
  return !all_hold ? 1 : request.sharded ? 3 : 0;
}

}  // namespace
}  // namespace checker

int main(int argc, char** argv) {
  try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() != 1 || (arguments[0] != "--help" && arguments[0] != "-h")) {
      return checker::check_all(checker::read_request(arguments));
    }
    std::cout << checker::kUsage;
  } catch (const std::exception& error) {
    checker::say(std::cerr, std::string("lightproof-check: ") + error.what());
  }
  return 2;  // Also after --help: only a verified certificate gives 0.
}
