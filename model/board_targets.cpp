#include "model/board_targets.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "model/formats/board_text.hpp"

namespace lightproof {
namespace {

namespace fs = std::filesystem;

// WxH is a size even where a file has that name.
bool names_a_file(const std::string& argument) {
  const std::vector<std::string_view> sides = split_words(argument, "xX ");
  const bool is_size = sides.size() == 2 && argument.find_first_not_of("0123456789xX ") == std::string::npos &&
                       argument.find_first_of("xX") != std::string::npos;
  std::error_code missing;
  return !is_size && fs::exists(argument, missing);
}

LightsBoard board_for(const std::string& argument) {
  const std::string_view typed = trim(argument);
  if (!names_a_file(argument)) {
    if (typed.find_first_not_of("0123456789xX -") == std::string_view::npos) {
      const auto [width, height] = parse_size(typed, kLargestBoardSide, "board");
      return {width, height};
    }
    if (is_flip_id(typed)) return parse_flip_id(typed);
    if (is_flip_id(std::string(typed.substr(0, typed.find('#'))) + ":")) {
      throw InputError(argument, "this is Flip's random seed; copy the game ID from Game > Specific instead");
    }
  }
  const std::string text = read_text_file(argument, 64, "save it as UTF-8, or from a spreadsheet save as CSV UTF-8");
  return parse_lights_board(text, argument);
}

// Not what the command itself writes, so that boards and their results can be kept together.
Paths boards_in(const fs::path& folder) {
  Paths files = files_in(folder, "");
  std::erase_if(files, [](const fs::path& file) {
    const std::string name = lower(file.filename().string());
    return name.ends_with(".cert") || name.ends_with(".work") || name.ends_with(".png") || name.ends_with('~');
  });
  if (files.empty()) throw InputError(folder.string(), "the folder holds no boards");
  return files;
}

}  // namespace

LightsBoard load_lights_board(const std::string& argument, bool torus) {
  LightsBoard board = board_for(argument);
  board.torus = torus;
  const std::string source = names_a_file(argument) ? argument : "board";
  if (torus && !board.matrix.empty()) {
    throw InputError(source, "--torus does not apply to a Flip ID with a click matrix of its own");
  }
  if (torus && std::max(board.width, board.height) > kLargestTorusSide) {
    throw InputError(source, fmt::format("a side of the torus is longer than the limit of {}", kLargestTorusSide));
  }
  return board;
}

BoardTargets read_boards(const std::vector<std::string>& arguments, bool torus) {
  BoardTargets all = {.many = arguments.size() > 1};
  const auto read_board = [&](const std::string& argument) {
    const bool is_file = names_a_file(argument);
    if (is_file) all.sources.files.emplace_back(argument);
    LightsBoard board = load_lights_board(argument, torus);
    const std::string size = fmt::format("{}x{}", board.width, board.height);
    all.boards.push_back({is_file ? printable(fs::path(argument).stem().string()) : size, std::move(board)});
  };
  for (const std::string& argument : arguments) {
    all.sources.attempt([&] {
      if (!names_a_file(argument) || !fs::is_directory(argument)) return read_board(argument);
      all.many = true;
      for (const fs::path& file : boards_in(argument)) all.sources.attempt([&] { read_board(file); });
    });
  }
  return all;
}

}  // namespace lightproof
