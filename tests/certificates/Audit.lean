import Lean
import Lightproof
import Verify.Workers
/-! # Fails unless the package rests on Lean's three standard axioms, and `code_hour_173` on one evaluation more -/
open Lean Lightproof

example : ∀ level claim evidence, check level claim evidence = true → Claim.Holds level claim := check_sound

def standard : List Name := [``propext, ``Classical.choice, ``Quot.sound]

run_meta do
  let env ← getEnv
  let mut audited := #[]
  for (module, data) in env.header.moduleNames.zip env.header.moduleData do
    unless module.getRoot ∈ [`Lightproof, `Verify] do continue
    for name in data.constNames do
      let others := (← collectAxioms name).filter (· ∉ standard)
      let evaluation := module = `Lightproof.Results.CodeHour ∧ others.size = 1 ∧ `native_decide ∈ others[0]!.components
      unless others.isEmpty ∨ evaluation do throwError "{name} rests on {others}"
      audited := audited.push name
  for name in [``check_sound, ``code_hour_173, ``eight_area, ``twelve_repetitions, ``half_turn, ``zero_turn,
      ``eleven_repetitions_false, ``LightsOut.four_solutions_of_fifteen_clicks] do
    unless name ∈ audited do throwError "{name} was not audited"
    logInfo m!"{name} rests on {← collectAxioms name}"
