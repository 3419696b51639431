#include "model/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <vector>

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace lightproof {
namespace {

class ProgramReader {
 public:
  explicit ProgramReader(std::string_view text) : text_(text) {}

  Program read() && {
    for (; at_ < text_.size(); ++at_) {
      const bool blank =
          std::isspace(static_cast<unsigned char>(text_[at_])) != 0 || text_[at_] == ',' || text_[at_] == ';';
      if (!blank && !read_count() && !read_word()) read_letter(text_[at_]);
    }
    if (depth_ > 0) refuse("a repeat has no ')'");
    if (has_calls_ && has_repeats_) refuse("it has both procedures and repeats, which no level offers together");
    return program_;
  }

 private:
  // Digits are a count if a bracket follows them, and otherwise calls.
  bool read_count() {
    if (at_ >= digits_end_) digits_end_ = text_.find_first_not_of("0123456789 \t\r\n", at_);
    if (digits_end_ == std::string_view::npos || text_[digits_end_] != '(') return false;
    const std::string digits =
        fmt::to_string(fmt::join(split_words(text_.substr(at_, digits_end_ - at_), " \t\r\n"), ""));
    const int count = parse_count(digits, kLargestCount).value_or(0);
    if (count < 2) refuse(fmt::format("the repeat at character {} needs a count from 2 to {}", at_ + 1, kLargestCount));
    if (++depth_ > kDeepestNesting) refuse(fmt::format("repeats nest deeper than the limit of {}", kDeepestNesting));
    has_repeats_ = true;
    add(repeat_of(count));
    at_ = digits_end_;
    return true;
  }

  // A run of letters is a block's name, or else one block for each letter.
  bool read_word() {
    static const std::vector<std::string> names = {"forward", "left", "right", "jump", "light", "proc", "repeat"};
    const auto is_letter = [](unsigned char c) { return std::isalpha(c) != 0; };
    if (at_ < letters_end_ || !is_letter(text_[at_])) return false;
    letters_end_ = std::find_if_not(text_.begin() + at_, text_.end(), is_letter) - text_.begin();
    const std::string word = lower(text_.substr(at_, letters_end_ - at_));
    const auto name = std::ranges::find(names, word) - names.begin();
    if (word == "if") {
      const std::vector<std::string_view> rest = split_words(text_.substr(letters_end_), " \t\r\n,");
      refuse(
          fmt::format("conditions such as {} are not modelled", quote(rest.empty() ? "if" : "if " + lower(rest[0]))));
    }
    if (name == std::ssize(names)) {
      if (word.find_first_not_of("flrjxwsp") == std::string::npos || suggestion(word, names).empty()) return false;
      refuse(fmt::format("unknown command {}{}", quote(word), suggestion(word, names)));
    }
    at_ = letters_end_ - 1;
    if (name <= number_of(Block::press)) add(static_cast<Block>(name));
    if (word == "proc") read_call();
    return true;
  }

  // After the P of P1.
  void read_call() {
    const size_t digit = std::min(text_.find_first_not_of(' ', at_ + 1), text_.size());
    const int procedure = parse_count(text_.substr(digit, 1), kProcedures).value_or(0);
    if (procedure == 0) refuse(fmt::format("expected P1, P2, P3 or P4 at character {}", at_ + 1));
    add(call_of(procedure));
    at_ = digit;
  }

  void read_letter(char letter) {
    if (letter == '/' || letter == '|') {
      if (depth_ > 0) refuse("a repeat has no ')'");
      ++routine_;
    } else if (letter == 'P' || letter == 'p') {
      read_call();
    } else if (letter == ')') {
      if (--depth_ < 0) refuse(fmt::format("the ')' at character {} closes no repeat", at_ + 1));
      add(Block::end_of_repeat);
    } else if (const std::optional<Block> block = block_for(letter)) {
      add(*block);
    } else {
      refuse(fmt::format("unknown block at character {}; the blocks are F L R J X, 1 to 4, and repeats such as 5(FX)",
                         at_ + 1));
    }
  }

  void add(Block block) {
    if (routine_ >= kRoutines) refuse("more than four procedures");
    has_calls_ = has_calls_ || is_call(block) || routine_ > 0;
    program_.routines[routine_] += block;
  }

  [[noreturn]] static void refuse(const std::string& cause) { throw InputError(cause); }

  std::string_view text_;
  size_t at_ = 0;
  size_t digits_end_ = 0;
  size_t letters_end_ = 0;
  Program program_;
  int routine_ = 0;
  int depth_ = 0;
  bool has_calls_ = false;
  bool has_repeats_ = false;
};

}  // namespace

int Program::blocks() const {
  size_t count = 0;
  for (const Blocks& routine : routines) count += routine.size();
  return static_cast<int>(count - std::ranges::count(routines[0], Block::end_of_repeat));
}

int Program::procedures() const {
  return static_cast<int>(std::count_if(routines.begin() + 1, routines.end(), [](auto& r) { return !r.empty(); }));
}

std::string routine_name(int routine) { return routine == 0 ? "MAIN" : fmt::format("P{}", routine); }

Program read_program(std::string_view text) { return ProgramReader(text).read(); }

Program parse_program(std::string_view text) try { return read_program(text); } catch (const InputError& error) {
  throw InputError(fmt::format("program {}: {}", quote(text), error.what()));
}

std::string program_text(const Program& program) {
  std::string text;
  for (const Blocks& routine : program.routines) text += letters_of(routine) + "/";
  text.erase(text.find_last_not_of('/') + 1);
  return text;
}

Program renamed(const Program& program, const Renaming& names) {
  Program result;
  for (int routine = 0; routine < kRoutines; ++routine) {
    for (const Block block : program.routines[routine]) {
      result.routines[names[routine]] += is_call(block) ? call_of(names[callee(block)]) : block;
    }
  }
  return result;
}

Program named_in_order_of_calls(const Program& program) {
  Renaming names{};
  std::vector<int> order = {0};
  for (size_t done = 0; done < order.size(); ++done) {
    for (const Block block : program.routines[order[done]]) {
      if (!is_call(block) || names[callee(block)] != 0) continue;
      names[callee(block)] = static_cast<int>(order.size());
      order.push_back(callee(block));
    }
  }
  return renamed(program, names);
}

}  // namespace lightproof
