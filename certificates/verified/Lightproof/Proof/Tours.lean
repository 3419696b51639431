import Lightproof.Proof.Reach
/-!
# Lemma `tour_is_too_long`

A run that presses a set of watched lights presses one of them first, in some pose, and must go on from there to the
rest. The table of what that takes is filled by the method of Bellman, Held and Karp, and then only checked.
-/
namespace Lightproof

/-- A pose on watched light number `watched`, and by pose a lower bound on the actions that lead to it. -/
structure Stop where
  watched : Nat
  pose : Nat
  distance : Array Nat

structure Tours where
  /-- Only this many of the watched lights count. -/
  lights : Nat
  stops : List (Stop × Nat)
  width : Nat
  /-- By set and by the number of a stop, the actions that the rest of the set takes from there. -/
  table : Array Nat

@[inline] def Tours.onward (tours : Tours) (set stop : Nat) : Nat := tours.table.getD (set * tours.width + stop) 0

def Tours.takesAtLeast (tours : Tours) (actions pose set : Nat) : Bool :=
  actions == 0 || (set != 0 && tours.stops.all fun (stop, number) =>
    !set.testBit stop.watched || actions ≤ stop.distance.getD pose 0 + tours.onward set number)

def Tours.of (lights : Nat) (allStops : List Stop) : Tours := Id.run do
  let stops := (allStops.filter (·.watched < lights)).zipIdx
  let width := stops.length
  let far := 1000000
  let mut table := Array.replicate (2 ^ lights * width) 0
  for set in [1:2 ^ lights] do
    for (stop, number) in stops do
      let rest := set ^^^ 1 <<< stop.watched
      if 0 < rest ∧ rest < set then
        table := table.set! (set * width + number) <| stops.foldl (init := far) fun least (next, n) =>
          if rest.testBit next.watched then min least (next.distance.getD stop.pose 0 + table.getD (rest * width + n) 0)
            else least
  return ⟨lights, stops, width, table⟩

variable {g : Graph}

def Tours.Valid (tours : Tours) (w : Watch g) : Prop :=
  (∀ stop ∈ tours.stops, ∀ p : g.Pose, ∀ a ∈ Action.all, stop.1.distance.getD p 0 ≤ stop.1.distance.getD
    (g.next p a) 0 + 1) ∧
  (∀ i < tours.lights, ∀ p : g.Pose, g.light p = some (w.light (16 + i)) →
    ∃ stop ∈ tours.stops, stop.1.watched = i ∧ stop.1.pose = p ∧ stop.1.distance.getD p 0 = 0) ∧
  (∀ i < tours.lights, ∀ j < tours.lights, w.light (16 + i) = w.light (16 + j) → i = j) ∧
  (List.range (2 ^ tours.lights)).all fun set => tours.stops.all fun (stop, number) =>
    !set.testBit stop.watched || tours.takesAtLeast (tours.onward set number) stop.pose (set ^^^ 1 <<< stop.watched)

instance (tours : Tours) (w : Watch g) : Decidable (tours.Valid w) := by
  unfold Tours.Valid
  refine @instDecidableAnd _ _ inferInstance
    (@instDecidableAnd _ _ inferInstance (@instDecidableAnd _ _ inferInstance inferInstance))

def Tours.tooLong (tours : Tours) (actions : Nat) (r : Reach) : Bool :=
  tours.takesAtLeast (actions + 1) (poseOf r) (r.toNat >>> 16 % 2 ^ tours.lights)

variable {tours : Tours} {w : Watch g}

private theorem takesAtLeast_iff {actions pose set : Nat} :
    tours.takesAtLeast actions pose set ↔ actions = 0 ∨ (set ≠ 0 ∧
    ∀ stop ∈ tours.stops, set.testBit stop.1.watched →
    actions ≤ stop.1.distance.getD pose 0 + tours.onward set stop.2) := by
  simp only [Tours.takesAtLeast, Bool.or_eq_true, beq_iff_eq, Bool.and_eq_true, bne_iff_ne, List.all_eq_true,
    Bool.not_eq_true', decide_eq_true_eq]
  grind

private theorem at_least (valid : tours.Valid w) {k : Nat} {e : Effect g} (walk : Walk k e) :
    ∀ {actions set} {p : g.Pose},
    tours.takesAtLeast actions p set → (∀ i, set.testBit i → i < tours.lights ∧ w.light (16 + i) ∈ e.presses p) →
    actions ≤ k := by
  obtain ⟨steps, covers, distinct, table⟩ := valid
  induction walk with
  | stay =>
    intro actions set p takes pressed
    obtain none | ⟨nonempty, _⟩ := takesAtLeast_iff.1 takes
    · omega
    · obtain ⟨i, mem⟩ := Nat.exists_testBit_of_ne_zero nonempty
      simpa using (pressed i mem).2
  | act a _ ih =>
    intro actions set p takes pressed
    have := @ih (actions - 1) set (g.next p a) (takesAtLeast_iff.2 <| (takesAtLeast_iff.1 takes).imp (by omega)
      fun ⟨nonempty, all⟩ => ⟨nonempty, fun stop mem on => by
        have := all stop mem on; have := steps stop mem p a a.mem_all; omega⟩) pressed
    omega
  | @press k e _ ih =>
    intro actions set p takes pressed
    simp only [Effect.presses_mul, Effect.presses_press, Effect.pose_press, List.mem_append,
      Option.mem_toList] at pressed
    by_cases here : ∃ i, set.testBit i ∧ g.light p = some (w.light (16 + i))
    · obtain ⟨i, on, lit⟩ := here
      obtain ⟨stop, mem, rfl, place, zero⟩ := covers i (pressed i on).1 p lit
      have small : set < 2 ^ tours.lights :=
        Nat.lt_pow_two_of_testBit _ fun j ge => Bool.eq_false_iff.2 fun on => by have := (pressed j on).1; omega
      have rest := List.all_eq_true.1 (List.all_eq_true.1 table set (List.mem_range.2 small)) stop mem
      simp only [on, Bool.not_true, Bool.false_or, place] at rest
      have := ih rest fun j left => by
        rw [Nat.testBit_xor, Nat.one_shiftLeft, Nat.testBit_two_pow] at left
        have was : set.testBit j ∧ stop.1.watched ≠ j := by grind
        exact ⟨(pressed j was.1).1, (pressed j was.1).2.resolve_left fun same =>
          was.2 (distinct _ (pressed _ on).1 j (pressed j was.1).1 (Option.some.inj (lit.symm.trans same)))⟩
      obtain none | ⟨_, all⟩ := takesAtLeast_iff.1 takes
      · omega
      · have := all stop mem on; omega
    · exact ih takes fun i on => ⟨(pressed i on).1, (pressed i on).2.resolve_left fun lit => here ⟨i, on, lit⟩⟩

theorem tour_is_too_long (valid : tours.Valid w) {r : Reach} {p : g.Pose} {presses : List Nat} {k : Nat} {e : Effect g}
    (long : tours.tooLong k r) (tracks : w.Tracks r p presses) (walk : Walk k e) :
    ¬ ∀ light < g.lights, light ∈ presses ++ e.presses p := fun all => by
  rw [Tours.tooLong, tracks.1] at long
  refine Nat.not_succ_le_self k (at_least valid walk long fun i on => ?_)
  rw [Nat.testBit_mod_two_pow, Nat.testBit_shiftRight, Bool.and_eq_true, decide_eq_true_eq] at on
  obtain ⟨real, unpressed, _⟩ := tracks.2 (16 + i) ⟨by omega, on.2⟩
  exact ⟨on.1, (List.mem_append.1 (all _ real)).resolve_left unpressed⟩

end Lightproof
