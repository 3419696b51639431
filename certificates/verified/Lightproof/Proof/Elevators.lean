import Lightproof.Proof.Terrain
/-! # The heights of a level, as its elevators are pressed -/
namespace Lightproof

def Pose.after (pose : Pose) : Action → Pose
  | .forward | .jump => { pose with place := pose.ahead }
  | .right => { pose with facing := pose.facing.right }
  | .left => { pose with facing := pose.facing.right.right.right }

/-- Whether the action goes through, when the elevators here and ahead have had so many presses. -/
def Level.passesAfter (level : Level) (pose : Pose) (here there : Nat) (a : Action) : Bool :=
  a = .left || a = .right || (level.heightAt pose.place).any fun first => (level.heightAt pose.ahead).any fun second =>
    passes level.dropsOne (raised here first) (raised there second) a

/-- Only the places that are `ridden` ever change. -/
def Level.mayAct (level : Level) (ridden : Place → Bool) (pose : Pose) (a : Action) : Pose :=
  let presses (place : Place) := List.range (if ridden place then 4 else 1)
  if (presses pose.place).any fun here => (presses pose.ahead).any (level.passesAfter pose here · a) then pose.after a
  else pose

def Level.pressesAt (level : Level) (presses : Array Nat) (place : Place) : Nat :=
  (level.elevators.idxOf? place).elim 0 (presses.getD · 0)

/-- `heights` are those of the level after these presses. -/
structure Level.Raised (level : Level) (ridden : Place → Bool) (presses : Array Nat) (heights : Heights) : Prop where
  size : presses.size = level.elevators.length
  height : ∀ place, { level with heights }.heightAt place = (level.heightAt place).map
    (raised (level.pressesAt presses place))
  few : ∀ place, level.pressesAt presses place < if ridden place then 4 else 1

variable {level : Level} {ridden : Place → Bool} {presses : Array Nat} {heights : Heights}

theorem Level.raised_at_first : level.Raised ridden (.replicate level.elevators.length 0) level.heights := by
  have zero : ∀ place, level.pressesAt (.replicate level.elevators.length 0) place = 0 := fun place => by
    unfold Level.pressesAt
    cases level.elevators.idxOf? place <;> simp [Array.getElem?_replicate]; grind
  refine ⟨by simp, fun place => ?_, fun place => by rw [zero]; split <;> omega⟩
  rw [zero, show raised 0 = id from rfl, Option.map_id_fun]; rfl

theorem Level.Raised.act (h : level.Raised ridden presses heights) (pose : Pose) (a : Action) :
    { level with heights }.act pose a =
      if level.passesAfter pose (level.pressesAt presses pose.place) (level.pressesAt presses pose.ahead) a
      then pose.after a else pose := by
  cases here : level.heightAt pose.place <;> cases there : level.heightAt pose.ahead <;> cases a <;>
    simp [Level.act, Level.stepIf, h.height, Level.passesAfter, Pose.after, passes, here, there]

private theorem heightAt_lift {place : Place} (elevator : place ∈ level.elevators)
    (real : (level.heightAt place).isSome)
    (other : Place) : { level with heights := level.lift place heights }.heightAt other =
      ({ level with heights }.heightAt other).map fun height => if other = place then (height + 2) % 6 else height := by
  rw [Level.lift, if_neg (not_not_intro elevator)]
  obtain ⟨x | x, y | y⟩ := place <;> try simp [Level.heightAt] at real; done
  obtain ⟨x' | x', y' | y'⟩ := other <;> try rfl
  simp only [Level.heightAt, List.getD_eq_getElem?_getD, List.getElem?_modify, Int.ofNat_eq_natCast, Int.toNat_natCast,
    Prod.mk.injEq, Int.natCast_inj]
  cases heights[y']? with
  | none => simp
  | some row => by_cases same : y = y' <;> cases found : row[x']? <;> simp [same, List.getElem?_modify, found] <;>
      cases ‹Option Nat› <;> grind

theorem Level.Raised.press (h : level.Raised ridden presses heights) {place : Place}
    (real : (level.heightAt place).isSome) (rides : place ∈ level.elevators → ridden place) :
    level.Raised ridden ((level.elevators.idxOf? place).elim presses (presses.modify · (· % 3 + 1)))
      (level.lift place heights) := by
  cases found : level.elevators.idxOf? place with
  | none => simpa [Level.lift, List.idxOf?_eq_none_iff.1 found] using h
  | some i =>
    obtain ⟨within, here, _⟩ := List.idxOf?_eq_some_iff.1 found
    have elevator : place ∈ level.elevators := here ▸ List.getElem_mem _
    have counted : ∀ other, level.pressesAt (presses.modify i (· % 3 + 1)) other =
        if other = place then level.pressesAt presses other % 3 + 1 else level.pressesAt presses other :=
          fun other => by
      have := h.size
      unfold Level.pressesAt
      cases also : level.elevators.idxOf? other with
      | none => grind
      | some j =>
        obtain ⟨_, there, _⟩ := List.idxOf?_eq_some_iff.1 also
        simp only [Option.elim_some, Array.getD_eq_getD_getElem?, Array.getElem?_modify]
        grind
    refine ⟨by simpa using h.size, fun other => ?_, fun other => ?_⟩
    · rw [heightAt_lift elevator real, h.height, Option.elim_some, counted, Option.map_map]
      congr 1; funext height
      by_cases same : other = place <;> simp [same, raised]
      split <;> omega
    · have := h.few other
      have := rides elevator
      rw [Option.elim_some, counted]
      grind

end Lightproof
