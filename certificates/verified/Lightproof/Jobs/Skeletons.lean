import Lightproof.Evidence
import Lightproof.Jobs.Job
import Lightproof.Proof.Cases
import Lightproof.Proof.Routes
import Lightproof.Proof.Shapes
/-! # The search of skeletons, for levels without elevators, repeats, P3 or P4 -/
namespace Lightproof

def Level.KeepsToTwo (level : Level) :
    Prop := level.largestCount < 2 ∧ .call .p3 ∉ level.commands ∧ .call .p4 ∉ level.commands

instance (level : Level) : Decidable level.KeepsToTwo := by unfold Level.KeepsToTwo; infer_instance

def Level.room (level : Level) (limit : Nat) : Room :=
  let room (p : Procedure) := if .call p ∈ level.commands then level.slotsOf limit p.number else 0
  ⟨level.slotsOf limit 0, room .p1, room .p2, limit⟩

variable {level : Level} {program : Program} {limit : Nat}

private theorem Level.Allows.room (allowed : level.Allows program) (two : level.KeepsToTwo)
    (size : program.size ≤ limit) :
    (level.room limit).Holds program := by
  obtain ⟨main, each⟩ := allowed.fits size
  have room : ∀ p, (program.body p).length ≤ if .call p ∈ level.commands then level.slotsOf limit p.number else 0 :=
    fun p => by have := allowed.procedures p; grind
  refine ⟨main, room .p1, room .p2, by
    simp [Program.size, Program.routines] at size; simp [Level.room]; omega, fun block mem => ?_⟩
  have offered := allowed.blocks block mem
  obtain ⟨_, _, _⟩ := two
  rcases block with _ | _ | (_ | _ | _ | _) | _ <;> simp_all [Level.offers, Block.KeepsToTwo, Block.isPlain]
  omega

def skeletonJobs (level : Level) (g : Graph) (limit : Nat) (evidence : Evidence) : List Job :=
  let watch := evidence.watch g
  let t := Tables.of (level.room limit) watch (Action.all.map (⟨[·], []⟩) ++ evidence.rules)
  job "the watched lights are not lights of this level" watch.Valid ::
  job "a turn leaves its tile" g.TurnsStay ::
  job "a rewrite rule does not keep the run" (evidence.rules.all (·.valid g)) ::
  job "a program without procedures may win with fewer blocks than claimed"
    (noRouteIsShortEnough t evidence.watched.length evidence.stops) ::
  ((cases t).filter fun case => level.recursion || !case.shape.loops).map fun case =>
    job "a program with procedures wins with fewer blocks than claimed" (case.closed t)

theorem skeletonJobs_sound {g : Graph} {evidence : Evidence} (hold : allHold (skeletonJobs level g limit evidence))
    (two : level.KeepsToTwo) (allowed : level.Allows program) (size : program.size ≤ limit) (n : Nat) :
    ¬ (Effect.along g (program.unfolded n [program.main])).Wins := fun wins => by
  simp only [skeletonJobs, allHold_cons, Bool.and_eq_true, decide_eq_true_eq] at hold
  obtain ⟨watch, stay, _, routes, closed⟩ := hold
  have valid := Tables.valid_of (level.room limit) watch stay (Action.all.map (⟨[·], []⟩) ++ evidence.rules)
  obtain ⟨_, wins, fits, recursive⟩ := every_winner_has_a_core (allowed.room two size) wins
  obtain ⟨c, first, loops⟩ := exists_first wins fits
  obtain ⟨case, listed, shape, open'⟩ :=
    cases_cover_every_core valid first (no_route_is_short_enough valid first routes)
  have : c.loops → level.recursion := fun h => (recursive (loops h)).elim allowed.recursion
  exact open' (allHold_map closed case (List.mem_filter.2 ⟨listed, by simp only [shape, Core.shape]; grind⟩))

end Lightproof
