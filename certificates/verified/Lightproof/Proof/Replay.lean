import Lightproof.Statement
/-! # Lemma `program_wins`: a claimed program is played by the statement's own rules -/
namespace Lightproof

variable {level : Level} {program : Program}

instance : Decidable (level.Allows program) := by unfold Level.Allows; infer_instance
instance : Decidable program.IsPlainLoop := by unfold Program.IsPlainLoop; infer_instance

private def playFrom (level : Level) (program : Program) : Nat → State → Option Nat
  | 0, _ => none
  | steps + 1, state =>
    if state.won then some state.calls else if state.stack.isEmpty then none
      else playFrom level program steps (step level program state)

/-- The calls made by the first win. It gives up after more steps than a lead-in and eight periods a tile can take; no
proof rests on that being enough. -/
def callsToWin (level : Level) (program : Program) : Option Nat :=
  let blocks := program.size + 3
  playFrom level program (blocks ^ 3 + (8 * level.heights.flatten.length + 1) * blocks ^ 2) (run level program 0)

theorem program_wins {calls : Nat} (h : callsToWin level program = some calls) : WinsInPeriod level program calls := by
  have general : ∀ steps done, playFrom level program steps (run level program done) = some calls →
      (∀ earlier < done, ¬ (run level program earlier).won) → WinsInPeriod level program calls := by
    intro steps
    induction steps with
    | zero => simp [playFrom]
    | succ steps ih =>
      intro done h before
      unfold playFrom at h
      split at h
      · exact ⟨done, ‹_›, Option.some.inj h, before⟩
      · split at h
        · contradiction
        · exact ih (done + 1) h (by grind)
  exact general _ 0 h (by simp)

end Lightproof
