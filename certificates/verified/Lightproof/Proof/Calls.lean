import Lightproof.Proof.First
/-!
# Lemmas `helper_pays` and `body_pays`

The first winner has no call that does nothing. Each procedure that returns has two blocks and two callers, or it could
be written out.
-/
namespace Lightproof

variable {g : Graph} {room : Room} {c : Core}

private theorem drop_idle {b h : Effect g} {item : Item} {r : Routine} (mem : item ∈ r) (idle : item.effect b h = 1) :
    ∃ edited, effectOf b h edited = effectOf b h r ∧ Earlier edited r := by
  obtain ⟨u, v, rfl⟩ := List.append_of_mem mem
  exact ⟨u ++ v, by simp [effectOf, idle], .inl (by simp)⟩

theorem First.helper_item_acts (first : First g room c) {item : Item} (mem : item ∈ c.helper) :
    item.effect (g := g) 1 1 ≠ 1 := fun idle =>
  let ⟨_, same, earlier⟩ := drop_idle mem idle
  first.helper_is_first same earlier

theorem First.body_item_acts (first : First g room c) {item : Item} (mem : item ∈ c.body) :
    item.effect 1 (c.helperEffect g) ≠ 1 := fun idle =>
  let ⟨_, same, earlier⟩ := drop_idle mem idle
  first.body_is_first same earlier

theorem First.main_item_acts (first : First g room c) {item : Item} (mem : item ∈ c.main) :
    item.effect (c.callEffect g) (c.helperEffect g) ≠ 1 := fun idle =>
  let ⟨_, same, earlier⟩ := drop_idle mem idle
  first.main_is_first (by rw [same]; rfl) (by rw [same]; rfl) earlier

private theorem effectOf_without_body {r : Routine} (free : .body ∉ r) (b b' h : Effect g) :
    effectOf b h r = effectOf b' h r := by
  induction r with
  | nil => rfl
  | cons item r ih => cases item <;> simp_all [effectOf, Item.effect]

/-- Puts `text` in the place of each `call`. -/
private def writeOut (call : Item) (text r : Routine) : Routine :=
  r.flatMap fun item => if item = call then text else [item]

private theorem length_writeOut (call : Item) (text r : Routine) :
    (writeOut call text r).length + r.count call = r.length + r.count call * text.length := by
  induction r with
  | nil => simp [writeOut]
  | cons item r ih => simp only [writeOut, List.flatMap_cons, List.length_append] at *; grind

private theorem effectOf_writeOut_helper (b h : Effect g) (text r : Routine) :
    effectOf b h (writeOut .helper text r) = effectOf b (effectOf b h text) r := by
  induction r with
  | nil => rfl
  | cons item r ih => cases item <;> simp_all [writeOut, effectOf, Item.effect]

private theorem effectOf_writeOut_body (b h : Effect g) (text r : Routine) :
    effectOf b h (writeOut .body text r) = effectOf (effectOf b h text) h r := by
  induction r with
  | nil => rfl
  | cons item r ih => cases item <;> simp_all [writeOut, effectOf, Item.effect]

/-- Writing out a procedure of `h` blocks, at one of its callers. -/
private theorem Room.fits.written_out {m b h m' b' : Nat} (fits : room.fits m b h) (used : 0 < h)
    (moved : (m' + 1 = m + h ∧ b' = b) ∨ (m' = m ∧ 0 < b ∧ b' + 1 = b + h)) : room.fits m' b' 0 := by
  simp only [Room.fits] at *
  rcases fits with fits | fits | fits
  · right; left; omega
  · right; right; omega
  · omega

theorem First.helper_pays (first : First g room c) (used : c.helper ≠ []) :
    2 ≤ c.helper.length ∧ 2 ≤ c.main.count .helper + c.body.count .helper := by
  refine Classical.byContradiction fun few => ?_
  have some := List.length_pos_iff.2 used
  have plain := effectOf_without_body (g := g) (r := c.helper) (first.helper_item_acts · rfl)
  have inMain := length_writeOut .helper c.helper c.main
  have inBody := length_writeOut .helper c.helper c.body
  have := List.count_le_length (a := Item.helper) (l := c.body)
  have cases : c.helper.length = 1 ∨ (c.main.count .helper = 0 ∧ c.body.count .helper = 0) ∨
      (c.main.count .helper = 1 ∧ c.body.count .helper = 0) ∨
        (c.main.count .helper = 0 ∧ c.body.count .helper = 1) := by
    omega
  have := first.least ⟨c.loops, writeOut .helper c.helper c.main, writeOut .helper c.helper c.body, []⟩
    (first.wins.of_effects
      (by simp only [Core.mainEffect, Core.callEffect, Core.bodyEffect, Core.helperEffect, effectOf,
            effectOf_writeOut_helper]; rw [plain (ite ..) 1])
      (by simp [Core.periodEffect, Core.bodyEffect, Core.helperEffect, effectOf, effectOf_writeOut_helper]))
    (by
      rcases cases with h | h | h | h <;> simp only [h] at inMain inBody
      · apply first.fits.mono <;> simp <;> omega
      · apply first.fits.mono <;> simp <;> omega
      · exact Room.fits.written_out first.fits some (by simp only; omega)
      · exact Room.fits.written_out first.fits some (by simp only; omega))
  simp only [Core.weight, List.length_nil] at this
  rcases cases with h | h | h | h <;> simp only [h] at inMain inBody <;> omega

theorem First.body_pays (first : First g room c) (finite : c.loops = false) (used : c.body ≠ []) :
    2 ≤ c.body.length ∧ 2 ≤ c.main.count .body := by
  refine Classical.byContradiction fun few => ?_
  have some := List.length_pos_iff.2 used
  have inMain := length_writeOut .body c.body c.main
  have fits := first.fits
  simp only [Core.Fits, finite] at fits
  have cases : c.body.length = 1 ∨ c.main.count .body = 0 ∨ c.main.count .body = 1 := by omega
  have := first.least ⟨false, writeOut .body c.body c.main, [], c.helper⟩
    (first.wins.of_effects
      (by simp [Core.mainEffect, Core.callEffect, Core.bodyEffect, Core.helperEffect, effectOf, effectOf_writeOut_body,
            finite])
      (by simp [Core.periodEffect, finite]))
    (by
      rcases cases with h | h | h <;> simp only [h] at inMain
      · apply fits.mono <;> simp <;> omega
      · apply fits.mono <;> simp <;> omega
      · exact (Room.fits.written_out fits.swap some (by simp; omega)).swap)
  simp only [Core.weight, finite, List.length_nil] at this
  rcases cases with h | h | h <;> simp only [h] at inMain <;> omega

/-- A core's only procedure is its body. -/
theorem First.no_helper_alone (first : First g room c) (finite : c.loops = false) (unused : c.body = []) :
    c.helper = [] := by
  have plain := effectOf_without_body (g := g) (r := c.main)
    (first.main_item_acts · (by simp [Item.effect, Core.callEffect, Core.bodyEffect, unused, effectOf]))
  have inMain := length_writeOut .helper [.body] c.main
  have fits := first.fits
  simp only [Core.Fits, finite, unused, List.length_singleton] at fits inMain
  have := first.least ⟨false, writeOut .helper [.body] c.main, c.helper, []⟩
    (first.wins.of_effects
      (by simpa [Core.mainEffect, Core.callEffect, Core.bodyEffect, Core.helperEffect, effectOf, Item.effect,
            effectOf_writeOut_helper] using plain ..)
      (by simp [Core.periodEffect, finite]))
    (by apply fits.swap.mono <;> simp <;> omega)
  simp only [Core.weight, finite, unused, List.length_nil] at this
  exact List.length_eq_zero_iff.1 (by omega)

end Lightproof
