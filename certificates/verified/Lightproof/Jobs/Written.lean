import Lightproof.Jobs.Job
import Lightproof.Written.Sound
/-! # The search of programs as they are written, for any level -/
namespace Lightproof

def writtenJobs (level : Level) {g : Graph} (terrain : Terrain g) (limit : Nat) : List Job :=
  let writer : Writer g := ⟨terrain, level.plain, level.recursion, level.largestCount⟩
  let limit := level.allSlots.elim limit (min limit)
  job "the level offers no action" (level.plain ≠ []) ::
  (writer.guides (min 4 (limit - 5))).map fun guide =>
    job "a program wins with fewer blocks than claimed, or runs too long to judge"
      (writer.noProgramWins limit (level.slotsOf limit 0) (level.procedures.map (level.slotsOf limit ·.number)) guide)

theorem writtenJobs_sound {level : Level} {program : Program} {g : Graph} {terrain : Terrain g} {limit : Nat}
    (hold : allHold (writtenJobs level terrain limit)) (allowed : level.Allows program) (size : program.size ≤ limit)
    (n : Nat) : (terrain.play terrain.start (program.unfolded n [program.main])).isSome := by
  simp only [writtenJobs, allHold_cons, Bool.and_eq_true, decide_eq_true_eq] at hold
  have size : program.size ≤ level.allSlots.elim limit (min limit) := by
    have := allowed.within_slots
    cases found : level.allSlots <;> simp_all [Nat.le_min]
  have offered : ∀ block ∈ program.routines.flatten,
      Writer.Offers ⟨terrain, level.plain, level.recursion, level.largestCount⟩ level.procedures block :=
        fun block mem => by
    have := allowed.blocks block mem
    cases block <;> simp_all [Level.offers, Writer.Offers, Level.plain, Level.procedures, Block.isPlain]
  exact no_written_program_wins ⟨fun p _ mem =>
    offered _ (program.body_mem p mem), (allowed.fits size).2, allowed.recursion⟩
    hold.1 (fun _ mem => offered _ (program.main_mem mem)) (allowed.fits size).1 (allowed.size_eq ▸ size)
      (allHold_map hold.2) n

end Lightproof
