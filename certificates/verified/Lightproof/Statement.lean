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

inductive Procedure | p1 | p2
  deriving DecidableEq

inductive Block | act (action : Action) | press | call (procedure : Procedure)
  deriving DecidableEq

structure Program where
  main : List Block
  p1 : List Block
  p2 : List Block

def Program.body (program : Program) : Procedure → List Block
  | .p1 => program.p1
  | .p2 => program.p2

def Program.blocks (program : Program) : List Block := program.main ++ program.p1 ++ program.p2

def Program.size (program : Program) : Nat := program.blocks.length

structure Level where
  /-- Row by row; `none` is a hole. -/
  heights : List (List (Option Nat))
  lights : List Place
  start : Pose
  /-- The most blocks in MAIN, P1 and P2, if there is a limit. -/
  slots : Option (Nat × Nat × Nat)
  commands : List Block
  /-- A press only switches a light on, and does not toggle it. -/
  sticky : Bool
  deriving DecidableEq

/-- Every block is on offer, a procedure that cannot be called is empty, and each routine fits its slots. -/
def Level.Allows (level : Level) (program : Program) : Prop :=
  (∀ block ∈ program.blocks, block ∈ level.commands) ∧
  (∀ procedure ∈ [.p1, .p2], .call procedure ∈ level.commands ∨ program.body procedure = []) ∧
  ∀ slots ∈ level.slots,
    program.main.length ≤ slots.1 ∧ program.p1.length ≤ slots.2.1 ∧ program.p2.length ≤ slots.2.2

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
  | .jump => level.stepIf pose fun here there => there = here + 1 ∨ there < here
  | .right => { pose with facing := pose.facing.right }
  | .left => { pose with facing := pose.facing.right.right.right }

structure State where
  pose : Pose
  /-- Each light, and whether it is on. -/
  lights : List (Place × Bool)
  /-- For each active routine, innermost first, the blocks that it has yet to carry out. -/
  stack : List (List Block)
  /-- How many calls there have been. -/
  calls : Nat

def Level.press (level : Level) (place : Place) (lights : List (Place × Bool)) : List (Place × Bool) :=
  lights.map fun light => if light.1 = place then (light.1, level.sticky || !light.2) else light

def step (level : Level) (program : Program) (state : State) : State :=
  match state.stack with
  | [] => state
  | [] :: callers => { state with stack := callers }
  | (.act action :: rest) :: callers => { state with pose := level.act state.pose action, stack := rest :: callers }
  | (.press :: rest) :: callers =>
    { state with lights := level.press state.pose.place state.lights, stack := rest :: callers }
  | (.call procedure :: rest) :: callers =>
    { state with stack := program.body procedure :: rest :: callers, calls := state.calls + 1 }

/-- The state after some number of steps. -/
def run (level : Level) (program : Program) : Nat → State
  | 0 => ⟨level.start, level.lights.map (·, false), [program.main], 0⟩
  | steps + 1 => step level program (run level program steps)

def State.won (state : State) : Bool := state.lights.all (·.2)

def Wins (level : Level) (program : Program) : Prop := ∃ steps, (run level program steps).won

def NeedsAtLeast (level : Level) (size : Nat) : Prop :=
  ∀ program, level.Allows program → Wins level program → size ≤ program.size

def Optimal (level : Level) (program : Program) : Prop :=
  level.Allows program ∧ Wins level program ∧ NeedsAtLeast level program.size

/-- The program is `1/BODY1` with no call in BODY, so that each call begins a period. -/
def Program.IsPlainLoop (program : Program) : Prop :=
  program.main = [.call .p1] ∧ program.p1.getLast? = some (.call .p1) ∧
  ∀ procedure ∈ [.p1, .p2], .call procedure ∉ program.p1.dropLast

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
