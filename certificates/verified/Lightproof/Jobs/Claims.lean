import Lightproof.Jobs.Repeats
import Lightproof.Jobs.Skeletons
import Lightproof.Jobs.Written
import Lightproof.Proof.Obstacle
import Lightproof.Proof.Poses
/-! # The whole check as a list of jobs, and how the lemmas fit together -/
namespace Lightproof

/-- The fastest search that serves the level. -/
def searchJobs (level : Level) {g : Graph} (terrain : Terrain g) (limit : Nat) (evidence : Evidence) : List Job :=
  if terrain.elevators = 0 ∧ level.KeepsToTwo then skeletonJobs level g limit evidence
  else if terrain.elevators = 0 ∧ level.procedures = [] ∧ 0 < g.lights then repeatJobs level g limit
  else writtenJobs level terrain limit

/-- No program of at most `limit` blocks wins; or none at all, if there is no limit. -/
def lowerBoundJobs (level : Level) (limit : Option Nat) (evidence : Evidence) : List Job :=
  let g := evidence.graph level
  let terrain := evidence.terrain level g
  let ridden := evidence.ridden level
  let lightNumbers := level.lightNumbers
  job "the listed poses do not hold the start, or an action leaves them"
    (g.checkModels terrain level ridden.contains (evidence.poses.getD · level.start) (lightNumbers[·]?)) ::
  match evidence.obstacle, limit with
  | false, some limit => searchJobs level terrain limit evidence
  | _, _ => [job "no obstacle stops every run"
    (hasObstacle g (evidence.cutOff 0 ·) (evidence.cutOff 1 ·) (evidence.watched.getD 0 0) (evidence.watched.getD 1 0))]

theorem lower_bound_holds {level : Level} {limit : Option Nat} {evidence : Evidence} {program : Program}
    (hold : allHold (lowerBoundJobs level limit evidence)) (allowed : level.Allows program)
    (small : ∀ most ∈ limit, program.size ≤ most) : ¬ Wins level program := fun wins => by
  simp only [lowerBoundJobs, allHold_cons, Bool.and_eq_true] at hold
  obtain ⟨models, hold⟩ := hold
  obtain ⟨steps, wins⟩ := reachable_poses_are_closed (Graph.models_of_check models) allowed wins
  split at hold
  · have small := small _ rfl
    unfold searchJobs at hold
    split at hold
    next two => exact skeletonJobs_sound hold two.2 allowed small steps (Terrain.wins_along two.1 wins)
    split at hold
    next alone => exact repeatJobs_sound hold alone.2.1 alone.2.2 allowed small steps (Terrain.wins_along alone.1 wins)
    simpa [wins] using writtenJobs_sound hold allowed small steps
  · obtain ⟨_, _, walk, wins⟩ := Terrain.wins_on_a_walk wins
    exact obstacle_stops_every_run (by simpa using hold) walk wins

/-- The largest size that the claim rules out. -/
def Claim.limit (level : Level) : Claim → Option Nat
  | .optimal size _ | .atLeast size => some (size - 1)
  | _ => level.allSlots

def programJobs (level : Level) : Claim → List Job
  | .optimal size program => [
    job "the program uses a block or a slot that the level does not offer" (level.checkAllows program),
    job "the program's size is not the one claimed" (program.size = size),
    job "the program does not win" (callsToWin level program).isSome]
  | .periods period program => [
    job "the program uses a block or a slot that the level does not offer" (level.checkAllows program),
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
    exact ⟨⟨Level.allows_of_check allowed, ⟨steps, won⟩, needs_at_least bound⟩, rfl⟩
  case atLeast size => exact needs_at_least hold
  case unsolvable => exact fun program allowed => lower_bound_holds hold allowed allowed.within_slots
  case periods period program => exact ⟨Level.allows_of_check hold.1, hold.2.1, program_wins hold.2.2⟩

end Lightproof
