import Lightproof.Proof.Distance
/-!
# Lemma `tour_is_too_long`

A run that presses a set of watched lights presses one of them first, in some pose, and must go on from there to the
rest. The table of what that takes is filled by the method of Bellman, Held and Karp.
-/
namespace Lightproof

/-- A pose on watched light number `watched`, and by pose a lower bound on the actions that lead to it. -/
structure Stop where
  watched : Nat
  pose : Nat
  distance : Array Nat

/-- A stop with its place in the list, the set of just its light, and its distances by the number of a stop. -/
structure NumberedStop extends Stop where
  number : Nat
  single : Nat
  fromStops : Array UInt32

def numbered (stops : List Stop) : List NumberedStop :=
  stops.zipIdx.map fun (stop, number) =>
    ⟨stop, number, 1 <<< stop.watched, (stops.map fun other => .ofNat (stop.distance.getD other.pose 0)).toArray⟩

/-- By a set and by the number of a stop, a lower bound on the actions that the set takes from there. -/
abbrev TourRows := Array (Array Nat)

@[inline] private def onward (rows : TourRows) (set : Nat) (stop : NumberedStop) : Nat :=
  (rows.getD (set ^^^ stop.single) #[]).getD stop.number 0

/-- For each stop of a set, the distances to it and what the rest of the set takes from there. Machine words can
only wrap round to less. -/
private inductive Legs
  | none
  | more (fromStops : Array UInt32) (onward : UInt32) (others : Legs)

private def legsOf (rows : TourRows) (set : Nat) : List NumberedStop → Legs
  | [] => .none
  | stop :: stops =>
    if set.testBit stop.watched then .more stop.fromStops (.ofNat (onward rows set stop)) (legsOf rows set stops)
    else legsOf rows set stops

private def Legs.shortest (number : Nat) : Legs → UInt32 → UInt32
  | .none, least => least
  | .more fromStops onward others, least =>
    let actions := fromStops.getD number 0 + onward
    others.shortest number (if actions < least then actions else least)

/-- No entry is looked up for a stop on a light of the set. -/
private def nextRow (stops : List NumberedStop) (watched : Array Nat) (rows : TourRows) : Array Nat :=
  let set := rows.size
  let legs := legsOf rows set stops
  arrayOf fun number : Fin watched.size =>
    if set = 0 ∨ set.testBit watched[number] then 0 else (legs.shortest number 1000000).toNat

structure Tours where
  /-- The sets of the watched lights that count. -/
  sets : Nat
  stops : List NumberedStop
  rows : TourRows

def Tours.of (lights : Nat) (stops : List Stop) : Tours :=
  let list := numbered stops
  let watched := (stops.map (·.watched)).toArray
  ⟨2 ^ lights, list, (2 ^ lights).repeat (fun rows => rows.push (nextRow list watched rows)) #[]⟩

def Tours.tooLong (tours : Tours) (actions : Nat) (r : Reach) : Bool :=
  let set := r.toNat >>> 16 % tours.sets
  set != 0 && tours.stops.all fun stop =>
    !set.testBit stop.watched || actions < stop.distance.getD (poseOf r) 0 + onward tours.rows set stop

variable {g : Graph}

/-- The stops are all the poses on the first watched lights, and their distances are lower bounds. -/
def Watch.HasStops (w : Watch g) (lights : Nat) (stops : List Stop) : Prop :=
  (g.successors.zipIdx.all fun (nexts, p) => nexts.all fun q => stops.all fun stop =>
    stop.distance.getD p 0 ≤ stop.distance.getD q 0 + 1) ∧
  (∀ p : g.Pose, ∀ light ∈ g.light p, ∀ i < lights, light = w.light (16 + i) →
    ∃ stop ∈ stops, stop.watched = i ∧ stop.pose = p ∧ stop.distance.getD p 0 = 0) ∧
  (∀ i < lights, ∀ j < lights, w.light (16 + i) = w.light (16 + j) → i = j)

instance (w : Watch g) (lights : Nat) (stops : List Stop) : Decidable (w.HasStops lights stops) := by
  unfold Watch.HasStops
  refine @instDecidableAnd _ _ inferInstance (@instDecidableAnd _ _ inferInstance inferInstance)

variable {w : Watch g} {lights : Nat} {stops : List Stop}

/-- A run from this pose that presses this set of watched lights has at least so many actions. -/
private def Takes (w : Watch g) (lights actions pose set : Nat) : Prop :=
  ∀ k e, Walk k e → ∀ p : g.Pose, p.val = pose →
    (∀ i, set.testBit i → i < lights ∧ w.light (16 + i) ∈ e.presses p) → actions ≤ k

private def RowsAreRight (w : Watch g) (lights : Nat) (stops : List Stop) (rows : TourRows) : Prop :=
  ∀ set number stop, stops[number]? = some stop → Takes w lights ((rows.getD set #[]).getD number 0) stop.pose set

private theorem takes_by_first_stop (valid : w.HasStops lights stops) {rows : TourRows}
    (right : RowsAreRight w lights stops rows) {actions pose set : Nat} (some : set ≠ 0)
    (each : ∀ stop ∈ numbered stops, set.testBit stop.watched →
      actions ≤ stop.distance.getD pose 0 + onward rows set stop) : Takes w lights actions pose set := by
  obtain ⟨steps, covers, distinct⟩ := valid
  intro k e walk
  induction walk generalizing actions pose with
  | stay =>
    intro p _ pressed
    obtain ⟨i, mem⟩ := Nat.exists_testBit_of_ne_zero some
    simpa using (pressed i mem).2
  | act a _ ih =>
    rintro p rfl pressed
    have fromHere := Array.all_eq_true'.1 steps (Action.all.map fun a => (g.next p a).val, p)
      (Array.mem_zipIdx_iff_getElem?.2 (by simp [Graph.successors]))
    have step := List.all_eq_true.1 (List.all_eq_true.1 fromHere _ (List.mem_map.2 ⟨a, a.mem_all, rfl⟩))
    have := @ih (actions - 1) (g.next p a) (fun stop mem on => by
      have := each stop mem on
      obtain ⟨⟨bare, _⟩, listed, rfl⟩ := List.mem_map.1 mem
      have := of_decide_eq_true (step bare (List.fst_mem_of_mem_zipIdx listed))
      simp only at *
      omega) _ rfl pressed
    omega
  | @press k e walk ih =>
    rintro p rfl pressed
    simp only [Effect.presses_mul, Effect.presses_press, Effect.pose_press, List.mem_append,
      Option.mem_toList] at pressed
    by_cases here : ∃ i, set.testBit i ∧ g.light p = .some (w.light (16 + i))
    · obtain ⟨i, on, lit⟩ := here
      obtain ⟨stop, mem, rfl, place, zero⟩ := covers p _ lit i (pressed i on).1 rfl
      obtain ⟨number, found⟩ := List.mem_iff_getElem?.1 mem
      have first := each _ (List.mem_map.2 ⟨(stop, number), List.mem_zipIdx_iff_getElem?.2 found, rfl⟩) on
      have rest := right (set ^^^ 1 <<< stop.watched) number stop found k e walk p place.symm fun j left => by
        rw [Nat.testBit_xor, Nat.one_shiftLeft, Nat.testBit_two_pow] at left
        have was : set.testBit j ∧ stop.watched ≠ j := by grind
        exact ⟨(pressed j was.1).1, (pressed j was.1).2.resolve_left fun same =>
          was.2 (distinct _ (pressed _ on).1 j (pressed j was.1).1 (Option.some.inj (lit.symm.trans same)))⟩
      simp only [onward] at first
      omega
    · exact ih each p rfl fun i on => ⟨(pressed i on).1, (pressed i on).2.resolve_left fun lit => here ⟨i, on, lit⟩⟩

private theorem shortest_le (rows : TourRows) (set number : Nat) (stops : List NumberedStop) : ∀ least,
    let shortest := ((legsOf rows set stops).shortest number least).toNat
    shortest ≤ least.toNat ∧ ∀ stop ∈ stops, set.testBit stop.watched →
      shortest ≤ (stop.fromStops.getD number 0).toNat + onward rows set stop := by
  induction stops with
  | nil => simp [legsOf, Legs.shortest]
  | cons stop stops ih =>
    intro least
    have := ih least
    have sum : (stop.fromStops.getD number 0 + .ofNat (onward rows set stop)).toNat ≤
        (stop.fromStops.getD number 0).toNat + onward rows set stop := by
      rw [UInt32.toNat_add, UInt32.toNat_ofNat']; omega
    have := ih (stop.fromStops.getD number 0 + .ofNat (onward rows set stop))
    rw [legsOf]
    split
    · simp only [Legs.shortest, UInt32.lt_iff_toNat_lt]
      generalize stop.fromStops.getD number 0 + .ofNat (onward rows set stop) = actions at *
      split <;> simp only [List.forall_mem_cons] <;> grind
    · grind

private theorem rows_are_right (valid : w.HasStops lights stops) (count : Nat) : RowsAreRight w lights stops
    (count.repeat (fun rows => rows.push (nextRow (numbered stops) (stops.map (·.watched)).toArray rows)) #[]) := by
  induction count with
  | zero => simp [Nat.repeat, RowsAreRight, Takes]
  | succ count right =>
    rw [Nat.repeat]
    generalize count.repeat _ _ = rows at right
    intro set number stop found
    by_cases last : set = rows.size
    · subst last
      have within : number < (stops.map (·.watched)).toArray.size := by
        simpa using (List.getElem?_eq_some_iff.1 found).1
      simp only [Array.getD_eq_getD_getElem?, Array.getElem?_push_size, Option.getD_some, nextRow, arrayOf_eq,
        Array.getElem?_ofFn, within, dite_true]
      split
      next => simp [Takes]
      next some =>
        refine takes_by_first_stop valid right (not_or.1 some).1 fun next mem on =>
          Nat.le_trans ((shortest_le ..).2 next mem on) ?_
        obtain ⟨_, _, rfl⟩ := List.mem_map.1 mem
        simpa [found] using Nat.mod_le ..
    · simpa [Array.getElem?_push, last] using right set number stop found

theorem tour_is_too_long (valid : w.HasStops lights stops) {r : Reach} {p : g.Pose} {presses : List Nat} {k : Nat}
    {e : Effect g} (long : (Tours.of lights stops).tooLong k r) (tracks : w.Tracks r p presses) (walk : Walk k e) :
    ¬ ∀ light < g.lights, light ∈ presses ++ e.presses p := fun all => by
  simp only [Tours.tooLong, Tours.of, Bool.and_eq_true, bne_iff_ne, List.all_eq_true, Bool.or_eq_true,
    Bool.not_eq_true'] at long
  refine Nat.not_succ_le_self k (takes_by_first_stop valid (rows_are_right valid _) long.1
    (fun stop mem on => of_decide_eq_true ((long.2 stop mem).resolve_left (ne_false_of_eq_true on)))
    k e walk p tracks.1.symm fun i on => ?_)
  rw [Nat.testBit_mod_two_pow, Nat.testBit_shiftRight, Bool.and_eq_true, decide_eq_true_eq] at on
  obtain ⟨real, unpressed, _⟩ := tracks.2 (16 + i) ⟨by omega, on.2⟩
  exact ⟨on.1, (List.mem_append.1 (all _ real)).resolve_left unpressed⟩

end Lightproof
