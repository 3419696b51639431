#include "proofs/lights_out/saved_work.hpp"

#include "base/input_error.hpp"
#include "base/json.hpp"
#include "certificates/lights_out_certificate.hpp"

namespace lightproof::lights_out {
namespace {

constexpr size_t kMostMegabytes = 4096;
constexpr std::string_view kHeading = "lightproof lights-out work 1\n";

std::string checksum_line(std::string_view text) { return checksum(text) + "\n"; }

std::string board_line(const LightsBoard& board) { return checksum_line(certificate_text(board, {})); }

}  // namespace

Progress read_work(const Output& file, const LightsBoard& board) {
  if (!std::filesystem::exists(file.path())) return {};
  const std::string bytes = read_bytes(file.path(), kMostMegabytes);
  std::string_view rest = bytes;
  const auto expect = [&](std::string_view line, const std::string& otherwise) {
    if (!rest.starts_with(line)) throw InputError(file.path().string() + ": " + otherwise);
    rest.remove_prefix(line.size());
  };
  expect(kHeading, "this is not saved work; move it or use another name");
  expect(board_line(board), "this work was saved for another board; delete it or use another name");
  expect(checksum_line(rest.substr(rest.find('\n') + 1)), "this saved work is damaged; delete it");
  const Json saved = Json::from_cbor(rest);
  Progress progress = {.rounds_done = saved["rounds"], .best = Bits(board.cells())};
  saved["best"].get_to(progress.best.words);
  if (!saved["bar"].is_null()) progress.bar = saved["bar"];
  if (!saved["cleared"].is_null()) progress.cleared = saved["cleared"];
  for (const auto& [name, scan] : saved["scans"].items()) {
    Tail tail = {{}, scan["from"]};
    for (size_t i = 0; i < scan["scores"].size(); ++i) tail.best.push_back({scan["scores"][i], scan["choices"][i]});
    progress.scans[name] = {scan["blocks"], std::move(tail)};
  }
  return progress;
}

void write_work(const Output& file, const LightsBoard& board, const Progress& progress) {
  Json saved = {{"bar", or_null(progress.bar)},
                {"cleared", or_null(progress.cleared)},
                {"rounds", progress.rounds_done},
                {"best", progress.best.words},
                {"scans", Json::object()}};
  for (const auto& [name, scan] : progress.scans) {
    Json scores = Json::array();
    Json choices = Json::array();
    for (const auto& [score, choice] : scan.tail.best) {
      scores.push_back(score);
      choices.push_back(choice);
    }
    saved["scans"][name] = {{"blocks", scan.blocks_done},
                            {"from", scan.tail.complete_from},
                            {"scores", std::move(scores)},
                            {"choices", std::move(choices)}};
  }
  std::string content;
  Json::to_cbor(saved, content);
  file.write(std::string(kHeading) + board_line(board) + checksum_line(content) + content, OldFile::replace);
}

}  // namespace lightproof::lights_out
