/-!
# What a certificate claims

This file is all that must be read to know what `check_sound` proves. It imports nothing, and it runs.
-/
namespace Lightproof

/-- Column and row, from the top left. -/
abbrev Place := Int × Int

inductive Facing | north | east | south | west
  deriving DecidableEq, Hashable

structure Pose where
  place : Place
  facing : Facing
  deriving DecidableEq, Hashable

inductive Action | forward | jump | left | right
  deriving DecidableEq

inductive Procedure | p1 | p2 | p3 | p4
  deriving DecidableEq

/-- `repeats count length` does the next `length` blocks `count` times. -/
inductive Block | act (action : Action) | press | call (procedure : Procedure) | repeats (count length : Nat)
  deriving DecidableEq

structure Program where
  (main p1 p2 p3 p4 : List Block)

def Program.body (program : Program) : Procedure → List Block
  | .p1 => program.p1 | .p2 => program.p2 | .p3 => program.p3 | .p4 => program.p4

def Program.routines (program : Program) := [program.main, program.p1, program.p2, program.p3, program.p4]

def Program.size (program : Program) : Nat := program.routines.flatten.length

/-- Through one call or more. -/
def Program.LeadsTo (program : Program) := Relation.TransGen fun caller callee => .call callee ∈ program.body caller

/-- Row by row; `none` is a hole. -/
abbrev Heights := List (List (Option Nat))

structure Level where
  heights : Heights
  (lights elevators : List Place)
  start : Pose
  /-- The most blocks in MAIN and then in each procedure, if there is a limit. -/
  slots : Option (List Nat)
  /-- The actions and calls on offer, and the largest count of a repeat. -/
  (commands : List Block) (largestCount : Nat)
  /-- A press only switches a light on; a procedure may lead back to itself; a jump goes down by exactly one. -/
  (sticky recursion dropsOne : Bool)
  deriving DecidableEq

def Level.offers (level : Level) : Block → Bool
  | .repeats count _ => 2 ≤ count ∧ count ≤ level.largestCount
  | block => block ∈ level.commands

structure Level.Allows (level : Level) (program : Program) : Prop where
  blocks : ∀ block ∈ program.routines.flatten, level.offers block
  procedures : ∀ procedure, .call procedure ∈ level.commands ∨ program.body procedure = []
  slots : ∀ slots ∈ level.slots, ∀ routine ∈ program.routines.zipIdx, routine.1.length ≤ slots.getD routine.2 0
  recursion : ∀ procedure, program.LeadsTo procedure procedure → level.recursion

def Level.heightAt (level : Level) : Place → Option Nat
  | (.ofNat x, .ofNat y) => (level.heights.getD y []).getD x none
  | _ => none

def Facing.right : Facing → Facing
  | north => east | east => south | south => west | west => north

def Pose.ahead : Pose → Place
  | ⟨(x, y), .north⟩ => (x, y - 1)
  | ⟨(x, y), .east⟩ => (x + 1, y)
  | ⟨(x, y), .south⟩ => (x, y + 1)
  | ⟨(x, y), .west⟩ => (x - 1, y)

/-- A step into a hole, off the map or to a wrong height does nothing. -/
def Level.stepIf (level : Level) (pose : Pose) (passes : Nat → Nat → Bool) : Pose :=
  match level.heightAt pose.place, level.heightAt pose.ahead with
  | some here, some there => if passes here there then { pose with place := pose.ahead } else pose
  | _, _ => pose

def Level.act (level : Level) (pose : Pose) : Action → Pose
  | .forward => level.stepIf pose fun here there => there = here
  | .jump => level.stepIf pose fun here there =>
    there = here + 1 ∨ if level.dropsOne then there + 1 = here else there < here
  | .right => { pose with facing := pose.facing.right }
  | .left => { pose with facing := pose.facing.right.right.right }

structure World where
  pose : Pose
  /-- Each light, and whether it is on. -/
  lights : List (Place × Bool)
  heights : Heights

def Level.press (level : Level) (place : Place) (lights : List (Place × Bool)) : List (Place × Bool) :=
  lights.map fun light => if light.1 = place then (light.1, level.sticky || !light.2) else light

def Level.lift (level : Level) (place : Place) (heights : Heights) : Heights :=
  if place ∉ level.elevators then heights
  else heights.modify place.2.toNat (·.modify place.1.toNat (·.map fun height => (height + 2) % 6))

def Level.carryOut (level : Level) (world : World) : Block → World
  | .act action => { world with pose := { level with heights := world.heights }.act world.pose action }
  | .press => ⟨world.pose, level.press world.pose.place world.lights, level.lift world.pose.place world.heights⟩
  | _ => world

structure State extends World where
  /-- For each active routine or round of a repeat, innermost first, the blocks that it has yet to carry out. -/
  stack : List (List Block)
  /-- How many calls there have been. -/
  calls : Nat

def step (level : Level) (program : Program) (state : State) : State :=
  match state.stack with
  | [] => state
  | [] :: callers => { state with stack := callers }
  | (.call procedure :: rest) :: callers =>
    { state with stack := program.body procedure :: rest :: callers, calls := state.calls + 1 }
  | (.repeats count length :: rest) :: callers =>
    { state with stack := .replicate count (rest.take length) ++ rest.drop length :: callers }
  | (block :: rest) :: callers => { state with toWorld := level.carryOut state.toWorld block, stack := rest :: callers }

/-- The state after some number of steps. -/
def run (level : Level) (program : Program) : Nat → State
  | 0 => ⟨⟨level.start, level.lights.map (·, false), level.heights⟩, [program.main], 0⟩
  | steps + 1 => step level program (run level program steps)

def World.won (world : World) : Bool := world.lights.all (·.2)

def Wins (level : Level) (program : Program) : Prop := ∃ steps, (run level program steps).won

def NeedsAtLeast (level : Level) (size : Nat) : Prop :=
  ∀ program, level.Allows program → Wins level program → size ≤ program.size

def Optimal (level : Level) (program : Program) : Prop :=
  level.Allows program ∧ Wins level program ∧ NeedsAtLeast level program.size

def Block.isPlain (block : Block) : Bool := block matches .act _ | .press

/-- The program is `1/BODY1` with no call or repeat in BODY, so that each call begins a period. -/
def Program.IsPlainLoop (program : Program) : Prop :=
  program.main = [.call .p1] ∧ program.p1.getLast? = some (.call .p1) ∧ ∀ block ∈ program.p1.dropLast, block.isPlain

/-- The first win comes after exactly this many calls. -/
def WinsInPeriod (level : Level) (program : Program) (period : Nat) : Prop :=
  ∃ steps, (run level program steps).won ∧ (run level program steps).calls = period ∧
    ∀ earlier < steps, ¬ (run level program earlier).won

inductive Claim
  | optimal (size : Nat) (program : Program)
  | atLeast (size : Nat)
  | unsolvable
  | periods (period : Nat) (program : Program)

def Claim.Holds (level : Level) : Claim → Prop
  | .optimal size program => Optimal level program ∧ program.size = size
  | .atLeast size => NeedsAtLeast level size
  | .unsolvable => ∀ program, level.Allows program → ¬ Wins level program
  | .periods period program => level.Allows program ∧ program.IsPlainLoop ∧ WinsInPeriod level program period

end Lightproof
