import Lightproof.Proof.Calls
/-!
# Lemma `main_is_no_longer`

The first winner's skeletons and `X`s must fit together. It has an `X`, and each procedure that returns has two blocks.
In a finite run each light takes a press, and an `X` is carried out as often as its routine. That bounds MAIN's
skeleton.
-/
namespace Lightproof

/-- The lengths of the procedures' skeletons. -/
structure Shape where
  loops : Bool
  hasHelper : Bool
  helper : Nat
  body : Nat

def Core.shape (c : Core) : Shape := ⟨c.loops, !c.helper.isEmpty, (skeleton c.helper).length, (skeleton c.body).length⟩

/-- The greatest number up to `bound` that passes. -/
def greatest (passes : Nat → Bool) : Nat → Option Nat
  | 0 => if passes 0 then some 0 else none
  | bound + 1 => if passes (bound + 1) then some (bound + 1) else greatest passes bound

theorem le_greatest {passes : Nat → Bool} {n bound : Nat} (h : passes n) (le : n ≤ bound) :
    ∃ most, greatest passes bound = some most ∧ n ≤ most := by
  induction bound with
  | zero => exact ⟨0, by simp_all [greatest], le⟩
  | succ bound ih =>
    unfold greatest
    split
    · exact ⟨_, rfl, le⟩
    · exact ih (by grind)

namespace Shape
variable (g : Graph) (room : Room) (shape : Shape) (nested : Nat)

/-- The calls that MAIN must make, if the body has `nested` calls of the helper. -/
def bodyCallsOwed : Nat := if shape.loops then 0 else 2
def helperCallsOwed : Nat := if shape.hasHelper then 2 - nested else 0

/-- The `X`s that a short skeleton needs to make two blocks. -/
def bodyPadding : Nat := if shape.loops then 0 else 2 - shape.body
def helperPadding : Nat := if shape.hasHelper then 2 - shape.helper else 0

/-- The most times that one `X` can be carried out, as far as that matters. -/
def mostRuns (main : Nat) : Nat := if shape.loops then g.lights else max 1 (main * max 1 nested)

def allowsMain (main : Nat) : Bool :=
  shape.bodyCallsOwed + shape.helperCallsOwed nested ≤ main &&
  (List.range (room.limit + 1 - (main + shape.body + shape.helper))).any fun presses =>
    g.lights ≤ (presses + shape.bodyPadding + shape.helperPadding) * shape.mostRuns g nested main &&
    (room.less presses).fits (main + shape.loops.toNat) (shape.body + shape.bodyPadding + shape.loops.toNat)
      (shape.helper + shape.helperPadding)

def longestMain : Option Nat := greatest (shape.allowsMain g room nested) (room.limit - (shape.body + shape.helper))

end Shape

variable {g : Graph} {room : Room} {c : Core}

def Effect.PressesAtMost (e : Effect g) (n : Nat) : Prop := ∀ p, (e.presses p).length ≤ n

private theorem one_presses_none : (1 : Effect g).PressesAtMost 0 := fun _ => by simp

private theorem presses_at_most {b h : Effect g} {nb nh : Nat} (hb : b.PressesAtMost nb) (hh : h.PressesAtMost nh)
    (r : Routine) : (effectOf b h r).PressesAtMost (r.count .press + r.count .body * nb + r.count .helper * nh) := by
  induction r with
  | nil => intro p; simp [effectOf]
  | cons item r ih =>
    intro p
    have := ih ((item.effect b h).pose p)
    have := hb p
    have := hh p
    have : (g.light p).toList.length ≤ 1 := by cases g.light p <;> simp
    simp only [effectOf, Effect.presses_mul, List.length_append]
    cases item <;> simp [Item.effect, Nat.add_mul, -Option.length_toList_le] at * <;> grind

private theorem lights_le_presses {presses : List Nat} {n : Nat} (all : ∀ l < n, l ∈ presses) : n ≤ presses.length := by
  induction n generalizing presses with
  | zero => omega
  | succ n ih =>
    have last := all n (by omega)
    have := ih (presses := presses.erase n) fun l lt => (List.mem_erase_of_ne (by omega)).2 (all l (by omega))
    have := List.length_pos_of_mem last
    rw [List.length_erase_of_mem last] at *
    omega

theorem Effect.times_one (n : Nat) : (1 : Effect g).times n = 1 := by induction n <;> simp_all [Effect.times]

theorem Core.Wins.finite (wins : c.Wins g) (finite : c.loops = false) : (c.mainEffect g).Wins := by
  simpa [Core.Wins, Core.periodEffect, finite, Effect.times_one] using wins

private theorem body_presses (c : Core) : (c.helperEffect g).PressesAtMost (c.helper.count .press) ∧
    (c.bodyEffect g).PressesAtMost (c.body.count .press + c.body.count .helper * c.helper.count .press) := by
  have helper : (c.helperEffect g).PressesAtMost (c.helper.count .press) :=
    presses_at_most one_presses_none one_presses_none c.helper
  exact ⟨helper, presses_at_most one_presses_none helper c.body⟩

theorem Core.Wins.each_light_takes_a_press (wins : c.Wins g) (finite : c.loops = false) :
    g.lights ≤ c.main.count .press + c.main.count .body *
      (c.body.count .press + c.body.count .helper * c.helper.count .press) +
      c.main.count .helper * c.helper.count .press := by
  refine Nat.le_trans (lights_le_presses fun _ => (wins.finite finite).presses_every_light) ?_
  simp only [Core.mainEffect, Core.callEffect, finite]
  exact presses_at_most (body_presses c).2 (body_presses c).1 c.main g.start

private theorem has_a_press (wins : c.Wins g) (loops : c.loops) (lit : 0 < g.lights) :
    0 < c.main.count .press + c.body.count .press + c.helper.count .press := by
  refine Nat.pos_of_ne_zero fun none => ?_
  simp only [Nat.add_eq_zero_iff] at none
  obtain ⟨helper, body⟩ := body_presses (g := g) c
  have main := presses_at_most one_presses_none helper c.main
  simp only [Effect.PressesAtMost, none, Nat.mul_zero, Nat.add_zero, Nat.le_zero, List.length_eq_zero_iff] at body main
  have periods : ∀ n p, ((c.bodyEffect g).times n).presses p = [] := fun n => by
    induction n <;> simp_all [Effect.times]
  obtain ⟨n, wins⟩ := wins
  simpa [Core.mainEffect, Core.callEffect, Core.periodEffect, loops, main, periods] using wins.presses_every_light lit

theorem calls_le_skeleton (r : Routine) : r.count .body + r.count .helper ≤ (skeleton r).length := by
  induction r with
  | nil => simp
  | cons item r ih => cases item <;> simp [skeleton_cons] <;> omega

private theorem enough_presses (wins : c.Wins g) : g.lights ≤
    (c.main.count .press + c.body.count .press + c.helper.count .press) *
      c.shape.mostRuns g (c.body.count .helper) (skeleton c.main).length := by
  cases loops : c.loops <;> simp only [Shape.mostRuns, Core.shape, loops, Bool.false_eq_true, if_false, if_true]
  · refine Nat.le_trans (wins.each_light_takes_a_press loops) ?_
    generalize c.body.count .helper = nested
    have total := Nat.mul_le_mul_right (max 1 nested) (calls_le_skeleton c.main)
    have once := Nat.mul_le_mul_left (c.main.count .body) (Nat.le_max_left 1 nested)
    have often := Nat.mul_le_mul_left (c.main.count .body) (Nat.le_max_right 1 nested)
    have direct := Nat.mul_le_mul_left (c.main.count .helper) (Nat.le_max_left 1 nested)
    rw [Nat.add_mul] at total
    generalize runs : max 1 ((skeleton c.main).length * max 1 nested) = most
    have inMain := Nat.mul_le_mul_left (c.main.count .press) (show 1 ≤ most by omega)
    have inBody := Nat.mul_le_mul_left (c.body.count .press) (show c.main.count .body ≤ most by omega)
    have inHelper := Nat.mul_le_mul_left (c.helper.count .press)
      (show c.main.count .body * nested + c.main.count .helper ≤ most by omega)
    clear runs total once often direct
    grind
  · rcases Nat.eq_zero_or_pos g.lights with none | lit
    · omega
    · exact Nat.le_mul_of_pos_left _ (has_a_press wins loops lit)

def Core.HasProcedure (c : Core) : Prop := c.loops = false → c.body ≠ []

theorem First.pays_calls (first : First g room c) (has : c.HasProcedure) :
    c.shape.bodyCallsOwed ≤ c.main.count .body ∧
    c.shape.helperCallsOwed (c.body.count .helper) ≤ c.main.count .helper := by
  have := first.helper_pays
  have := fun finite => first.body_pays finite (has finite)
  simp only [Shape.bodyCallsOwed, Shape.helperCallsOwed, Core.shape]
  by_cases c.helper = [] <;> by_cases c.loops <;> simp_all <;> omega

theorem main_is_no_longer (first : First g room c) (has : c.HasProcedure) :
    ∃ longest, c.shape.longestMain g room (c.body.count .helper) = some longest ∧
    (skeleton c.main).length ≤ longest := by
  have main := length_eq_skeleton c.main
  have body := length_eq_skeleton c.body
  have helper := length_eq_skeleton c.helper
  have size := first.fits.size_le
  have padded : c.shape.bodyPadding ≤ c.body.count .press ∧ c.shape.helperPadding ≤ c.helper.count .press := by
    have := first.helper_pays
    have := fun finite => first.body_pays finite (has finite)
    simp only [Shape.bodyPadding, Shape.helperPadding, Core.shape]
    by_cases c.helper = [] <;> by_cases c.loops <;> simp_all <;> omega
  have lengths : c.shape.body = (skeleton c.body).length ∧ c.shape.helper = (skeleton c.helper).length ∧
      c.shape.loops.toNat = c.loops.toNat := ⟨rfl, rfl, rfl⟩
  refine le_greatest ?_ (by omega)
  have := first.pays_calls has
  have := calls_le_skeleton c.main
  simp only [Shape.allowsMain, Bool.and_eq_true, decide_eq_true_eq, List.any_eq_true, List.mem_range]
  refine ⟨by omega, c.main.count .press + c.body.count .press + c.helper.count .press - c.shape.bodyPadding -
    c.shape.helperPadding, by omega, ?_, by apply first.fits.shrink <;> omega⟩
  exact Nat.le_trans (enough_presses first.wins) (Nat.mul_le_mul_right _ (by omega))

end Lightproof
