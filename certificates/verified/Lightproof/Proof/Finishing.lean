import Lightproof.Proof.Tables
/-!
# Lemma `too_few_letters_are_left`

A *letter* is an action or a call of the helper. Whatever the body is, a block of a finite MAIN carries out no more
letters than the body has. So MAIN cannot go on from a state from which no row of that many letters stands on the lights
that are left. Only the first five watched lights are counted.
-/
namespace Lightproof

variable {g : Graph}

/-- The effect of some presses and at most this many letters. -/
inductive Letters (helper : Effect g) : Nat → Effect g → Prop
  | stay (k) : Letters helper k 1
  | press {k e} : Letters helper k e → Letters helper k (.press * e)
  | act {k e} (a) : Letters helper k e → Letters helper (k + 1) (.act a * e)
  | call {k e} : Letters helper k e → Letters helper (k + 1) (helper * e)

variable {h : Effect g}

theorem Letters.mono {k k' : Nat} {e : Effect g} (few : Letters h k e) (more : k ≤ k') : Letters h k' e := by
  induction few generalizing k' with
  | stay => exact .stay _
  | press _ ih => exact (ih more).press
  | act a _ ih =>
    obtain ⟨j, rfl⟩ : ∃ j, k' = j + 1 := ⟨k' - 1, by omega⟩
    exact (ih (by omega)).act a
  | call _ ih =>
    obtain ⟨j, rfl⟩ : ∃ j, k' = j + 1 := ⟨k' - 1, by omega⟩
    exact (ih (by omega)).call

private theorem Letters.mul {j k : Nat} {a b : Effect g} (first : Letters h j a) (second : Letters h k b) :
    Letters h (j + k) (a * b) := by
  induction first with
  | stay => simpa using second.mono (by omega)
  | press _ ih => rw [Effect.mul_assoc]; exact ih.press
  | act a _ ih => rw [Effect.mul_assoc]; exact (ih.act a).mono (by omega)
  | call _ ih => rw [Effect.mul_assoc]; exact ih.call.mono (by omega)

/-- A routine's letters, if a call of the body takes at most `each` of them. -/
theorem letters_of_routine {b : Effect g} {each : Nat} (some : 0 < each) (body : Letters h each b) (r : Routine) :
    Letters h ((skeleton r).length * each) (effectOf b h r) := by
  induction r with
  | nil => exact .stay _
  | cons item r ih =>
    cases item
    case press => simpa [effectOf, Item.effect] using ih.press
    case body => exact (body.mul ih).mono (by simp [skeleton_cons, Nat.add_mul]; omega)
    case helper => exact ih.call.mono (by simp [skeleton_cons, Nat.add_mul]; omega)
    all_goals exact (ih.act _).mono (by simp [skeleton_cons, Nat.add_mul]; omega)

/-- From this reach, so many letters leave some light unpressed. -/
def Hopeless (w : Watch g) (helper : Effect g) (k : Nat) (r : Reach) : Prop :=
  ∀ e p presses, Letters helper k e → w.Tracks r p presses → ∃ light < g.lights, light ∉ presses ++ e.presses p

/-- By a set of the first five watched lights and by pose, whether that state is known to be hopeless. -/
abbrev FinishingRow := Array Bool

@[inline] private def rowHolds (poses : Nat) (row : FinishingRow) (r : Reach) : Bool :=
  row.getD (((r >>> 16) &&& 31).toNat * poses + poseOf r) false

@[inline] private def rowOf (poses sets : Nat) (test : Reach → Bool) : FinishingRow :=
  arrayOf (n := sets * poses) fun i => test (.ofNat (i.val / poses * 65536 + i.val % poses))

private def rowsFrom (t : Tables g) (helper : Table) (sets : Nat) (row : FinishingRow) : Nat → List FinishingRow
  | 0 => []
  | count + 1 =>
    let next := rowOf g.size sets fun r =>
      missesSome r && rowHolds g.size row (t.forward.step r) && rowHolds g.size row (t.jump.step r) &&
        rowHolds g.size row (t.left.step r) && rowHolds g.size row (t.right.step r) &&
        rowHolds g.size row (helper.step r)
    row :: rowsFrom t helper sets next count

/-- For fewer letters than `count`. Other sets of lights than the first `sets` are not known to be hopeless. -/
def finishingRows (t : Tables g) (helper : Table) (sets count : Nat) : Array FinishingRow :=
  if count = 0 then #[] else (rowsFrom t helper sets (rowOf g.size sets missesSome) count).toArray

@[inline] def cannotFinish (poses : Nat) (rows : Array FinishingRow) (letters : Nat) (r : Reach) : Bool :=
  if within : letters < rows.size then rowHolds poses rows[letters] r else false

variable {w : Watch g}

private def RowIsRight (w : Watch g) (h : Effect g) (k : Nat) (row : FinishingRow) : Prop :=
  ∀ r, rowHolds g.size row r → Hopeless w h k r

/-- A row's entry is worked out for the reach without the later lights, which tracks whatever the whole one does. -/
private theorem rowOf_is_right {test : Reach → Bool} {k sets : Nat} (right : ∀ r, test r → Hopeless w h k r) :
    RowIsRight w h k (rowOf g.size sets test) := by
  intro r holds e p presses few tracks
  have inside : poseOf r < g.size := tracks.1 ▸ p.isLt
  have low (x : Reach) : poseOf x = x.toNat % 65536 := by
    simpa [poseOf] using Nat.and_two_pow_sub_one_eq_mod x.toNat 16
  have high : ((r >>> 16) &&& 31).toNat = r.toNat / 65536 % 32 := by
    simpa [Nat.shiftRight_eq_div_pow] using Nat.and_two_pow_sub_one_eq_mod (r.toNat / 65536) 5
  simp only [rowHolds, rowOf, arrayOf_eq, Array.getD_eq_getD_getElem?, Array.getElem?_ofFn] at holds
  split at holds
  next =>
    simp only [Option.getD_some, Nat.mul_add_mod_self_right, Nat.mod_eq_of_lt inside] at holds
    rw [Nat.mul_comm _ g.size, Nat.mul_add_div (by omega), Nat.div_eq_of_lt inside, high, low] at holds
    have cut : (UInt32.ofNat ((r.toNat / 65536 % 32 + 0) * 65536 + r.toNat % 65536)).toNat = r.toNat % 2 ^ 21 := by
      rw [UInt32.toNat_ofNat']; omega
    refine right _ holds e p presses few ⟨?_, fun bit misses => tracks.2 bit ⟨misses.1, ?_⟩⟩
    · rw [← tracks.1, low, low, cut]; omega
    · have set := misses.2
      rw [cut, Nat.testBit_mod_two_pow] at set
      exact (Bool.and_eq_true_iff.1 set).2
  · simp at holds

/-- Presses change no reach, so only the first letter matters. -/
private theorem hopeless_of_letters {k : Nat} {r : Reach} (misses : missesSome r)
    (later : ∀ j, j + 1 = k → ∀ letter, (letter = h ∨ ∃ a, letter = .act a) →
      ∃ next, w.Simulates next letter ∧ Hopeless w h j (next r)) : Hopeless w h k r := by
  intro e p presses few
  have step {j : Nat} {letter e : Effect g} {presses : List Nat} (few : Letters h j e) (tracks : w.Tracks r p presses)
      (known : ∃ next, w.Simulates next letter ∧ Hopeless w h j (next r)) :
      ∃ light < g.lights, light ∉ presses ++ (letter * e).presses p := by
    obtain ⟨next, simulates, hopeless⟩ := known
    simpa only [Effect.presses_mul, List.append_assoc] using hopeless _ _ _ few (simulates _ _ _ tracks)
  induction few generalizing presses with
  | stay =>
    intro tracks
    obtain ⟨bit, missed⟩ := misses_of_missesSome misses
    exact ⟨w.light bit, (tracks.2 bit missed).1, by simpa using (tracks.2 bit missed).2.1⟩
  | press _ ih =>
    intro tracks
    simpa only [Effect.presses_mul, Effect.presses_press, Effect.pose_press, List.append_assoc] using
      ih later _ tracks.press
  | act a few => exact fun tracks => step few tracks (later _ rfl _ (.inr ⟨a, rfl⟩))
  | call few => exact fun tracks => step few tracks (later _ rfl _ (.inl rfl))

variable {t : Tables g} {helper : Table} (valid : t.Valid) (called : t.watch.Simulates helper.step h)

include valid called in
private theorem rowsFrom_are_right {sets count : Nat} : ∀ {first row letters k}, RowIsRight t.watch h letters first →
    (rowsFrom t helper sets first count)[k]? = some row → RowIsRight t.watch h (letters + k) row := by
  induction count with
  | zero => simp [rowsFrom]
  | succ count ih =>
    intro first row letters k right found
    cases k with
    | zero => cases found; exact right
    | succ k =>
      rw [← Nat.add_assoc, Nat.add_right_comm]
      refine ih (rowOf_is_right fun r all => ?_) found
      simp only [Bool.and_eq_true] at all
      obtain ⟨⟨⟨⟨⟨misses, forward⟩, jump⟩, left⟩, right'⟩, call⟩ := all
      refine hopeless_of_letters misses fun j same letter kind => ?_
      obtain rfl : j = letters := by omega
      obtain rfl | ⟨a, rfl⟩ := kind
      · exact ⟨_, called, right _ call⟩
      · exact ⟨_, valid.action a, right _ (by cases a <;> assumption)⟩

include valid called in
theorem too_few_letters_are_left {sets count k : Nat} {r : Reach}
    (known : cannotFinish g.size (finishingRows t helper sets count) k r) : Hopeless t.watch h k r := by
  unfold cannotFinish finishingRows at known
  by_cases none : count = 0
  · simp [none] at known
  simp only [none, if_false] at known
  split at known
  next within =>
    have first : RowIsRight t.watch h 0 (rowOf g.size sets missesSome) :=
      rowOf_is_right fun _ misses => hopeless_of_letters misses fun _ _ => by omega
    simpa using rowsFrom_are_right valid called first (List.getElem?_eq_getElem within) r known
  · contradiction

end Lightproof
