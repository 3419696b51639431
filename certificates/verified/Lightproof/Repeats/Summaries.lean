import Lightproof.Proof.Effect
/-! # All that a row does, once it is through, is to take each pose to a pose and to change some lights -/
namespace Lightproof

/-- By the pose that a row starts in: where it ends, the lights that it changes, and those that it presses. -/
structure Summary (g : Graph) where
  pose : Vector g.Pose g.size
  changed : Vector Nat g.size
  pressed : Vector Nat g.size
  deriving DecidableEq

variable {g : Graph}

instance : Hashable (Summary g) where
  hash s := s.changed.foldl (fun sum lights => sum * 31 + lights.toUInt64)
    (s.pressed.foldl (fun sum lights =>
      sum * 33 + lights.toUInt64) (s.pose.foldl (fun sum p => sum * 37 + p.val.toUInt64) 0))
    |> mixHash 1

@[inline] def Graph.change (g : Graph) (dark lights : Nat) :
    Nat := dark ^^^ if g.sticky then dark &&& lights else lights

namespace Summary

def andThen (a b : Summary g) : Summary g where
  pose := a.pose.map (b.pose[·])
  changed := if g.sticky then a.changed.zipWith (· ||| b.changed[·]) a.pose
    else a.changed.zipWith (· ^^^ b.changed[·]) a.pose
  pressed := a.pressed.zipWith (· ||| b.pressed[·]) a.pose

def of (e : Effect g) : Summary g where
  pose := .ofFn e.pose
  changed := .ofFn fun p =>
    (e.presses p).foldr (fun l later => if g.sticky then 1 <<< l ||| later else 1 <<< l ^^^ later) 0
  pressed := .ofFn fun p => (e.presses p).foldr (1 <<< · ||| ·) 0

structure Describes (s : Summary g) (e : Effect g) : Prop where
  pose : ∀ p, s.pose[p] = e.pose p
  changed : ∀ p dark, g.change dark s.changed[p] = (e.presses p).foldl g.press dark
  pressed : ∀ p, ∀ l ∈ e.presses p, s.pressed[p].testBit l

private theorem change_twice (dark a b : Nat) :
    g.change (g.change dark a) b = g.change dark (if g.sticky then a ||| b else a ^^^ b) :=
  Nat.eq_of_testBit_eq fun i => by cases sticky : g.sticky <;> simp [Graph.change, sticky] <;> grind

private theorem press_changes (dark l : Nat) : g.press dark l = g.change dark (1 <<< l) :=
  Nat.eq_of_testBit_eq fun i => by
    rw [g.testBit_press]
    cases sticky : g.sticky <;> simp [Graph.change, sticky, Nat.one_shiftLeft, Nat.testBit_two_pow] <;> grind

theorem describes_of (e : Effect g) : (of e).Describes e := by
  refine ⟨by simp [of], fun p => ?_, fun p => ?_⟩ <;> simp only [of, Fin.getElem_fin, Vector.getElem_ofFn, Fin.eta]
  · induction e.presses p with
    | nil => simp [Graph.change]
    | cons l rest ih => intro dark; rw [List.foldr_cons, ← change_twice, ih, List.foldl_cons, press_changes]
  · induction e.presses p <;> simp_all [Nat.one_shiftLeft]

theorem Describes.andThen {s t : Summary g} {a b : Effect g} (first : s.Describes a) (second : t.Describes b) :
    (s.andThen t).Describes (a * b) := by
  refine ⟨fun p => ?_, fun p dark => ?_, fun p l mem => ?_⟩
  · rw [Effect.pose_mul, ← first.pose, ← second.pose]; simp [Summary.andThen]
  · rw [Effect.presses_mul, List.foldl_append, ← first.changed, ← second.changed, change_twice, ← first.pose]
    cases sticky : g.sticky <;> simp [Summary.andThen, sticky]
  · have := (List.mem_append.1 mem).imp (first.pressed p l) (second.pressed _ l)
    rw [← first.pose] at this
    simpa [Summary.andThen] using this

/-- A win takes a press of each dark light. -/
theorem Describes.presses_dark {s : Summary g} {e : Effect g} (h : s.Describes e) {p : g.Pose} {dark : Nat}
    (wins : g.lightsUp dark (e.presses p)) : dark &&& s.pressed[p] = dark :=
  Nat.eq_of_testBit_eq fun l => by
    simpa using fun isDark => h.pressed p l (g.dark_light_is_pressed wins isDark)

end Summary
end Lightproof
