import Lightproof.Proof.Budget
import Lightproof.Proof.Loops
import Lightproof.Proof.PressOrder
/-!
# Lemma `no_presses_win`

Into a skeleton that may stand on every light, `X`s are put in every way that fits, and each core is played.
-/
namespace Lightproof

/-- The pose, and the dark lights. Once there are none, that stands. -/
abbrev Position (g : Graph) := g.Pose × Nat

variable {g : Graph} {room : Room} {c : Core}

def Graph.pressUntilWon (g : Graph) (dark light : Nat) : Nat := if dark = 0 then 0 else g.press dark light

def play (body helper : Position g → Position g) : Routine → Position g → Position g
  | [], s => s
  | .forward :: rest, (p, dark) => play body helper rest (g.next p .forward, dark)
  | .jump :: rest, (p, dark) => play body helper rest (g.next p .jump, dark)
  | .left :: rest, (p, dark) => play body helper rest (g.next p .left, dark)
  | .right :: rest, (p, dark) => play body helper rest (g.next p .right, dark)
  | .press :: rest, (p, dark) => play body helper rest (p, (g.light p).elim dark (g.pressUntilWon dark))
  | .body :: rest, s => play body helper rest (body s)
  | .helper :: rest, s => play body helper rest (helper s)

def Core.loses (g : Graph) (c : Core) : Bool :=
  let helper := play (g := g) id id c.helper
  let body := play id helper c.body
  let lead := play (if c.loops then id else body) helper c.main (g.start, g.allDark)
  comesRound (if c.loops then body else id) (· == ·) (·.2 != 0) (8 * g.size + 8) 3 4 lead lead

private def after (e : Effect g) (s : Position g) : Position g :=
  (e.pose s.1, (e.presses s.1).foldl g.pressUntilWon s.2)

private theorem after_mul (a b : Effect g) (s : Position g) : after (a * b) s = after b (after a s) := by simp [after]

private theorem play_eq (b h : Effect g) (r : Routine) : play (after b) (after h) r = after (effectOf b h r) := by
  induction r with
  | nil => rfl
  | cons item r ih =>
    funext ⟨p, dark⟩
    rw [effectOf, after_mul]
    cases item <;> simp only [play, ih] <;> try rfl
    cases found : g.light p <;> simp [after, Item.effect, found]

private theorem wins_iff (e : Effect g) : e.Wins ↔ (after e (g.start, g.allDark)).2 = 0 := by
  simp only [Effect.Wins, after]
  generalize g.allDark = dark
  induction e.presses g.start generalizing dark with
  | nil => simp [Graph.lightsUp]
  | cons light rest ih =>
    rw [List.foldl_cons, ← ih]
    by_cases won : dark = 0 <;> simp [Graph.lightsUp, Graph.pressUntilWon, won, g.lightsUp_zero]

theorem Core.not_wins_of_loses (loses : c.loses g) : ¬ c.Wins g := by
  have helper : play id id c.helper = after (c.helperEffect g) := play_eq 1 1 c.helper
  have body : play id (after (c.helperEffect g)) c.body = after (c.bodyEffect g) := play_eq 1 _ c.body
  have call : (if c.loops then id else after (c.bodyEffect g)) = after (c.callEffect g) := by
    unfold Core.callEffect; split <;> rfl
  have period : (if c.loops then after (c.bodyEffect g) else id) = after (c.periodEffect g) := by
    unfold Core.periodEffect; split <;> rfl
  simp only [Core.loses, helper, body, call, period, play_eq] at loses
  let term := fun n => after (c.mainEffect g * (c.periodEffect g).times n) (g.start, g.allDark)
  have next : ∀ n, term (n + 1) = after (c.periodEffect g) (term n) := by simp [term, Effect.times_succ, after_mul]
  have begun : after (c.mainEffect g) (g.start, g.allDark) = term 0 := by simp [term, Effect.times]
  obtain ⟨i, j, _, _, lt, rfl, rfl, same, dark⟩ := comesRound_sound (fun n s => s = term n)
    (fun n s h => by rw [h, next]) loses (Nat.le_refl 0) begun begun
  intro ⟨n, wins⟩
  obtain ⟨m, _, earlier⟩ := nothing_new term (fun a b h => by rw [next, next, h]) lt (eq_of_beq same) n
  have sooner := (wins_iff _).2 (show (term m).2 = 0 from earlier ▸ (wins_iff _).1 wins)
  exact bne_iff_ne.1 dark ((wins_iff _).1 (sooner.extend (Effect.begins_times _ _ (show m ≤ j by omega))))

private def afterATurn : (done : Routine) → Bool
  | last :: _ => last.isTurn
  | [] => false

/-- Tries each routine with this skeleton and at most `spare` `X`s, none after a turn, with the number that it leaves. -/
def everyFilling (passes : Routine → Nat → Bool) (done : Routine) (rest : Routine) (spare : Nat) : Bool :=
  (match rest with
    | [] => passes done.reverse spare
    | item :: rest => everyFilling passes (item :: done) rest spare) &&
  match spare with
    | 0 => true
    | spare + 1 => afterATurn done || everyFilling passes (.press :: done) rest spare
termination_by rest.length + spare

private theorem everyFilling_sound {passes : Routine → Nat → Bool} (r : Routine) : ∀ {done spare},
    everyFilling passes done (skeleton r) spare → r.count .press ≤ spare → noPressAfterATurn (afterATurn done) r →
    passes (done.reverse ++ r) (spare - r.count .press) := by
  induction r with
  | nil => intro done spare all _ _; unfold everyFilling at all; simp_all
  | cons item r ih =>
    intro done spare all le early
    unfold everyFilling at all
    rw [Bool.and_eq_true] at all
    by_cases press : item = .press
    · subst press
      match spare with
      | 0 => simp at le
      | spare + 1 =>
        simpa using ih ((Bool.or_eq_true_iff.1 all.2).resolve_left (early.1 · rfl)) (by simpa using le) early.2
    · rw [skeleton_cons press] at all
      simpa [press] using ih all.1 (by simpa [press] using le) early.2

/-- Even with `spare` more `X`s in MAIN, a finite run has fewer presses than there are lights. -/
def tooFewPresses (g : Graph) (c : Core) (spare : Nat) : Bool :=
  !c.loops && spare + c.main.count .body * (c.body.count .press + c.body.count .helper * c.helper.count .press) +
    c.main.count .helper * c.helper.count .press < g.lights

/-- `bare` is a core without `X`s. -/
def noPressesWin (g : Graph) (room : Room) (bare : Core) : Bool :=
  let spare := room.limit - (bare.main.length + bare.body.length + bare.helper.length + 2 * bare.loops.toNat)
  everyFilling (done := []) (rest := bare.helper) (spare := spare) fun helper spare =>
  everyFilling (done := []) (rest := bare.body) (spare := spare) fun body spare =>
  let procedures : Core := ⟨bare.loops, bare.main, body, helper⟩
  !decide (procedures.Fits room) || tooFewPresses g procedures spare ||
  everyFilling (done := []) (rest := bare.main) (spare := spare) fun main _ =>
    let c : Core := ⟨bare.loops, main, body, helper⟩
    !decide (c.Fits room) || c.loses g

private theorem no_early_presses_win (early : ∀ r ∈ [c.main, c.body, c.helper], noPressAfterATurn false r)
    (none : noPressesWin g room ⟨c.loops, skeleton c.main, skeleton c.body, skeleton c.helper⟩)
    (fits : c.Fits room) : ¬ c.Wins g := by
  have := fits.size_le
  have := length_eq_skeleton c.main
  have := length_eq_skeleton c.body
  have := length_eq_skeleton c.helper
  have helper := everyFilling_sound c.helper none (by simp only; omega) (early _ (by simp))
  have filled := everyFilling_sound c.body helper (by simp only; omega) (early _ (by simp))
  have less : Core.Fits ⟨c.loops, skeleton c.main, c.body, c.helper⟩ room :=
    Room.fits.mono fits (by simp only; omega) (Nat.le_refl _) (Nat.le_refl _)
  simp only [List.reverse_nil, List.nil_append, less, decide_true, Bool.not_true, Bool.false_or] at filled
  obtain few | none := Bool.or_eq_true_iff.1 filled
  · simp only [tooFewPresses, count_skeleton (show Item.body ≠ .press by simp),
      count_skeleton (show Item.helper ≠ .press by simp), Bool.and_eq_true, Bool.not_eq_true', decide_eq_true_eq] at few
    exact fun wins => by have := wins.each_light_takes_a_press few.1; omega
  · exact Core.not_wins_of_loses (by simpa [fits] using everyFilling_sound c.main none (by omega) (early _ (by simp)))

theorem no_presses_win (stay : g.TurnsStay)
    (none : noPressesWin g room ⟨c.loops, skeleton c.main, skeleton c.body, skeleton c.helper⟩)
    (fits : c.Fits room) : ¬ c.Wins g := fun wins => by
  obtain ⟨main, inMain⟩ := press_goes_before_a_turn stay c.main
  obtain ⟨body, inBody⟩ := press_goes_before_a_turn stay c.body
  obtain ⟨helper, inHelper⟩ := press_goes_before_a_turn stay c.helper
  refine no_early_presses_win (room := room) (c := ⟨c.loops, main, body, helper⟩)
    (by simp [inMain.early, inBody.early, inHelper.early])
    (by simpa only [inMain.skeleton, inBody.skeleton, inHelper.skeleton] using none)
    (by simpa only [Core.Fits, inMain.length, inBody.length, inHelper.length] using fits) (wins.of_effects ?_ ?_)
  all_goals simp only [Core.mainEffect, Core.callEffect, Core.periodEffect, Core.bodyEffect, Core.helperEffect,
    inMain.effect, inBody.effect, inHelper.effect]

end Lightproof
