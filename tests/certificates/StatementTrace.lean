import Lightproof.Proof.Replay
import Lightproof.Text.Level
/-!
# Runs the statement, for a test to compare with the simulator

For each line `FILE PROGRAM BLOCKS` of its input, it prints whether the level allows the program, and then the pose, the
lights the calls and the height after each of that many blocks, until the run ends or is won.
-/
open Lightproof Text

def shown (level : Level) (state : State) : String :=
  let facing := (facings.map (·.2)).idxOf state.pose.facing
  let lights := String.ofList (state.lights.map fun (_, on) => if on then '1' else '0')
  let height := ({ level with heights := state.heights }.heightAt state.pose.place).getD 0
  s!"{state.pose.place.1},{state.pose.place.2},{facing},{lights},{state.calls},{height}"

def traceOf (level : Level) (program : Program) (blocks : Nat) : String := Id.run do
  let mut state := run level program 0
  let mut words := #[if level.checkAllows program then "allowed" else "refused"]
  while words.size ≤ blocks ∧ !state.won ∧ !state.stack.isEmpty do
    let returns := state.stack.head? = some []
    state := step level program state
    unless returns do words := words.push (shown level state)
  return " ".intercalate words.toList ++ if state.won then " won" else ""

def main : IO Unit := do
  for line in ← (← IO.getStdin).lines do
    let [file, program, blocks] := line.splitOn | throw (.userError "expected FILE PROGRAM BLOCKS")
    let level ← IO.ofExcept <| (readLevelFile (← IO.FS.readBinFile file)).mapError (·.cause)
    let program ← IO.ofExcept <| ((readProgram program.toList).run' { rest := [] }).mapError (·.cause)
    IO.println (traceOf level program blocks.toNat!)
