import Lightproof.Proof.Effect
/-!
# Lemma `obstacle_stops_every_run`

A winner presses every light, and any two in one order or the other.
-/
namespace Lightproof

variable {g : Graph}

/-- No action leaves these poses, and none of them is on the light. -/
def CutOff (g : Graph) (poses : g.Pose → Bool) (light : Nat) : Prop :=
  light < g.lights ∧ ∀ p, poses p → g.light p ≠ some light ∧ ∀ a ∈ Action.all, poses (g.next p a)

instance (poses : g.Pose → Bool) (light : Nat) : Decidable (CutOff g poses light) := by unfold CutOff; infer_instance

/-- The poses that are cut off from each of the two lights hold those on the other. -/
def Exclusive (g : Graph) (fromA fromB : g.Pose → Bool) (a b : Nat) : Prop :=
  CutOff g fromA a ∧ CutOff g fromB b ∧ ∀ p, (g.light p = some a → fromB p) ∧ (g.light p = some b → fromA p)

instance (fromA fromB : g.Pose → Bool) (a b : Nat) : Decidable (Exclusive g fromA fromB a b) := by
  unfold Exclusive; infer_instance

private theorem CutOff.never_pressed {poses : g.Pose → Bool} {light k : Nat} {e : Effect g} (cut : CutOff g poses light)
    (walk : Walk k e) : ∀ {p}, poses p → light ∉ e.presses p := by
  induction walk with
  | stay => simp
  | press _ ih => exact fun inside => by simp [ih inside, (cut.2 _ inside).1]
  | act a _ ih => exact fun inside => ih ((cut.2 _ inside).2 a a.mem_all)

private theorem Exclusive.never_both {fromA fromB : g.Pose → Bool} {a b k : Nat} {e : Effect g}
    (h : Exclusive g fromA fromB a b)
    (walk : Walk k e) : ∀ {p}, a ∈ e.presses p → b ∉ e.presses p := by
  induction walk with
  | stay => simp
  | act _ _ ih => exact ih
  | press walk ih =>
    intro p hasA hasB
    have notA : g.light p ≠ some a := fun here => h.2.1.never_pressed walk.press ((h.2.2 p).1 here) hasB
    have notB : g.light p ≠ some b := fun here => h.1.never_pressed walk.press ((h.2.2 p).2 here) hasA
    exact ih (p := p) (by simpa [notA] using hasA) (by simpa [notB] using hasB)

/-- `fromA` and `fromB` are offered as the poses that are cut off from lights `a` and `b`. -/
def hasObstacle (g : Graph) (fromA fromB : g.Pose → Bool) (a b : Nat) : Bool :=
  (List.range g.lights).any (CutOff g (fun _ => true) ·) || Exclusive g fromA fromB a b

theorem obstacle_stops_every_run {fromA fromB : g.Pose → Bool} {a b k : Nat} {e : Effect g}
    (obstacle : hasObstacle g fromA fromB a b) (walk : Walk k e) : ¬ e.Wins := fun wins => by
  simp only [hasObstacle, Bool.or_eq_true, List.any_eq_true, decide_eq_true_eq] at obstacle
  obtain ⟨light, _, cut⟩ | both := obstacle
  · exact cut.never_pressed walk rfl (wins.presses_every_light cut.1)
  · exact both.never_both walk (wins.presses_every_light both.1.1) (wins.presses_every_light both.2.1.1)

end Lightproof
