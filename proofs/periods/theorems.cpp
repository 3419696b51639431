#include "proofs/periods/theorems.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/input_error.hpp"

namespace lightproof {
namespace {

using smt::Lemma;

// Hou and others claim 11 periods on a quarter turn, and give this body as a run that takes them all.
constexpr int kPublishedBound = 11;
constexpr const char* kPublishedBody = "XFRRFFR";

constexpr const char* kAllFlat = "every flat m by n map, start, set of lights and body length";

// What Z3 proves, by NetTurn. Without a turn the bound grows with the map.
struct Sharp {
  const char* name;
  const char* turn;
  Lemma lemma;
  int periods;
};
constexpr std::array<Sharp, 3> kSharp = {{{"zero-turn", "0 degrees", Lemma::zero_turn, 0},
                                          {"twelve-repetitions", "an odd multiple of 90 degrees", Lemma::twelve, 12},
                                          {"half-turn", "180 degrees", Lemma::half_turn, 6}}};

}  // namespace

std::vector<std::string> theorem_names() {
  return {"eight-area",         "position-repeats", "narrow-grids", "eleven-repetitions",
          "twelve-repetitions", "half-turn",        "zero-turn"};
}

const Survey& Theorems::survey() { return survey_ ? *survey_ : survey_.emplace(survey_flat_maps(options_)); }

TheoremResult Theorems::conclude(TheoremResult result, std::optional<Lemma> lemma, const std::string& all) const {
  const Scope& scope = options_.scope;
  const std::string surveyed =
      fmt::format("flat maps up to {}x{}, bodies of up to {} blocks, every start and set of lights{}", scope.width,
                  scope.height, scope.body, result.scope);
  result.holds = !result.counterexample;
  result.scope = surveyed;
  result.method = "exhaustive search";
  if (!lemma) return result;
  const std::vector<smt::Query> queries = smt::prove_lemma(*lemma);
  if (!std::ranges::all_of(queries, &smt::Query::sound)) return result;
  if (!result.holds) throw Disagreement(result.name + ": Z3 proves it, but the search has a counterexample");
  result.proved_for_all = true;
  result.scope = all;
  result.method =
      fmt::format("{} Z3 queries and an argument by induction; exhaustive search on {}", queries.size(), surveyed);
  return result;
}

TheoremResult Theorems::check_bound(NetTurn turn, std::optional<int> bound) {
  const Sharp& sharp = kSharp[static_cast<size_t>(turn)];
  const bool by_map = !bound && turn == NetTurn::none;
  const auto limit = [&](const Witness& run) {
    return by_map ? std::max(run.level.width, run.level.height) + 1 : bound.value_or(sharp.periods);
  };
  TheoremResult result = {sharp.name};
  if (bound) result.name = fmt::format("within-{}-at-{}-degrees", *bound, 90 * static_cast<int>(turn));
  result.claim = fmt::format("On a flat m by n map, a loop 1/BODY1 that turns by {} wins within {} periods or never.",
                             sharp.turn, by_map ? "max(m, n) + 1" : std::to_string(bound.value_or(sharp.periods)));
  const std::vector<Witness>& wins = survey().late_wins[static_cast<size_t>(turn)];
  const auto too_late = std::ranges::find_if(wins, [&](const Witness& run) { return run.periods > limit(run); });
  if (too_late != wins.end()) result.counterexample = *too_late;
  if (!wins.empty()) {
    const Witness& latest = *std::ranges::max_element(wins, {}, &Witness::periods);
    result.latest_win = latest.periods;
    if (!result.counterexample) result.witness = latest;
    result.sharp = !result.counterexample && latest.periods == limit(latest);
  }
  const bool implied = !bound || (turn != NetTurn::none && *bound >= sharp.periods);
  return conclude(result, implied ? std::optional(sharp.lemma) : std::nullopt, kAllFlat);
}

std::vector<TheoremResult> Theorems::check_all(std::optional<int> bound, std::optional<int> degrees) {
  std::vector<TheoremResult> results;
  if (!bound && !degrees) {
    for (const std::string& name : theorem_names()) results.push_back(check(name));
    return results;
  }
  for (const NetTurn turn : {NetTurn::none, NetTurn::quarter, NetTurn::half}) {
    const int turned = 90 * static_cast<int>(turn);
    if (!degrees || *degrees == turned || *degrees == 360 - turned) results.push_back(check_bound(turn, bound));
  }
  return results;
}

TheoremResult Theorems::check(const std::string& name, std::optional<int> bound) {
  const std::vector<std::string> names = theorem_names();
  if (!std::ranges::contains(names, name)) {
    throw InputError(fmt::format("unknown theorem {}{}", quote(name), suggestion(name, names)));
  }
  for (size_t turn = 0; turn < kSharp.size(); ++turn) {
    if (name == kSharp[turn].name) return check_bound(static_cast<NetTurn>(turn), bound);
  }
  if (name == "eleven-repetitions") {
    TheoremResult result = check_bound(NetTurn::quarter, bound.value_or(kPublishedBound));
    if (bound) return result;
    result.name = name;
    result.example = level_for_body(blocks_of(kPublishedBody), kPublishedBound, {});
    return result;
  }
  if (bound) throw InputError(name + " has no bound to vary; use zero-turn, twelve-repetitions or half-turn");
  TheoremResult result = {name};
  if (name == "eight-area") {
    result.claim = "On any map of area A, a loop repeats its whole state within 8A periods.";
    result.counterexample = survey().late_repeat ? survey().late_repeat : late_repeat_on_hills(options_.scope.body);
    result.scope = fmt::format(", and on {}x{} maps with holes and three heights with bodies of up to {}",
                               kHillScope.width, kHillScope.height, std::min(options_.scope.body, kHillScope.body));
    return conclude(result, Lemma::eight_area, "every map, start, set of lights and loop");
  }
  const bool narrow = name == "narrow-grids";
  result.claim = fmt::format("On a flat m by n map, in a loop 1/BODY1 that turns by an odd multiple of 90 degrees, {}.",
                             narrow ? "x repeats with period 4, from the start if m = 1 and from period 2 if m = 2"
                                    : "the position after 8 periods is that after 4");
  result.counterexample = narrow ? survey().narrow_moves : survey().position_moves;
  return conclude(result, narrow ? Lemma::narrow_grids : Lemma::position_repeats, kAllFlat);
}

}  // namespace lightproof
