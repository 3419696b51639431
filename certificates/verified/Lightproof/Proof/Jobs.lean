import Lightproof.Evidence
import Lightproof.Proof.Cases
import Lightproof.Proof.Obstacle
import Lightproof.Proof.Replay
import Lightproof.Proof.Routes
import Lightproof.Proof.Shapes
/-! # The whole check as a list of jobs, and how the lemmas fit together -/
namespace Lightproof

/-- A part of the check that any thread can do. -/
structure Job where
  /-- What to tell the user if it fails. -/
  failure : String
  holds : Unit → Bool

@[macro_inline] def job (failure : String) (holds : Bool) : Job := ⟨failure, fun _ => holds⟩

def allHold (jobs : List Job) : Bool := jobs.all (·.holds ())

@[simp] private theorem allHold_nil : allHold [] := rfl
@[simp] private theorem allHold_cons (failure : String) (holds : Bool) (jobs : List Job) :
    allHold (job failure holds :: jobs) = (holds && allHold jobs) := rfl
@[simp] private theorem allHold_append (a b : List Job) : allHold (a ++ b) = (allHold a && allHold b) := List.all_append

def Level.room (level : Level) (limit : Nat) : Room :=
  let (main, first, second) := level.slots.getD (limit, limit, limit)
  ⟨main, if .call .p1 ∈ level.commands then first else 0, if .call .p2 ∈ level.commands then second else 0, limit⟩

private theorem Level.Allows.room {level : Level} {program : Program} {limit : Nat} (allowed : level.Allows program)
    (size : program.size ≤ limit) : (level.room limit).Holds program := by
  obtain ⟨_, calls, slots⟩ := allowed
  have total : program.main.length + program.p1.length + program.p2.length ≤ limit := by
    simpa [Program.size, Program.blocks, Nat.add_assoc] using size
  simp only [List.forall_mem_cons, Program.body, ← List.length_eq_zero_iff] at calls
  cases found : level.slots <;> refine ⟨?_, ?_, ?_, size⟩ <;> simp [Level.room, found] at slots ⊢ <;> grind

def searchJobs (g : Graph) (room : Room) (evidence : Evidence) : List Job :=
  let watch := evidence.watch g
  let t := Tables.of room watch (Action.all.map (⟨[·], []⟩) ++ evidence.rules)
  job "the watched lights are not lights of this level" watch.Valid ::
  job "a rewrite rule does not keep the run" (evidence.rules.all (·.valid g)) ::
  job "a program without procedures may win with fewer blocks than claimed"
    (noRouteIsShortEnough t evidence.watched.length evidence.stops) ::
  (cases t).map fun case => job "a program with procedures wins with fewer blocks than claimed" (case.closed t)

private theorem searchJobs_sound {g : Graph} {room : Room} {evidence : Evidence}
    (hold : allHold (searchJobs g room evidence))
    {c : Core} (fits : c.Fits room) : ¬ c.Wins g := fun wins => by
  simp only [searchJobs, allHold_cons, Bool.and_eq_true, decide_eq_true_eq] at hold
  obtain ⟨watch, _, routes, closed⟩ := hold
  have valid := Tables.valid_of room watch (Action.all.map (⟨[·], []⟩) ++ evidence.rules)
  obtain ⟨_, first⟩ := exists_first wins fits
  obtain ⟨case, listed, open'⟩ := cases_cover_every_core valid first (no_route_is_short_enough valid first routes)
  exact open' (List.all_eq_true.1 closed _ (List.mem_map.2 ⟨case, listed, rfl⟩))

/-- No program of at most `limit` blocks wins; or none at all, if there is no limit. -/
def lowerBoundJobs (level : Level) (limit : Option Nat) (evidence : Evidence) : List Job :=
  let g := evidence.graph level
  let lightNumbers := level.lightNumbers
  job "the listed poses do not hold the start, or an action leaves them"
    (g.checkModels level (evidence.poses.getD · level.start) (lightNumbers[·]?)) ::
  match evidence.obstacle, limit with
  | false, some limit => searchJobs g (level.room limit) evidence
  | _, _ => [job "no obstacle stops every run"
    (hasObstacle g (evidence.cutOff 0 ·) (evidence.cutOff 1 ·) (evidence.watched.getD 0 0) (evidence.watched.getD 1 0))]

theorem lower_bound_holds {level : Level} {limit : Option Nat} {evidence : Evidence} {program : Program}
    (hold : allHold (lowerBoundJobs level limit evidence)) (allowed : level.Allows program)
    (small : ∀ most ∈ limit, program.size ≤ most) : ¬ Wins level program := fun wins => by
  simp only [lowerBoundJobs, allHold_cons, Bool.and_eq_true] at hold
  obtain ⟨models, hold⟩ := hold
  obtain ⟨steps, wins⟩ := reachable_poses_are_closed (Graph.models_of_check models) allowed wins
  split at hold
  · obtain ⟨c, wins, fits⟩ := every_winner_has_a_core (allowed.room (small _ rfl)) wins
    exact searchJobs_sound hold fits wins
  · exact obstacle_stops_every_run (by simpa using hold) (trace_walk ..) wins

/-- The largest size that the claim rules out. -/
def Claim.limit (level : Level) : Claim → Option Nat
  | .optimal size _ | .atLeast size => some (size - 1)
  | _ => level.slots.map fun (main, first, second) =>
    main + (if .call .p1 ∈ level.commands then first else 0) + (if .call .p2 ∈ level.commands then second else 0)

def programJobs (level : Level) : Claim → List Job
  | .optimal size program => [
    job "the program uses a block or a slot that the level does not offer" (level.Allows program),
    job "the program's size is not the one claimed" (program.size = size),
    job "the program does not win" (callsToWin level program).isSome]
  | .periods period program => [
    job "the program uses a block or a slot that the level does not offer" (level.Allows program),
    job "MAIN must be 1, and P1 must end in its only call" program.IsPlainLoop,
    job "the program does not win, or wins in another period" (callsToWin level program = some period)]
  | _ => []

def jobs (level : Level) (claim : Claim) (evidence : Evidence) : List Job :=
  programJobs level claim ++ match claim with
    | .periods .. => []
    | _ => lowerBoundJobs level (claim.limit level) evidence

private theorem needs_at_least {level : Level} {size : Nat} {evidence : Evidence}
    (hold : allHold (lowerBoundJobs level (some (size - 1)) evidence)) : NeedsAtLeast level size :=
  fun _ allowed wins => Nat.le_of_not_lt fun shorter => lower_bound_holds hold allowed (by simp; omega) wins

theorem jobs_sound {level : Level} {claim : Claim} {evidence : Evidence} (hold : allHold (jobs level claim evidence)) :
    claim.Holds level := by
  cases claim <;>
    simp only [jobs, programJobs, allHold_append, allHold_cons, allHold_nil, Bool.and_eq_true, decide_eq_true_eq,
      and_true, true_and] at hold
  case optimal size program =>
    obtain ⟨⟨allowed, rfl, wins⟩, bound⟩ := hold
    obtain ⟨steps, won, _⟩ := program_wins (Option.eq_some_of_isSome wins)
    exact ⟨⟨allowed, ⟨steps, won⟩, needs_at_least bound⟩, rfl⟩
  case atLeast size => exact needs_at_least hold
  case unsolvable =>
    refine fun program allowed => lower_bound_holds hold allowed fun most mem => ?_
    obtain ⟨slots, found, rfl⟩ := Option.map_eq_some_iff.1 mem
    obtain ⟨main, first, second, _⟩ := allowed.room (Nat.le_refl _)
    simp only [Level.room, found, Option.getD_some, Program.size, Program.blocks,
      List.length_append] at main first second ⊢
    omega
  case periods period program => exact ⟨hold.1, hold.2.1, program_wins hold.2.2⟩

end Lightproof
