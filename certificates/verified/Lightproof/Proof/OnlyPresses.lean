import Lightproof.Proof.Calls
import Lightproof.Proof.Splits
/-!
# Lemma `no_procedure_only_presses`

A row of `X`s does what one `X` does, or undoes itself. In the second case it matters at most at the call where the run
is won, and another call can go. A loop of `X`s can be one `X` at the end of MAIN.
-/
namespace Lightproof

variable {g : Graph} {room : Room} {c : Core}

private def Shorter (edited c : Core) : Prop := edited.loops = c.loops ∧ edited.main.length ≤ c.main.length ∧
  edited.body.length ≤ c.body.length ∧ edited.helper.length ≤ c.helper.length ∧
  edited.main.length + edited.body.length + edited.helper.length < c.main.length + c.body.length + c.helper.length

private theorem First.does_not_split (first : First g room c) (one other : Core) (shorter : Shorter one c ∧
    Shorter other c)
    (main : Splits (c.mainEffect g) (one.mainEffect g) (other.mainEffect g))
    (period : Splits (c.periodEffect g) (one.periodEffect g) (other.periodEffect g)) : False := by
  have loses : ∀ edited, Shorter edited c → ¬ edited.Wins g := fun edited ⟨loops, main, body, helper, _⟩ wins => by
    have := first.least edited wins (by apply first.fits.mono <;> simp [*])
    simp only [Core.weight, loops] at this
    omega
  obtain ⟨n, wins⟩ := first.wins
  exact ((main.mul (period.times n)).wins wins).elim (loses _ shorter.1 ⟨n, ·⟩) (loses _ shorter.2 ⟨n, ·⟩)

variable {b b₁ b₂ h : Effect g} {call : Item} {r : Routine}

private theorem one_call_goes (body : Splits b b₁ b₂) (idle : Splits (call.effect b h) 1 (call.effect b₂ h))
    (mem : call ∈ r) :
    ∃ less : Routine, less.length < r.length ∧ Splits (effectOf b h r) (effectOf b₁ h less) (effectOf b₂ h r) := by
  obtain ⟨u, v, rfl⟩ := List.append_of_mem mem
  exact ⟨u ++ v, by simp, by
    simpa [effectOf] using (body.routine (.refl h) u).mul (idle.mul (body.routine (.refl h) v))⟩

private theorem either_call_goes (idle : Splits (call.effect b h) 1 (call.effect b h)) (twice : 2 ≤ r.count call) :
    ∃ one other : Routine, one.length < r.length ∧ other.length < r.length ∧
      Splits (effectOf b h r) (effectOf b h one) (effectOf b h other) := by
  obtain ⟨u, v, rfl, first⟩ := List.eq_append_cons_of_mem (List.count_pos_iff.1 (show 0 < r.count call by omega))
  obtain ⟨less, lt, splits⟩ :=
    one_call_goes (r := v) (.refl b) idle (by simpa [List.count_eq_zero_of_not_mem first] using twice)
  exact ⟨u ++ v, u ++ call :: less, by simp, by simpa, by
    simpa [effectOf] using (Splits.refl _).mul (idle.mul splits.swap)⟩

private theorem First.helper_has_a_skeleton (first : First g room c) (used : c.helper ≠ []) :
    skeleton c.helper ≠ [] := fun bare => by
  obtain ⟨long, callers⟩ := first.helper_pays used
  obtain single | idle := only_presses_split (g := g) bare 1 1
  · have body := (Splits.refl 1).routine single c.body
    exact first.does_not_split { c with helper := [.press] } { c with helper := [.press] } (by simp [Shorter]; omega)
      (.routine (.ite _ (.refl 1) body) single _) (.ite _ body (.refl 1))
  obtain twice | twice | ⟨inMain, inBody⟩ : 2 ≤ c.main.count .helper ∨ 2 ≤ c.body.count .helper ∨
    (0 < c.main.count .helper ∧ 0 < c.body.count .helper) := by omega
  · obtain ⟨one, other, _, _, main⟩ := either_call_goes (b := c.callEffect g) (call := .helper) idle twice
    exact first.does_not_split { c with main := one } { c with main := other } (by simp [Shorter]; omega) main (.refl _)
  · obtain ⟨one, other, _, _, body⟩ := either_call_goes (b := 1) (call := .helper) idle twice
    exact first.does_not_split { c with body := one } { c with body := other } (by simp [Shorter]; omega)
      (.routine (.ite _ (.refl 1) body) (.refl _) _) (.ite _ body (.refl 1))
  · obtain ⟨lessBody, _, body⟩ := one_call_goes (call := .helper) (.refl 1) idle (List.count_pos_iff.1 inBody)
    obtain ⟨lessMain, _, main⟩ :=
      one_call_goes (call := .helper) (.ite (c.loops = true) (.refl 1) body.swap) idle (List.count_pos_iff.1 inMain)
    exact first.does_not_split { c with main := lessMain } { c with body := lessBody } (by simp [Shorter]; omega) main
      (.ite _ body.swap (.refl 1))

private theorem First.body_has_a_skeleton (first : First g room c) (finite : c.loops = false) (used : c.body ≠ []) :
    skeleton c.body ≠ [] := fun bare => by
  obtain ⟨long, callers⟩ := first.body_pays finite used
  obtain single | idle := only_presses_split bare 1 (c.helperEffect g)
  · exact first.does_not_split { c with body := [.press] } { c with body := [.press] } (by simp [Shorter]; omega)
      (.routine (.ite _ (.refl 1) single) (.refl _) _) (.ite _ single (.refl 1))
  · obtain ⟨one, other, _, _, main⟩ := either_call_goes (b := c.callEffect g) (h := c.helperEffect g) (call := .body)
      (by simpa [Item.effect, Core.callEffect, Core.bodyEffect, finite] using idle) callers
    exact first.does_not_split { c with main := one } { c with main := other } (by simp [Shorter]; omega) main (.refl _)

private theorem First.loop_has_a_skeleton (first : First g room c) (loops : c.loops) :
    skeleton c.body ≠ [] := fun bare => by
  obtain ⟨n, wins⟩ := first.wins
  have periods : ∃ r, skeleton r = [] ∧ (c.bodyEffect g).times n = effectOf 1 (c.helperEffect g) r := by
    clear wins
    induction n with
    | zero => exact ⟨[], rfl, rfl⟩
    | succ n ih => exact let ⟨r, empty, same⟩ := ih; ⟨c.body ++ r, by simp [bare, empty], by
      rw [effectOf_append, ← same]; rfl⟩
  obtain ⟨r, empty, same⟩ := periods
  have once : (c.mainEffect g * .press).Wins := by
    simp only [Core.periodEffect, loops, if_true, same, Effect.Wins, Effect.presses_mul, Graph.lightsUp_append,
      Bool.or_eq_true] at wins ⊢
    exact wins.imp_right ((only_presses empty ..).1 _ _)
  have := first.least ⟨false, c.main ++ [.press], [], c.helper⟩
    ⟨0, by simpa [Core.mainEffect, Core.callEffect, Core.bodyEffect, Core.helperEffect, effectOf, Item.effect,
      Effect.times, loops] using once⟩
    (by apply first.fits.mono <;> simp [loops])
  simp [Core.weight, loops] at this
  omega

theorem no_procedure_only_presses (first : First g room c) :
    (c.helper ≠ [] → skeleton c.helper ≠ []) ∧ ((c.loops = false → c.body ≠ []) → skeleton c.body ≠ []) :=
  ⟨first.helper_has_a_skeleton, fun has => match loops : c.loops with
    | true => first.loop_has_a_skeleton loops
    | false => first.body_has_a_skeleton loops (has loops)⟩

end Lightproof
