// Writes cores block by block, Xs included, in the order in which the run needs them, and plays them as it goes.
//
// Procedures are numbered by their first call. Each is written whole at that call, and is from then on a fixed row of
// actions. A call of one that is still being written never returns. In a core that can only be the procedure that MAIN
// called, calling itself, as any other would have one caller.
//
// Each procedure owes a second call, and the program an X; a core is dropped once its size leaves no room for these.
// A shortest winner also has no procedure of fewer than two blocks, no block in MAIN that changes nothing, and no left
// side of a rewrite rule; and an X after a turn does what it would before it. Where there are no slots, a procedure of
// two blocks owes a third call, since with two it can be written out at no cost.
//
// With `routes_first` it writes skeletons, on a walker whose lights are sticky, and presses after each move. Xs then go
// in every way into those that have stood on all lights. A procedure whose skeleton is too short owes the difference in
// Xs, or one of those as a third call. None is without a skeleton: a row of Xs does what one X or none does, or matters
// only at the call where the run is won.
#pragma once

#include <map>

#include "model/cycle_watch.hpp"
#include "proofs/lower_bound/cores/openings.hpp"
#include "proofs/lower_bound/parts.hpp"
#include "proofs/lower_bound/routes/tour_bound.hpp"

namespace lightproof {

struct CoreScope {
  int fewest_procedures = 0;
  bool shortest_only = true;  // otherwise also winners that could be shortened, and those of smaller sizes
  bool routes_first = false;  // not with elevators

  bool has_openings() const { return shortest_only && !routes_first; }
};

class CoreWriter {
 public:
  // `tour` may be given for routes without procedures.
  CoreWriter(const Search& search, const Walker& walker, CoreScope scope, int size, Share share, const TourBound* tour);

  // Tries the cores whose MAIN has a call after this opening, or ends there. In a scope without openings,
  // the empty one may go on in any way.
  void begin_with(const Opening& opening);

  PartResult result() && { return std::move(result_); }

 private:
  struct Procedure {
    int calls_owed = 0;
    bool open = false;
    size_t begin = 0;  // its actions in `done_`
    size_t end = 0;
    bool third_call_pays = false;  // for one of its Xs
  };

  void go_on(int routine, int word);
  void write_action(int routine, int word, Block action);
  void write_call(int routine, int procedure);
  void write_first_call(int routine);
  void return_from(int routine);
  void close_loop(int routine);
  template <class Then>
  void write(int routine, Block block, const Then& then);

  int calls_missing() const { return calls_owed_ + 2 * std::max(0, scope_.fewest_procedures - procedure_count_); }
  int owed() const { return calls_missing() + (presses_ == 0 ? std::max(1, presses_owed_) : 0); }
  int cost();
  void report();
  void place_presses(int routine, size_t from);
  bool is_ours() const { return written_ >= dealt_at_ || share_.part == 0; }
  bool route_is_too_long() const;

  const Search& search_;
  const Walker& walker_;
  CoreScope scope_;
  int size_;
  Share share_;
  int dealt_at_;  // the block at which the cores are shared out
  bool drops_ties_;
  int most_procedures_;
  int smallest_room_ = kLargestNumber;
  const TourBound* tour_;
  Blocks actions_;
  std::map<CoreLengths, int> costs_;

  Program core_;
  CoreLengths lengths_{};
  int written_ = 0;
  int presses_ = 0;
  int procedure_count_ = 0;
  int calls_owed_ = 0;
  int presses_owed_ = 0;  // by short skeletons
  std::array<Procedure, kRoutines> procedures_{};
  std::array<int, kRoutines> caller_{};
  Blocks done_;                   // the actions so far, from the end of the opening
  std::vector<Situation> after_;  // by the number of blocks written
  CycleWatch<Situation> watch_;
  bool stopped_ = false;
  PartResult result_;
};

}  // namespace lightproof
