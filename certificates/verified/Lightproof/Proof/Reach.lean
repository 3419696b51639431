import Lightproof.Proof.Core
/-!
# Where a skeleton has got to, in one word

The low half is the pose. The high half has a bit for each *watched* light that the run has not stood on, and so cannot
have pressed, wherever its `X`s are. What a routine does is a table of such words, by the pose that it starts in.
-/
namespace Lightproof

abbrev Reach := UInt32
abbrev Table := Array Reach

@[inline] def poseOf (r : Reach) : Nat := (r &&& 0xFFFF).toNat
@[inline] def missesSome (r : Reach) : Bool := 0xFFFF < r
@[inline] def Table.at (t : Table) (pose : Nat) : Reach := t.getD pose 0
@[inline] def Table.step (t : Table) (r : Reach) : Reach := t.at (poseOf r) &&& (r ||| 0xFFFF)

/-- `Array.ofFn`, compiled for the function at hand. -/
@[inline] def arrayOf {α : Type} {n : Nat} (f : Fin n → α) : Array α :=
  n.fold (fun i within array => array.push (f ⟨i, within⟩)) (.emptyWithCapacity n)

@[simp] theorem arrayOf_eq {α : Type} {n : Nat} (f : Fin n → α) : arrayOf f = Array.ofFn f := by
  induction n with
  | zero => simp [arrayOf]
  | succ n ih => simp [arrayOf, Array.ofFn_succ, show Array.ofFn (fun i => f i.castSucc) = _ from (ih _).symm]

def follow : List Table → Reach → Reach
  | [], r => r
  | t :: rest, r => follow rest (t.step r)

def Misses (r : Reach) (bit : Nat) : Prop := 16 ≤ bit ∧ r.toNat.testBit bit

instance (r : Reach) (bit : Nat) : Decidable (Misses r bit) := by unfold Misses; infer_instance

theorem misses_of_missesSome {r : Reach} (h : missesSome r) : ∃ bit, Misses r bit :=
  Nat.exists_ge_and_testBit_of_ge_two_pow (n := 16) (UInt32.lt_iff_toNat_lt.1 (of_decide_eq_true h))

theorem misses_and {a b : Reach} {bit : Nat} : Misses (a &&& b) bit ↔ Misses a bit ∧ Misses b bit := by
  simp only [Misses, UInt32.toNat_and, Nat.testBit_and]; grind

private theorem low_half (i : Nat) : (0xFFFF : UInt32).toNat.testBit i = decide (i < 16) :=
  Nat.testBit_two_pow_sub_one 16 i

private theorem poseOf_step (t : Table) (r : Reach) : poseOf (t.step r) = poseOf (t.at (poseOf r)) := by
  refine Nat.eq_of_testBit_eq fun i => ?_
  rw [Table.step]
  generalize t.at (poseOf r) = entry
  simp only [poseOf, UInt32.toNat_and, UInt32.toNat_or, Nat.testBit_and, Nat.testBit_or, low_half]
  grind

private theorem misses_step {t : Table} {r : Reach} {bit : Nat} (h : Misses (t.step r) bit) :
    Misses (t.at (poseOf r)) bit ∧ Misses r bit := by
  simp only [Table.step, Misses, UInt32.toNat_and, UInt32.toNat_or, Nat.testBit_and, Nat.testBit_or, low_half] at *
  grind

structure Watch (g : Graph) where
  /-- The light that a bit stands for. -/
  light : Nat → Nat
  /-- By pose, the word for standing there. -/
  stay : Table

namespace Watch
variable {g : Graph} (w : Watch g)

/-- `r` is right about a run that has come to `pose` with these presses. -/
def Tracks (r : Reach) (pose : g.Pose) (presses : List Nat) : Prop :=
  poseOf r = pose.val ∧
    ∀ bit, Misses r bit → w.light bit < g.lights ∧ w.light bit ∉ presses ∧ g.light pose ≠ some (w.light bit)

def Valid : Prop := (∀ bit < 32, w.light bit < g.lights) ∧ ∀ p : g.Pose, poseOf (w.stay.at p) = p.val ∧
  ∀ light ∈ g.light p, ∀ bit < 32, Misses (w.stay.at p) bit → light ≠ w.light bit

instance : Decidable w.Valid := by unfold Valid; infer_instance

def Simulates (f : Reach → Reach) (e : Effect g) : Prop :=
  ∀ r p presses, w.Tracks r p presses → w.Tracks (f r) (e.pose p) (presses ++ e.presses p)

@[inline] def tabulate (f : Reach → Reach) : Table := arrayOf fun p : g.Pose => f (w.stay.at p)

def actionTable (a : Action) : Table := Array.ofFn fun p : g.Pose => w.stay.at (g.next p a)

variable {w}

theorem _root_.Lightproof.Table.at_ofFn {n : Nat} (f : Fin n → Reach) (p : Fin n) :
    Table.at (Array.ofFn f) p = f p := by
  simp [Table.at]

theorem Valid.tracks (valid : w.Valid) (p : g.Pose) : w.Tracks (w.stay.at p) p [] := by
  refine ⟨(valid.2 p).1, fun bit misses => ?_⟩
  have small : bit < 32 := (Nat.pow_lt_pow_iff_right (a := 2) (by omega)).1
    (Nat.lt_of_le_of_lt (Nat.ge_two_pow_of_testBit misses.2) (UInt32.toNat_lt _))
  exact ⟨valid.1 bit small, by simp, fun lit => (valid.2 p).2 _ lit bit small misses rfl⟩

theorem Tracks.press {r : Reach} {p : g.Pose} {presses : List Nat} (h : w.Tracks r p presses) :
    w.Tracks r p (presses ++ (g.light p).toList) :=
  ⟨h.1, fun bit misses => by simpa [and_assoc] using h.2 bit misses⟩

private theorem simulates_of_entries {t : Table} {e : Effect g}
    (entries : ∀ p : g.Pose, w.Tracks (t.at p) (e.pose p) (e.presses p)) :
    w.Simulates t.step e := fun r p presses tracks => by
  refine ⟨by rw [poseOf_step, tracks.1, (entries p).1], fun bit misses => ?_⟩
  have both := misses_step misses
  rw [tracks.1] at both
  have := (entries p).2 bit both.1
  have := tracks.2 bit both.2
  grind

theorem Simulates.tabulate {f : Reach → Reach} {e : Effect g} (h : w.Simulates f e) (valid : w.Valid) :
    w.Simulates (w.tabulate f).step e :=
  simulates_of_entries fun p => by rw [Watch.tabulate, arrayOf_eq, Table.at_ofFn]; exact h _ p [] (valid.tracks p)

theorem Valid.simulates_action (valid : w.Valid) (a : Action) : w.Simulates (w.actionTable a).step (.act a) :=
  simulates_of_entries fun p => by rw [actionTable, Table.at_ofFn]; exact valid.tracks _

theorem simulates_one : w.Simulates (follow []) 1 := fun _ _ _ h => by simpa [follow] using h

theorem Simulates.mul {f f' : Reach → Reach} {a b : Effect g} (first : w.Simulates f a) (second : w.Simulates f' b) :
    w.Simulates (fun r => f' (f r)) (a * b) := fun r p presses h => by
  simpa using second _ _ _ (first r p presses h)

theorem Simulates.after_press {f : Reach → Reach} {e : Effect g} (h : w.Simulates f e) : w.Simulates f (.press * e) :=
  Simulates.mul (f := id) (a := .press) (fun _ _ _ tracks => tracks.press) h

end Watch
end Lightproof
