import Lightproof.Proof.Reach
/-!
# Lemma `light_is_too_far`

A run with few actions left cannot press a light that is more actions away.
-/
namespace Lightproof

variable {g : Graph} {w : Watch g}

def Graph.successors (g : Graph) : Array (List Nat) := .ofFn fun p : g.Pose => Action.all.map fun a => (g.next p a).val

/-- From the lights that fewer than `k` actions cannot reach, those that `k` actions cannot. -/
def Watch.farther (w : Watch g) (successors : Array (List Nat)) (far : Table) : Table :=
  arrayOf fun p : g.Pose => (successors.getD p []).foldl (· &&& far.at ·) (w.stay.at p)

private theorem farther_at (far : Table) (p : g.Pose) : (w.farther g.successors far).at p =
    w.stay.at p &&& far.at (g.next p .forward) &&& far.at (g.next p .jump) &&& far.at (g.next p .left) &&&
      far.at (g.next p .right) := by
  rw [Watch.farther, arrayOf_eq, Table.at_ofFn]
  simp [Graph.successors, Action.all]

private def tablesFrom (w : Watch g) (successors : Array (List Nat)) (far : Table) : Nat → List Table
  | 0 => []
  | count + 1 => let next := w.farther successors far; next :: tablesFrom w successors next count

/-- By a number of actions and by pose, the watched lights that are farther off. -/
def Watch.farTables (w : Watch g) : Array Table :=
  (tablesFrom w g.successors (.replicate g.size 0xFFFF0000) 48).toArray

@[inline] def tooFar (tables : Array Table) (actions : Nat) (r : Reach) : Bool :=
  if h : actions < tables.size then missesSome (tables[actions].at (poseOf r) &&& r) else false

private def Beyond (w : Watch g) (far : Table) (bound : Nat) : Prop :=
  ∀ k e, Walk k e → k < bound → ∀ (p : g.Pose) bit, Misses (far.at p) bit → w.light bit ∉ e.presses p

private theorem Beyond.farther {far : Table} {bound : Nat} (valid : w.Valid) (h : Beyond w far bound) :
    Beyond w (w.farther g.successors far) (bound + 1) := by
  intro k e walk
  induction walk with
  | stay => simp
  | press _ ih =>
    intro lt p bit misses
    have later := ih lt p bit misses
    simp only [farther_at, misses_and] at misses
    simpa [later] using ((valid.tracks p).2 bit misses.1.1.1.1).2.2
  | act a walk =>
    intro lt p bit misses
    simp only [farther_at, misses_and] at misses
    simpa using h _ _ walk (by omega) (g.next p a) bit (by cases a <;> simp [misses])

private theorem beyond_tablesFrom (valid : w.Valid) {count : Nat} : ∀ {far t bound k}, Beyond w far bound →
    (tablesFrom w g.successors far count)[k]? = some t → Beyond w t (bound + k + 1) := by
  induction count with
  | zero => simp [tablesFrom]
  | succ count ih =>
    intro far t bound k h found
    cases k with
    | zero => cases found; exact h.farther valid
    | succ k => exact Nat.add_right_comm bound 1 k ▸ ih (h.farther valid) found

theorem light_is_too_far (valid : w.Valid) {r : Reach} {p : g.Pose} {presses : List Nat} {k : Nat} {e : Effect g}
    (far : tooFar w.farTables k r) (tracks : w.Tracks r p presses) (walk : Walk k e) :
    ∃ light < g.lights, light ∉ presses ++ e.presses p := by
  unfold tooFar at far
  split at far
  next within =>
    obtain ⟨bit, misses⟩ := misses_of_missesSome far
    rw [misses_and, tracks.1] at misses
    have beyond := beyond_tablesFrom valid (bound := 0) (t := w.farTables[k]) (fun _ _ _ lt => absurd lt (by omega))
      (List.getElem?_eq_getElem within)
    have := tracks.2 bit misses.2
    exact ⟨w.light bit, this.1, by simp [this, beyond k e walk (by omega) p bit misses.1]⟩
  · contradiction

/-- A routine's actions, if a block takes at most `stride` of them, or a call of the helper `helper`. -/
theorem walk_of_routine {b h : Effect g} {stride helper : Nat} (moves : 0 < stride) (hb : Walk stride b)
    (hh : Walk helper h)
    (r : Routine) : Walk ((skeleton r).length * stride + r.count .helper * (helper - stride)) (effectOf b h r) := by
  induction r with
  | nil => exact .stay _
  | cons item r ih =>
    cases item
    case press => simpa [effectOf, Item.effect] using ih.press
    case body => exact (hb.mul ih).mono (by simp [skeleton_cons, Nat.add_mul]; omega)
    case helper => exact (hh.mul ih).mono (by simp [skeleton_cons, Nat.add_mul]; omega)
    all_goals exact (ih.act _).mono (by simp [skeleton_cons, Nat.add_mul]; omega)

end Lightproof
