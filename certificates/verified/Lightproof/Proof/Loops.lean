import Lightproof.Proof.Reach
/-!
# Lemma `loop_misses_a_light`

Once a period starts in the pose of an earlier one, the route only repeats.
-/
namespace Lightproof

/-- Steps on until a state is the `same` as an earlier one, provided that all are `good`. By Brent's method, the state
to compare with is renewed after twice as many steps each time. -/
@[specialize] def comesRound {σ : Type} (next : σ → σ) (same : σ → σ → Bool) (good : σ → Bool) :
    (fuel left span : Nat) → (mark state : σ) → Bool
  | 0, _, _, _, _ => false
  | fuel + 1, left, span, mark, state =>
    let state := next state
    good state && (same mark state ||
      if left = 0 then comesRound next same good fuel (span + span) (span + span) state state
      else comesRound next same good fuel (left - 1) span mark state)

theorem comesRound_sound {σ : Type} {next : σ → σ} {same : σ → σ → Bool} {good : σ → Bool} (After : Nat → σ → Prop)
    (step : ∀ n s, After n s → After (n + 1) (next s)) {fuel : Nat} : ∀ {left span mark state i j},
    comesRound next same good fuel left span mark state → i ≤ j → After i mark → After j state →
    ∃ i j a b, i < j ∧ After i a ∧ After j b ∧ same a b ∧ good b := by
  induction fuel with
  | zero => simp [comesRound]
  | succ fuel ih =>
    intro left span mark state i j round le marked now
    simp only [comesRound, Bool.and_eq_true, Bool.or_eq_true] at round
    obtain ⟨fine, met | later⟩ := round
    · exact ⟨i, j + 1, _, _, by omega, marked, step _ _ now, met, fine⟩
    · split at later
      · exact ih later (Nat.le_refl _) (step _ _ now) (step _ _ now)
      · exact ih later (Nat.le_succ_of_le le) marked (step _ _ now)

/-- A sequence in which each term fixes the next has no new term after one has recurred. -/
theorem nothing_new {α : Type} (term : Nat → α) (fixes : ∀ a b, term a = term b → term (a + 1) = term (b + 1))
    {i j : Nat} (lt : i < j) (recurs : term i = term j) (n : Nat) : ∃ m < j, term n = term m := by
  induction n with
  | zero => exact ⟨0, by omega, rfl⟩
  | succ n ih =>
    obtain ⟨m, _, same⟩ := ih
    by_cases last : m + 1 = j
    · exact ⟨i, lt, by rw [fixes _ _ same, last, recurs]⟩
    · exact ⟨m + 1, by omega, fixes _ _ same⟩

def loopMisses (poses : Nat) (body : List Table) (r : Reach) : Bool :=
  comesRound (follow body) (fun a b => poseOf a == poseOf b) missesSome (4 * poses + 8) 3 4 r r

variable {g : Graph} {w : Watch g}

theorem Effect.begins_times (lead period : Effect g) {m n : Nat} (le : m ≤ n) :
    (lead * period.times m).Begins (lead * period.times n) := by
  induction le with
  | refl => exact ⟨1, by simp⟩
  | step _ ih => exact ih.trans ⟨period, by rw [times_succ, mul_assoc]⟩

theorem loop_misses_a_light {body : List Table} {r : Reach} {lead period : Effect g} {poses : Nat}
    (misses : loopMisses poses body r) (simulates : w.Simulates (follow body) period)
    (tracks : w.Tracks r (lead.pose g.start) (lead.presses g.start)) (n : Nat) : ¬ (lead * period.times n).Wins := by
  let pose := fun n => (lead * period.times n).pose g.start
  let presses := fun n => (lead * period.times n).presses g.start
  have next : ∀ n, pose (n + 1) = period.pose (pose n) ∧ presses (n + 1) = presses n ++ period.presses (pose n) := by
    simp [pose, presses, Effect.times_succ]
  have begun : w.Tracks r (pose 0) (presses 0) := by simpa [pose, presses, Effect.times] using tracks
  obtain ⟨i, j, a, b, lt, atI, atJ, same, dark⟩ := comesRound_sound (fun n r => w.Tracks r (pose n) (presses n))
    (fun n r h => by rw [(next n).1, (next n).2]; exact simulates _ _ _ h) misses (Nat.le_refl 0) begun begun
  have recurs : pose i = pose j := Fin.ext (by rw [← atI.1, ← atJ.1]; simpa using same)
  obtain ⟨bit, missed⟩ := misses_of_missesSome dark
  obtain ⟨real, unpressed, _⟩ := atJ.2 bit missed
  have before : ∀ m ≤ j, w.light bit ∉ presses m := fun m le mem => by
    obtain ⟨rest, longer⟩ := Effect.begins_times lead period le
    exact unpressed (by simp only [presses]; rw [longer, Effect.presses_mul]; exact List.mem_append_left _ mem)
  have never : ∀ n, w.light bit ∉ presses n := fun n => by
    induction n with
    | zero => exact before 0 (by omega)
    | succ n ih =>
      obtain ⟨m, _, earlier⟩ := nothing_new pose (fun a b h => by rw [(next a).1, (next b).1, h]) lt recurs n
      have := before (m + 1) (by omega)
      rw [(next _).2] at this ⊢
      grind
  exact fun wins => never n (wins.presses_every_light real)

end Lightproof
