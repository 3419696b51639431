import Lightproof.Proof.Core
/-! # Effects that end alike, where one can win only if one of two others does -/
namespace Lightproof

variable {g : Graph}

def Effect.darkAfter (e : Effect g) (p : g.Pose) (dark : Nat) : Nat := (e.presses p).foldl g.press dark

def Splits (e one other : Effect g) : Prop := ∀ p dark,
  one.pose p = e.pose p ∧ other.pose p = e.pose p ∧
  one.darkAfter p dark = e.darkAfter p dark ∧ other.darkAfter p dark = e.darkAfter p dark ∧
  (g.lightsUp dark (e.presses p) → g.lightsUp dark (one.presses p) ∨ g.lightsUp dark (other.presses p))

namespace Splits
variable {a a₁ a₂ b b₁ b₂ h h₁ h₂ : Effect g}

theorem refl (e : Effect g) : Splits e e e := by simp [Splits]

theorem swap (splits : Splits a a₁ a₂) : Splits a a₂ a₁ := fun p dark => by have := splits p dark; grind

theorem mul (first : Splits a a₁ a₂) (second : Splits b b₁ b₂) : Splits (a * b) (a₁ * b₁) (a₂ * b₂) := fun p dark => by
  obtain ⟨pose₁, pose₂, dark₁, dark₂, early⟩ := first p dark
  have late := second (a.pose p) (a.darkAfter p dark)
  simp only [Effect.darkAfter, Effect.pose_mul, Effect.presses_mul, List.foldl_append, Graph.lightsUp_append] at *
  rw [pose₁, pose₂, dark₁, dark₂]
  grind

theorem times (splits : Splits a a₁ a₂) : ∀ n, Splits (a.times n) (a₁.times n) (a₂.times n)
  | 0 => refl 1
  | n + 1 => splits.mul (splits.times n)

theorem routine (body : Splits b b₁ b₂) (helper : Splits h h₁ h₂) : ∀ r,
    Splits (effectOf b h r) (effectOf b₁ h₁ r) (effectOf b₂ h₂ r)
  | [] => refl 1
  | item :: rest => mul (by cases item <;> first | assumption | exact refl _) (routine body helper rest)

theorem ite (condition : Prop) [Decidable condition] (yes : Splits a a₁ a₂) (no : Splits b b₁ b₂) :
    Splits (if condition then a else b) (if condition then a₁ else b₁) (if condition then a₂ else b₂) := by
  split <;> assumption

theorem wins (splits : Splits a a₁ a₂) : a.Wins → a₁.Wins ∨ a₂.Wins := (splits _ _).2.2.2.2

end Splits

private theorem Graph.press_press (dark light : Nat) :
    g.press (g.press dark light) light = if g.sticky then g.press dark light else dark :=
  Nat.eq_of_testBit_eq fun i => by split <;> simp only [Graph.testBit_press] <;> grind

/-- However many `X`s there are, they pass through no other state than one `X` does. They end as it does, or undo it. -/
theorem only_presses {r : Routine} (bare : skeleton r = []) (b h : Effect g) :
    (∀ p dark, g.lightsUp dark ((effectOf b h r).presses p) → g.lightsUp dark ((Effect.press (g := g)).presses p)) ∧
    (∀ p, (effectOf b h r).pose p = p) ∧ ((∀ p dark, (effectOf b h r).darkAfter p dark = dark) ∨
      ∀ p dark, (effectOf b h r).darkAfter p dark = Effect.press.darkAfter p dark) := by
  induction r with
  | nil => exact ⟨fun p dark => by simp +contextual [effectOf, Graph.lightsUp, g.lightsUp_zero], fun _ =>
    rfl, .inl fun _ _ => rfl⟩
  | cons item r ih =>
    obtain rfl : item = .press := Classical.byContradiction fun other => by simp [skeleton_cons other] at bare
    obtain ⟨passes, stays, ends⟩ := ih bare
    simp only [effectOf, Item.effect, Effect.darkAfter, Effect.presses_mul, Effect.pose_mul, Effect.pose_press,
      Effect.presses_press, List.foldl_append, Graph.lightsUp_append] at *
    refine ⟨fun p dark => ?_, stays, ?_⟩
    · have := passes p ((g.light p).toList.foldl g.press dark)
      cases found : g.light p <;>
        simp only [found, Option.toList, List.foldl, Graph.lightsUp, Graph.press_press] at * <;> grind
    · obtain undone | once := ends
      · exact .inr fun _ _ => undone ..
      · cases sticky : g.sticky
        · exact .inl fun p dark => by rw [once]; cases g.light p <;> simp [Graph.press_press, sticky]
        · exact .inr fun p dark => by rw [once]; cases g.light p <;> simp [Graph.press_press, sticky]

/-- Either all calls of a routine of `X`s can be one `X`, or any one call can go unless the run is won in it. -/
theorem only_presses_split {r : Routine} (bare : skeleton r = []) (b h : Effect g) :
    Splits (effectOf b h r) (effectOf b h [.press]) (effectOf b h [.press]) ∨
    Splits (effectOf b h r) 1 (effectOf b h r) := by
  obtain ⟨passes, stays, undone | once⟩ := only_presses bare b h
  · exact .inr fun p dark => ⟨(stays p).symm, rfl, (undone ..).symm, rfl, .inr⟩
  · rw [show effectOf b h [.press] = .press from Effect.mul_one _]
    exact .inl fun p dark => ⟨(stays p).symm, (stays p).symm, (once ..).symm, (once ..).symm, fun lit =>
      .inl (passes p dark lit)⟩

end Lightproof
