#include "model/formats/settings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace lightproof {
namespace {

int read_number(std::string_view word, std::string_view what, int least = 0, int most = kLargestNumber) {
  if (const auto number = parse_count(word, most); number >= least) return *number;
  throw InputError(fmt::format("{} must be a whole number from {} to {}, not {}", what, least, most, quote(word)));
}

std::vector<std::string_view> read_three(std::string_view value, std::string_view expected) {
  auto words = split_words(value, " \t,");
  if (words.size() != 3) throw InputError(fmt::format("expected {}, not {}", expected, quote(value)));
  return words;
}

// Whether it is the second.
bool read_choice(std::string_view value, std::string_view subject, std::string_view first, std::string_view second) {
  if (lower(value) == first || lower(value) == second) return lower(value) == second;
  throw InputError(fmt::format("{} {} or {}, not {}", subject, first, second, quote(value)));
}

std::vector<int> read_slots(std::string_view value) {
  std::vector<int> slots;
  for (const std::string_view word : split_words(value, " \t,")) slots.push_back(read_number(word, "a slot count"));
  if (slots.empty() || slots.size() > kRoutines) {
    throw InputError("expected a slot count for MAIN, and one for each procedure up to P4, not " + quote(value));
  }
  if (slots[0] == 0) throw InputError("MAIN needs at least one slot");
  return slots;
}

BlockSet read_commands(std::string_view value) {
  Blocks listed;
  for (const std::string_view word : split_words(value, " \t,")) {
    for (const char letter : word) {
      const std::optional<Block> block = block_for(letter);
      if (!block) throw InputError(fmt::format("unknown command {}; the commands are F L R J X 1 2 3 4", quote(word)));
      listed += *block;
    }
  }
  if (listed.empty()) throw InputError("no commands are listed; leave the line out to offer all");
  return BlockSet(listed);
}

Medals read_medals(std::string_view value) {
  const auto words = read_three(value, "the most blocks for gold, silver and bronze");
  return {read_number(words[0], "gold"), read_number(words[1], "silver"), read_number(words[2], "bronze")};
}

Pose read_start(std::string_view value) {
  const auto words = read_three(value, "a column, a row and a facing, as in '0 4 E'");
  const size_t facing = words[2].size() == 1 ? kFacings.find(upper(words[2])) : std::string_view::npos;
  if (facing == std::string_view::npos) throw InputError("the facing must be N, E, S or W, not " + quote(words[2]));
  return {read_number(words[0], "the start column"), read_number(words[1], "the start row"), static_cast<int>(facing)};
}

using Value = std::optional<std::string_view>;  // nothing removes the line

struct Key {
  std::string_view name;
  void (*set)(Value value, Level& level);
  std::string (*text)(const Level& level);  // empty where the line can be left out
};

constexpr std::array<Key, 11> kOptionalKeys = {{
    {"slots", [](Value value, Level& level) { level.rules.slots = value ? read_slots(*value) : std::vector<int>(); },
     [](const Level& level) { return fmt::to_string(fmt::join(level.rules.slots, " ")); }},
    {"procedures",
     [](Value value, Level& level) {
       level.rules.most_procedures.reset();
       if (value) level.rules.most_procedures = read_number(*value, "procedures", 0, kProcedures);
     },
     [](const Level& level) {
       return level.rules.most_procedures ? std::to_string(*level.rules.most_procedures) : "";
     }},
    {"recursion",
     [](Value value, Level& level) {
       level.rules.recursion = !value || !read_choice(*value, "recursion is", "yes", "no");
     },
     [](const Level& level) { return std::string(level.rules.recursion ? "" : "no"); }},
    {"repeat",
     [](Value value, Level& level) {
       level.rules.largest_count = value ? read_number(*value, "the largest count of a repeat", 2, kLargestCount) : 0;
     },
     [](const Level& level) { return level.rules.repeats() ? std::to_string(level.rules.largest_count) : ""; }},
    {"jump-down",
     [](Value value, Level& level) {
       level.rules.jump_down =
           value && read_choice(*value, "jump-down is", "any", "one") ? JumpDown::one : JumpDown::any;
     },
     [](const Level& level) { return std::string(level.rules.jump_down == JumpDown::one ? "one" : ""); }},
    {"commands", [](Value value, Level& level) { level.rules.commands = value ? read_commands(*value) : BlockSet(); },
     [](const Level& level) {
       const BlockSet& commands = level.rules.commands;
       return commands == BlockSet() ? "" : fmt::to_string(fmt::join(letters_of(commands.list()), " "));
     }},
    {"lights",
     [](Value value, Level& level) {
       const bool sticky = value && read_choice(*value, "lights are", "toggle", "sticky");
       level.rules.lights = sticky ? LightRule::sticky : LightRule::toggle;
     },
     [](const Level& level) { return std::string(light_rule_name(level.rules.lights)); }},
    {"solution",
     [](Value value, Level& level) { level.solution = value ? std::optional(parse_program(*value)) : std::nullopt; },
     [](const Level& level) { return level.solution ? program_text(*level.solution) : ""; }},
    {"par",
     [](Value value, Level& level) { level.par = value ? std::optional(read_number(*value, "par")) : std::nullopt; },
     [](const Level& level) { return level.par ? std::to_string(*level.par) : ""; }},
    {"requires",
     [](Value value, Level& level) { level.required = value ? read_requirements(*value) : std::vector<Requirement>(); },
     [](const Level& level) { return requirements_text(level.required, " "); }},
    {"medals",
     [](Value value, Level& level) { level.medals = value ? std::optional(read_medals(*value)) : std::nullopt; },
     [](const Level& level) {
       const std::optional<Medals>& medals = level.medals;
       return medals ? fmt::format("{} {} {}", medals->gold, medals->silver, medals->bronze) : "";
     }},
}};

const Key& optional_key(const std::string& name) {
  const auto found = std::ranges::find(kOptionalKeys, name, &Key::name);
  if (found != kOptionalKeys.end()) return *found;
  std::vector<std::string> known = {"name", "start", "grid"};
  if (std::ranges::count(known, name) > 0) throw InputError(fmt::format("a level cannot do without its {}", name));
  for (const Key& key : kOptionalKeys) known.emplace_back(key.name);
  for (const std::string_view feature : {"condition", "paint", "teleport"}) {
    if (name.starts_with(feature))
      throw InputError(fmt::format("{}: conditions, paint and teleports are not modelled", quote(name)));
  }
  throw InputError(fmt::format("unknown key {}{}", quote(name), suggestion(name, known)));
}

}  // namespace

std::vector<Requirement> read_requirements(std::string_view value) {
  std::vector<Requirement> required;
  for (const std::string_view word : split_words(value, " \t,")) {
    const auto found = std::ranges::find(kRequirementNames, lower(word));
    if (found == kRequirementNames.end()) {
      throw InputError(fmt::format("a level can require {}, not {}", fmt::join(kRequirementNames, ", "), quote(word)));
    }
    const auto one = static_cast<Requirement>(found - kRequirementNames.begin());
    if (std::ranges::count(required, one) == 0) required.push_back(one);
  }
  return required;
}

void read_setting(const std::string& key, std::string_view value, Level& level) {
  if (key == "name") {
    if (!value.empty()) level.name = printable(value);
  } else if (key == "start") {
    level.start = read_start(value);
  } else if (key != "grid") {
    optional_key(key).set(value, level);
  } else if (!value.empty()) {
    throw InputError("the rows begin on the line after 'grid:'");
  }
}

void remove_setting(const std::string& key, Level& level) { optional_key(key).set({}, level); }

std::vector<Setting> settings_of(const Level& level) {
  std::vector<Setting> settings;
  for (const Key& key : kOptionalKeys) {
    if (std::string text = key.text(level); !text.empty()) settings.push_back({std::string(key.name), std::move(text)});
  }
  return settings;
}

}  // namespace lightproof
