import Lightproof.Proof.Core
/-!
# The first winner

If some core wins and fits, there is a first one in the order below. An edit that keeps a core winning and fitting
cannot make that one earlier, and each cut is such an edit.
-/
namespace Lightproof

def Item.digit : Item → Nat
  | .forward => 1 | .jump => 2 | .left => 3 | .right => 4 | .press => 5 | .body => 6 | .helper => 7

/-- Shorter words come first, and then the alphabet decides. -/
def rank : Routine → Nat
  | [] => 0
  | item :: rest => item.digit * 8 ^ rest.length + rank rest

/-- The helper counts double, so that a core with one procedure has it as its body. -/
def Core.weight (c : Core) : Nat := c.main.length + c.body.length + 2 * c.helper.length + 2 * c.loops.toNat

def Core.rank (c : Core) : Nat :=
  Lightproof.rank (skeleton c.main) + Lightproof.rank (skeleton c.body) + Lightproof.rank (skeleton c.helper)

structure First (g : Graph) (room : Room) (c : Core) : Prop where
  wins : c.Wins g
  fits : c.Fits room
  /-- A finite core is compared only with finite ones, as the level may forbid recursion. -/
  earliest : ∀ other : Core, other.Wins g → other.Fits room → (other.loops → c.loops) →
    c.weight < other.weight ∨ (c.weight = other.weight ∧ c.rank ≤ other.rank)

variable {g : Graph} {room : Room} {c : Core}

theorem First.least (first : First g room c) (other : Core) (wins : other.Wins g) (fits : other.Fits room)
    (loops : other.loops → c.loops := by simp [*]) :
    c.weight < other.weight ∨ (c.weight = other.weight ∧ c.rank ≤ other.rank) := first.earliest other wins fits loops

theorem exists_first (wins : c.Wins g) (fits : c.Fits room) :
    ∃ first, First g room first ∧ (first.loops → c.loops) := by
  induction weight : c.weight using Nat.strongRecOn generalizing c with
  | _ w lighter =>
  induction ranked : c.rank using Nat.strongRecOn generalizing c with
  | _ r earlier =>
  refine Classical.byContradiction fun none => none ⟨c, ⟨wins, fits, fun other wins' fits' loops => ?_⟩, id⟩
  have none : ¬ ∃ first, First g room first ∧ (first.loops → other.loops) := by grind
  have := fun lt => none (lighter other.weight lt wins' fits' rfl)
  have := fun lt eq => none (earlier other.rank lt wins' fits' eq rfl)
  grind

theorem Core.Wins.of_effects {other : Core} (wins : c.Wins g) (main : other.mainEffect g = c.mainEffect g)
    (period : other.periodEffect g = c.periodEffect g) : other.Wins g := by
  rwa [Core.Wins, main, period]

/-- `edited` is no longer than `routine`, and comes before it. -/
def Earlier (edited routine : Routine) : Prop :=
  edited.length < routine.length ∨ (edited.length = routine.length ∧ rank (skeleton edited) < rank (skeleton routine))

theorem First.helper_is_first (first : First g room c) {edited : Routine}
    (same : effectOf 1 1 edited = c.helperEffect g) : ¬ Earlier edited c.helper := fun earlier => by
  unfold Earlier at earlier
  have := first.least { c with helper := edited }
    (first.wins.of_effects (by simp [Core.mainEffect, Core.callEffect, Core.bodyEffect, Core.helperEffect, same])
      (by simp [Core.periodEffect, Core.bodyEffect, Core.helperEffect, same]))
    (first.fits.mono (by simp) (by simp) (by simp; omega))
  simp only [Core.weight, Core.rank] at this
  omega

theorem First.body_is_first (first : First g room c) {edited : Routine}
    (same : effectOf 1 (c.helperEffect g) edited = c.bodyEffect g) : ¬ Earlier edited c.body := fun earlier => by
  unfold Earlier at earlier
  simp only [Core.bodyEffect, Core.helperEffect] at same
  have := first.least { c with body := edited }
    (first.wins.of_effects (by simp [Core.mainEffect, Core.callEffect, Core.bodyEffect, Core.helperEffect, same])
      (by simp [Core.periodEffect, Core.bodyEffect, Core.helperEffect, same]))
    (first.fits.mono (by simp) (by simp; omega) (by simp))
  simp only [Core.weight, Core.rank] at this
  omega

/-- MAIN is carried out once, so only what it does from the start matters. -/
theorem First.main_is_first (first : First g room c) {edited : Routine}
    (pose : (effectOf (c.callEffect g) (c.helperEffect g) edited).pose g.start = (c.mainEffect g).pose g.start)
    (presses : (effectOf (c.callEffect g) (c.helperEffect g) edited).presses g.start =
    (c.mainEffect g).presses g.start) :
    ¬ Earlier edited c.main := fun earlier => by
  unfold Earlier at earlier
  have wins : Core.Wins g { c with main := edited } := first.wins.imp fun periods wins => by
    change (effectOf (c.callEffect g) (c.helperEffect g) edited * (c.periodEffect g).times periods).Wins
    simpa only [Effect.Wins, Effect.presses_mul, pose, presses] using wins
  have := first.least _ wins (first.fits.mono (by simp; omega) (by simp) (by simp))
  simp only [Core.weight, Core.rank] at this
  omega

/-- No block of MAIN leaves the pose alone and presses nothing. -/
theorem First.main_moves (first : First g room c) {before after : Routine} {a : Action}
    (split : c.main = before ++ .ofAction a :: after) :
    let pose := (effectOf (c.callEffect g) (c.helperEffect g) before).pose g.start
    g.next pose a ≠ pose := fun stays =>
  first.main_is_first (edited := before ++ after) (by simp [Core.mainEffect, split, effectOf, stays])
    (by simp [Core.mainEffect, split, effectOf, stays]) (.inl (by simp [split]))

end Lightproof
