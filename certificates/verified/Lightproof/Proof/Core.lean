import Lightproof.Proof.Effect
/-!
# Cores

A core has a MAIN, a *body* and a *helper*. The helper calls nothing, and the body only the helper. If the core *loops*,
MAIN and the body both end with a call of the body, which is not written. A call that has no place in this does nothing.
-/
namespace Lightproof

inductive Item | forward | jump | left | right | press | body | helper
  deriving DecidableEq

def Item.ofAction : Action → Item
  | .forward => .forward | .jump => .jump | .left => .left | .right => .right

abbrev Routine := List Item

variable {g : Graph}

def Item.effect (body helper : Effect g) : Item → Effect g
  | .forward => .act .forward | .jump => .act .jump | .left => .act .left | .right => .act .right
  | .press => .press | .body => body | .helper => helper

@[simp] theorem Item.effect_ofAction (b h : Effect g) (a : Action) : (Item.ofAction a).effect b h = .act a := by
  cases a <;> rfl

def effectOf (body helper : Effect g) : Routine → Effect g
  | [] => 1
  | item :: rest => item.effect body helper * effectOf body helper rest

@[simp] theorem effectOf_append (b h : Effect g) (u v : Routine) :
    effectOf b h (u ++ v) = effectOf b h u * effectOf b h v := by
  induction u <;> simp_all [effectOf, Effect.mul_assoc]

/-- A routine without its `X`s. -/
def skeleton (routine : Routine) : Routine := routine.filter (· != .press)

@[simp] theorem skeleton_nil : skeleton [] = [] := rfl
@[simp] theorem skeleton_press (r : Routine) : skeleton (.press :: r) = skeleton r := rfl
@[simp] theorem skeleton_append (u v : Routine) : skeleton (u ++ v) = skeleton u ++ skeleton v := List.filter_append ..
theorem skeleton_cons {item : Item} (h : item ≠ .press) (r : Routine) : skeleton (item :: r) = item :: skeleton r := by
  simp [skeleton, h]

theorem length_eq_skeleton (r : Routine) : r.length = (skeleton r).length + r.count .press := by
  induction r with
  | nil => rfl
  | cons item r ih => cases item <;> simp [skeleton_cons, ih] <;> omega

theorem count_skeleton {item : Item} (h : item ≠ .press) (r : Routine) : (skeleton r).count item = r.count item :=
  List.count_filter (by simpa using h)

structure Core where
  loops : Bool
  main : Routine
  body : Routine
  helper : Routine

namespace Core
variable (g) (c : Core)

def helperEffect : Effect g := effectOf 1 1 c.helper
def bodyEffect : Effect g := effectOf 1 (c.helperEffect g) c.body

/-- What a call of the body in MAIN does, and what each period after MAIN does. -/
def callEffect : Effect g := if c.loops then 1 else c.bodyEffect g
def periodEffect : Effect g := if c.loops then c.bodyEffect g else 1

def mainEffect : Effect g := effectOf (c.callEffect g) (c.helperEffect g) c.main

def Wins : Prop := ∃ periods, (c.mainEffect g * (c.periodEffect g).times periods).Wins

end Core

/-- The room for a program: slots for MAIN and each procedure, and a limit on its size. -/
structure Room where
  main : Nat
  first : Nat
  second : Nat
  limit : Nat

/-- A core of these lengths may stand for a program that has room. Writing out a procedure that is called from one place
saves a block, the call, and that procedure had lent its caller its own slots less one. -/
def Room.fits (room : Room) (main body helper : Nat) : Prop :=
  let size := main + body + helper
  let longer := max body helper
  let shorter := min body helper
  let large := max room.first room.second
  let small := min room.first room.second
  (size ≤ room.limit ∧ main ≤ room.main ∧ longer ≤ large ∧ shorter ≤ small) ∨
  (size + 1 ≤ room.limit ∧ shorter = 0 ∧
    ((main < room.main + small ∧ longer ≤ large) ∨ (main < room.main + large ∧ longer ≤ small) ∨
      (main ≤ room.main ∧ longer < large + small))) ∨
  (size + 2 ≤ room.limit ∧ longer = 0 ∧ main + 2 ≤ room.main + large + small)

instance (room : Room) (main body helper : Nat) : Decidable (room.fits main body helper) := by
  unfold Room.fits; infer_instance

/-- The room that is left beside `blocks` more blocks. -/
def Room.less (room : Room) (blocks : Nat) : Room := { room with limit := room.limit - blocks }

theorem Room.fits.shrink {room : Room} {m b h m' b' h' : Nat} (fits : room.fits m b h) (hm : m' ≤ m) (hb : b' ≤ b)
    (hh : h' ≤ h) (saved : Nat) (hs : saved + m' + b' + h' ≤ m + b + h) : (room.less saved).fits m' b' h' := by
  simp only [Room.fits, Room.less] at *
  rcases fits with fits | fits | fits
  · left; omega
  · right; left; omega
  · right; right; omega

theorem Room.fits.mono {room : Room} {m b h m' b' h' : Nat} (fits : room.fits m b h) (hm : m' ≤ m) (hb : b' ≤ b)
    (hh : h' ≤ h) : room.fits m' b' h' := fits.shrink hm hb hh 0 (by omega)

theorem Room.fits.size_le {room : Room} {m b h : Nat} (fits : room.fits m b h) : m + b + h ≤ room.limit := by
  simp only [Room.fits] at fits; omega

theorem Room.fits.swap {room : Room} {m b h : Nat} (fits : room.fits m b h) : room.fits m h b := by
  simp only [Room.fits, Nat.max_comm h b, Nat.min_comm h b, Nat.add_right_comm m h b] at *; exact fits

def Core.Fits (c : Core) (room : Room) : Prop :=
  room.fits (c.main.length + c.loops.toNat) (c.body.length + c.loops.toNat) c.helper.length

instance (c : Core) (room : Room) : Decidable (c.Fits room) := by unfold Core.Fits; infer_instance

end Lightproof
