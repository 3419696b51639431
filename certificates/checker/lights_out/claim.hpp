// The head of a Lights Out certificate: what it says, apart from whether that is true.
#pragma once

#include "board.hpp"

namespace checker::lights_out {

struct Claim {
  enum class Kind { solvable, between, fewest, unsolvable };
  Kind kind = Kind::unsolvable;
  long clicks = 0;
  long at_least = 0;  // no solution has fewer clicks
  Board board;
};

inline Board read_board(Reader& reader) {
  const Words shape = reader.match("board: _ _ _");
  Board board = {static_cast<size_t>(number(shape[0], 1, 200'000)), static_cast<size_t>(number(shape[1], 1, 200'000)),
                 shape[2] == "torus"};
  require(board.torus || shape[2] == "plane" || shape[2] == "matrix", "a board is a plane, a torus or a matrix");
  while (shape[2] == "matrix" && board.matrix.size() < board.cells()) {
    board.matrix.push_back(read_bits(reader.match("_")[0], board.cells()));
  }
  const std::string_view lights = reader.match("lights: _")[0];
  require(lights == "all" || lights == "rows", "the lights are 'all' or 'rows'");
  if (lights == "all") board.lights.push_back(read_bits(std::string(board.width, '1'), board.width));
  while (lights == "rows" && board.lights.size() < board.height) {
    board.lights.push_back(read_bits(reader.match("_")[0], board.width));
  }
  return board;
}

// Reads from the second line up to "evidence:".
inline Claim read_claim(Reader& reader) {
  using enum Claim::Kind;
  const Words words = reader.words();
  const bool bounds = words.size() == 4 && words[1] == "between";
  const bool counts = words.size() == 3 && (words[1] == "fewest" || words[1] == "solvable");
  require(words[0] == "claim:" && (bounds || counts || (words.size() == 2 && words[1] == "unsolvable")),
          "the claim must be 'solvable N', 'between L N', 'fewest N' or 'unsolvable'");
  Claim claim;
  if (bounds || counts) {
    claim.kind = bounds ? between : words[1] == "fewest" ? fewest : solvable;
    claim.clicks = number(words.back(), 0L, 40'000'000'000L);
    claim.at_least = claim.kind == solvable ? 0 : number(words[2], 0L, claim.clicks);
  }
  claim.board = read_board(reader);
  reader.match("evidence:");
  return claim;
}

// Rows parted by slashes, or nothing if that would be too long to read.
inline std::string rows_text(const std::vector<Bits>& rows, size_t width, size_t height) {
  constexpr size_t kMostShown = 400;
  std::string text;
  for (size_t cell = 0; cell < width * height && width * height <= kMostShown; ++cell) {
    text += cell == 0 ? " (" : cell % width == 0 ? "/" : "";
    text += get(rows[cell / width % rows.size()], cell % width) ? '1' : '0';
  }
  return text.empty() ? text : text + ")";
}

inline std::string claim_text(const Claim& claim) {
  using enum Claim::Kind;
  const Board& board = claim.board;
  long lit = 0;
  for (const Bits& row : board.lights)
    lit += distance(row, zeros(board.width)) * static_cast<long>(board.height / board.lights.size());
  const std::string kind = board.torus ? " torus"
                           : board.matrix.empty()
                               ? " board"
                               : " board with its own clicks" + rows_text(board.matrix, board.cells(), board.cells());
  const std::string lights =
      lit == static_cast<long>(board.cells()) ? "" : rows_text(board.lights, board.width, board.height);
  const std::string solved = "solved in " + std::to_string(claim.clicks) + " clicks" +
                             (claim.kind == fewest ? ", and no fewer" : "") +
                             (claim.kind == between ? ", and in no fewer than " + std::to_string(claim.at_least) : "");
  return "Lights Out on a " + std::to_string(board.width) + "x" + std::to_string(board.height) + kind + " with " +
         std::to_string(lit) + " lights on" + lights + ": " + (claim.kind == unsolvable ? "unsolvable" : solved);
}

}  // namespace checker::lights_out
