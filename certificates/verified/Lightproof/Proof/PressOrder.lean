import Lightproof.Proof.First
/-!
# Lemma `press_goes_before_a_turn`

The gaps on either side of a turn are on the same tile, so an `X` after it can come before it.
-/
namespace Lightproof

def Item.isTurn : Item → Bool
  | .left | .right => true
  | _ => false

def Graph.TurnsStay (g : Graph) : Prop :=
  ∀ p : g.Pose, g.light (g.next p .left) = g.light p ∧ g.light (g.next p .right) = g.light p

instance (g : Graph) : Decidable g.TurnsStay := by unfold Graph.TurnsStay; infer_instance

def noPressAfterATurn : (afterTurn : Bool) → Routine → Prop
  | _, [] => True
  | afterTurn, item :: rest => (afterTurn → item ≠ .press) ∧ noPressAfterATurn item.isTurn rest

/-- `moved` is `routine` with its `X`s in other gaps, where they do the same. -/
structure PressesMoved (g : Graph) (moved routine : Routine) : Prop where
  skeleton : skeleton moved = skeleton routine
  length : moved.length = routine.length
  effect : ∀ b h : Effect g, effectOf b h moved = effectOf b h routine
  early : noPressAfterATurn false moved

variable {g : Graph}

private theorem before_one_turn (stay : g.TurnsStay) {turn : Item} (turns : turn.isTurn) (r : Routine) :
    noPressAfterATurn false r → ∃ moved, PressesMoved g moved (turn :: r) := by
  have acts : turn ≠ .press := by rintro rfl; contradiction
  induction r with
  | nil => exact fun _ => ⟨_, rfl, rfl, fun _ _ => rfl, by simp [noPressAfterATurn]⟩
  | cons item r ih =>
    intro early
    by_cases press : item = .press
    · subst press
      obtain ⟨moved, same⟩ := ih early.2
      refine ⟨.press :: moved, by simp [same.skeleton, skeleton_cons acts], by simp [same.length], fun b h => ?_,
        by simp, same.early⟩
      rw [effectOf, same.effect]
      cases turn <;> first | contradiction | exact Effect.ext' fun p => by simp [effectOf, Item.effect, stay p]
    · exact ⟨_, rfl, rfl, fun _ _ => rfl, by simp, fun _ => press, early.2⟩

theorem press_goes_before_a_turn (stay : g.TurnsStay) (r : Routine) : ∃ moved, PressesMoved g moved r := by
  induction r with
  | nil => exact ⟨[], rfl, rfl, fun _ _ => rfl, trivial⟩
  | cons item r ih =>
    obtain ⟨rest, same⟩ := ih
    have : ∃ moved, PressesMoved g moved (item :: rest) := by
      cases turns : item.isTurn
      · exact ⟨_, rfl, rfl, fun _ _ => rfl, by simp, turns ▸ same.early⟩
      · exact before_one_turn stay turns rest same.early
    obtain ⟨moved, first⟩ := this
    refine ⟨moved, ?_, by simp [first.length, same.length], by simp [first.effect, effectOf, same.effect], first.early⟩
    rw [first.skeleton, ← List.singleton_append, skeleton_append, same.skeleton, ← skeleton_append]
    rfl

end Lightproof
