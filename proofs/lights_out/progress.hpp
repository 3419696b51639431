// What a search for the fewest clicks may spend, and how far it has got.
#pragma once

#include <cmath>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "base/deadline.hpp"
#include "proofs/lights_out/transform.hpp"

namespace lightproof::lights_out {

inline constexpr int kAnyScore = -1'000'000'000;

struct Tail {
  std::vector<Scored> best;       // highest first, once it is whole
  int complete_from = kAnyScore;  // every choice with at least this score is listed
};

// A search that is given one of these goes on from there, and ends as an unbroken one would.
struct Progress {
  struct Scan {
    std::uint64_t blocks_done = 0;
    Tail tail;
  };

  std::map<std::string, Scan> scans;
  std::optional<std::int64_t> bar;      // of the pass over pairs that is under way
  std::uint64_t rounds_done = 0;        // of that pass
  std::optional<std::int64_t> cleared;  // the bar of the last pass that is finished
  Bits best;                            // by cell
};

struct Effort {
  int threads = 1;  // 0 for all cores
  Deadline deadline;
  std::function<void(double fraction)> progress;
  std::function<Progress()> resume;           // asked only before a long search
  std::function<void(const Progress&)> save;  // called now and then during one, and if a limit ends it
};

// Holds the progress of one search.
class Run {
 public:
  Run(const Effort& effort, bool is_long) : effort_(effort), saves_(is_long && effort.save) {
    if (is_long && effort.resume) progress = effort.resume();
  }

  int threads() const { return effort_.threads; }
  const Deadline& deadline() const { return effort_.deadline; }

  // The fractions of the next rounds are of this part of the work.
  void begin_part(double from, double to) { part_ = {from, to}; }

  // Call it when the progress is whole.
  void round_done(double fraction) {
    constexpr double kSecondsBetweenSaves = 60;
    if (effort_.progress) effort_.progress(std::lerp(part_.first, part_.second, fraction));
    if (effort_.deadline.elapsed() > saved_at_ + kSecondsBetweenSaves) save();
  }

  void save() {
    if (saves_) effort_.save(progress);
    saved_at_ = effort_.deadline.elapsed();
  }

  Progress progress;

 private:
  const Effort& effort_;
  bool saves_;
  double saved_at_ = 0;
  std::pair<double, double> part_ = {0, 1};
};

}  // namespace lightproof::lights_out
