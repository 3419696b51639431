import Lightproof.Statement
/-! # Lemma `program_wins`: a claimed program is played by the statement's own rules -/
namespace Lightproof

variable {level : Level} {program : Program}

def Procedure.all : List Procedure := [.p1, .p2, .p3, .p4]

@[simp] theorem Procedure.mem_all (p : Procedure) : p ∈ Procedure.all := by cases p <;> simp [Procedure.all]

/-- The longest chain of calls from a procedure, up to a limit. -/
private def Program.depth (program : Program) : Nat → Procedure → Nat
  | 0, _ => 0
  | limit + 1, p => Procedure.all.foldl (init := 0) fun most q =>
    if .call q ∈ program.body p then max most (program.depth limit q + 1) else most

def Level.checkAllows (level : Level) (program : Program) : Bool :=
  program.routines.flatten.all level.offers ∧
  (∀ p ∈ Procedure.all, .call p ∈ level.commands ∨ program.body p = []) ∧
  (∀ slots ∈ level.slots, ∀ routine ∈ program.routines.zipIdx, routine.1.length ≤ slots.getD routine.2 0) ∧
  (level.recursion ∨ ∀ p ∈ Procedure.all, ∀ q ∈ Procedure.all, .call q ∈ program.body p →
    program.depth 4 q < program.depth 4 p)

theorem Level.allows_of_check (checked : level.checkAllows program) : level.Allows program := by
  simp only [Level.checkAllows, decide_eq_true_eq, List.all_eq_true, Procedure.mem_all, forall_const] at checked
  obtain ⟨blocks, procedures, slots, recursion⟩ := checked
  refine ⟨blocks, procedures, slots, fun p back => recursion.resolve_right fun falls => ?_⟩
  have : ∀ q, program.LeadsTo p q → program.depth 4 q < program.depth 4 p := fun q leads => by
    induction leads with
    | single call => exact falls _ _ call
    | tail _ call ih => exact Nat.lt_trans (falls _ _ call) ih
  exact Nat.lt_irrefl _ (this p back)

instance : Decidable program.IsPlainLoop := by unfold Program.IsPlainLoop; infer_instance

/-- A later state that differs only in callers that it never returns to. No proof rests on this, which only gives up. -/
private def State.repeats (state earlier : State) : Bool :=
  state.calls ≠ earlier.calls && state.pose = earlier.pose && state.stack.take 6 = earlier.stack.take 6 &&
    state.lights = earlier.lights && state.heights = earlier.heights

private def playFrom (level : Level) (program : Program) : Nat → State → State → Option Nat
  | 0, _, _ => none
  | steps + 1, state, earlier =>
    if state.won then some state.calls else if state.stack.isEmpty || state.repeats earlier then none
    else playFrom level program steps (step level program state)
      (if earlier.calls * 2 < state.calls then state else earlier)

/-- The calls made by the first win. -/
def callsToWin (level : Level) (program : Program) : Option Nat :=
  playFrom level program 2000000000 (run level program 0) (run level program 0)

theorem program_wins {calls : Nat} (h : callsToWin level program = some calls) : WinsInPeriod level program calls := by
  have general : ∀ steps done earlier, playFrom level program steps (run level program done) earlier = some calls →
      (∀ earlier < done, ¬ (run level program earlier).won) → WinsInPeriod level program calls := by
    intro steps
    induction steps with
    | zero => simp [playFrom]
    | succ steps ih =>
      intro done _ h before
      unfold playFrom at h
      split at h
      · exact ⟨done, ‹_›, Option.some.inj h, before⟩
      · split at h
        · contradiction
        · exact ih (done + 1) _ h (by grind)
  exact general _ 0 _ h (by simp)

end Lightproof
