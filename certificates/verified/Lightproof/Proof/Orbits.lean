/-!
# Lemma `orbit_survives`

Rounds that come back to an earlier state go through nothing new. Comparing with the 1st, 2nd, 4th, ... state is sure to
notice that.
-/
namespace Lightproof

variable {σ : Type} {next : σ → Option σ}

/-- The state after so many rounds, unless one of them fails. -/
def afterRounds (next : σ → Option σ) : Nat → σ → Option σ
  | 0, s => some s
  | n + 1, s => (next s).bind (afterRounds next n)

theorem afterRounds_add (a b : Nat) (s : σ) :
    afterRounds next (a + b) s = (afterRounds next a s).bind (afterRounds next b) := by
  induction a generalizing s with
  | zero => simp [afterRounds]
  | succ a ih => rw [Nat.add_right_comm]; cases found : next s <;> simp [afterRounds, found, ih]

@[specialize] private def orbitFrom [DecidableEq σ] (next : σ → Option σ) (bounded : Bool) : Nat → Nat → σ → σ → Bool
  | 0, _, _, _ => bounded
  | left + 1, round, s, mark =>
    match next s with
    | none => false
    | some s => s = mark || orbitFrom next bounded left (round + 1) s (if round &&& (round - 1) = 0 then s else mark)

/-- No round fails: of the first `rounds` if they are `bounded`, and otherwise of all, which must come round by then. -/
@[inline] def orbitSurvives [DecidableEq σ] (next : σ → Option σ) (bounded : Bool) (rounds : Nat) (s : σ) : Bool :=
  orbitFrom next bounded rounds 1 s s

private theorem cycle_survives {mark : σ} {length : Nat} (cycle : afterRounds next (length + 1) mark = some mark)
    (n : Nat) : (afterRounds next n mark).isSome := by
  have whole : ∀ k, afterRounds next (k + k * length) mark = some mark := fun k => by
    induction k with
    | zero => simp [afterRounds]
    | succ k ih => rw [show k + 1 + (k + 1) * length = k + k * length + (length + 1) by
      grind, afterRounds_add, ih]; exact cycle
  exact Option.isSome_of_isSome_bind (f := afterRounds next (n * length)) (by rw [← afterRounds_add, whole]; rfl)

theorem orbit_survives [DecidableEq σ] {bounded : Bool} {rounds n : Nat} {s : σ}
    (checked : orbitSurvives next bounded rounds s) (within : bounded → n ≤ rounds) :
    (afterRounds next n s).isSome := by
  suffices ∀ round mark since, afterRounds next since mark = some s → orbitFrom next bounded rounds round s mark →
    (afterRounds next n s).isSome from this _ _ 0 rfl checked
  clear checked
  induction rounds generalizing n s with
  | zero => intro _ _ _ _ checked; obtain rfl := Nat.le_zero.1 (within checked); rfl
  | succ left ih =>
    intro round mark since marked checked
    obtain _ | n := n
    · rfl
    cases found : next s with
    | none => simp [orbitFrom, found] at checked
    | some s' =>
      have longer : afterRounds next (since + 1) mark = some s' := by
        rw [afterRounds_add, marked]; simp [afterRounds, found]
      simp only [orbitFrom, found, Bool.or_eq_true, decide_eq_true_eq] at checked
      simp only [afterRounds, found, Option.bind_some]
      obtain rfl | checked := checked
      · exact cycle_survives longer n
      split at checked
      · exact ih (by grind) _ _ 0 rfl checked
      · exact ih (by grind) _ _ _ longer checked

end Lightproof
