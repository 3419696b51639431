import Lightproof.Jobs.Job
import Lightproof.Repeats.Search
/-! # The search of rows, for levels without elevators or procedures -/
namespace Lightproof

/-- The words of the three largest sizes are not worth keeping, and larger maps have room for fewer. -/
private def sizesToKeep (g : Graph) (limit : Nat) : Nat :=
  min (limit - 3) (if g.size ≤ 400 then 5 else if g.size ≤ 3000 then 4 else 3)

def repeatJobs (level : Level) (g : Graph) (limit : Nat) : List Job :=
  let kept := Thunk.mk fun _ => keepUpTo g level.plain level.largestCount (sizesToKeep g limit - 1 + 1)
  let parts := if limit ≤ 6 then 0 else 63
  (List.range (parts + 1)).map fun part => job "a program with repeats wins with fewer blocks than claimed"
    (noRowWins level.largestCount kept.get (min limit (level.slotsOf limit 0)) (parts + 1) part)

theorem repeatJobs_sound {level : Level} {program : Program} {g : Graph} {limit : Nat}
    (hold : allHold (repeatJobs level g limit)) (alone : level.procedures = []) (lit : 0 < g.lights)
    (allowed : level.Allows program) (size : program.size ≤ limit) (n : Nat) :
    ¬ (Effect.along g (program.unfolded n [program.main])).Wins := fun wins => by
  obtain ⟨acts, returns, row⟩ := every_program_is_a_row (g := g) (plain := level.plain) (largest := level.largestCount)
      program program.main fun block mem => by
    have offered := allowed.blocks block (program.main_mem mem)
    simp only [Level.procedures, List.filter_eq_nil_iff, Procedure.mem_all] at alone
    cases block <;> simp_all [Level.offers, Level.plain, Block.isPlain]
  obtain ⟨_, _, begins⟩ := returns [] n
  have wins := wins.of_prefix (v := acts) (by simpa using begins)
  obtain rfl | ⟨_, _, short, row⟩ := row
  · simpa [Effect.along] using wins.presses_every_light lit
  have := (allowed.fits size).1
  have := allowed.size_eq
  exact no_row_wins row (by omega) (fun part within => allHold_map hold part (List.mem_range.2 within)) wins

end Lightproof
