// The levels and boards that the user wants proofs about. Each certificate must be about one, and each must have one.
#pragma once

#include <map>

#include "certificate.hpp"
#include "files.hpp"
#include "lights_out/board_reader.hpp"

namespace checker {

class Subjects {
 public:
  void add_levels(const fs::path& place) {
    const auto is_level = [](const std::string& name) { return name.ends_with(".LEVEL") && !name.starts_with('.'); };
    for (const fs::path& file : files_at(place, ".level files", is_level)) {
      std::string name;
      add(file, levels_, [&](Reader& reader) { return read_level(reader, name); });
    }
  }

  void add_boards(const fs::path& place, bool torus) {
    const auto is_board = [](const std::string& name) {
      return !name.starts_with('.') && !name.ends_with(".CERT") && !name.ends_with(".WORK") &&
             !name.ends_with(".PNG") && !name.ends_with('~');
    };
    for (const fs::path& file : files_at(place, "boards", is_board)) {
      add(file, boards_,
          [&](Reader& reader) { return lights_out::in_normal_form(lights_out::read_board_file(reader, torus)); });
    }
  }

  // The files that the claim is about; none if nothing was given.
  std::vector<fs::path> files_for(const AnyClaim& claim) const {
    if (results_.empty()) return {};
    if (const auto* const lightbot = std::get_if<Claim>(&claim)) {
      const auto found = levels_.find(lightbot->level);
      require(found != levels_.end(), "the certificate is about another level than any given");
      return found->second;
    }
    const auto found = boards_.find(lights_out::in_normal_form(std::get<lights_out::Claim>(claim).board));
    require(found != boards_.end(), "the certificate is about another board than any given, or differs in --torus");
    return found->second;
  }

  // It counts for the totals, which are printed only if every certificate holds.
  void note_claim(const AnyClaim& claim, const std::vector<fs::path>& files) {
    for (const fs::path& file : files) {
      Result& result = results_[file];
      result.claimed = true;
      const auto* const level = std::get_if<Claim>(&claim);
      const auto* const board = std::get_if<lights_out::Claim>(&claim);
      if (level && level->kind == Claim::Kind::optimal) result.optimum = level->count;
      if (board && board->kind == lights_out::Claim::Kind::fewest) result.optimum = board->clicks;
    }
  }

  std::vector<fs::path> unclaimed() const {
    std::vector<fs::path> files;
    for (const auto& [file, result] : results_) {
      if (!result.claimed) files.push_back(file);
    }
    return files;
  }

  std::vector<std::string> totals() const {
    std::vector<std::string> lines;
    if (!levels_.empty()) lines.push_back(total_of(levels_, "blocks", "level"));
    if (!boards_.empty()) lines.push_back(total_of(boards_, "clicks", "board"));
    return lines;
  }

 private:
  template <class Puzzle>
  using Files = std::map<Puzzle, std::vector<fs::path>>;

  struct Result {
    bool claimed = false;
    std::optional<long> optimum;
  };

  template <class Puzzle, class Read>
  void add(const fs::path& file, Files<Puzzle>& files, const Read& read) {
    const std::string text = read_file(file);
    if (!given_.insert(fs::weakly_canonical(file)).second) return;
    Reader reader(text);
    try {
      files[read(reader)].push_back(file);
    } catch (const Rejection& error) {
      throw BadUsage(file.string() + ":" + std::to_string(reader.place) + ": " + error.what());
    }
    results_[file] = {};
  }

  template <class Puzzle>
  std::string total_of(const Files<Puzzle>& given, const std::string& unit, const std::string& noun) const {
    long total = 0;
    int optimal = 0;
    int others = 0;
    for (const auto& [puzzle, files] : given) {
      for (const fs::path& file : files) {
        const std::optional<long> optimum = results_.at(file).optimum;
        total += optimum.value_or(0);
        ++(optimum ? optimal : others);
      }
    }
    return "total: " + std::to_string(total) + " " + unit + " in the optima of " + std::to_string(optimal) + " " +
           noun + (optimal == 1 ? "" : "s") +
           (others == 0 ? "" : ", leaving out " + std::to_string(others) + " with no proved optimum");
  }

  Files<Level> levels_;
  Files<lights_out::Board> boards_;
  std::set<fs::path> given_;
  std::map<fs::path, Result> results_;
};

}  // namespace checker
