import Lightproof.Check
/-!
# Runs `check` on all cores

The workers only ask for the jobs' values ahead of time. The verdict is `check` itself, which then finds them ready.
-/
namespace Lightproof

private def work (jobs : Array Job) (next : IO.Ref Nat) (failure : IO.Ref (Option String)) (progress : Nat → IO Unit) :
    IO Unit := do
  for _ in jobs do
    let number ← next.modifyGet fun number => (number, number + 1)
    let some job := jobs[number]? | return
    if (← failure.get).isSome then return
    progress number
    unless job.holds.get do failure.modify (· <|> job.failure)

/-- A bar on a terminal, and otherwise a line now and then. -/
private def progressShown (name : String) (total : Nat) : IO ((Nat → IO Unit) × IO Unit) := do
  let stderr ← IO.getStderr
  let onTerminal ← stderr.isTty
  let last ← IO.mkRef (← IO.monoMsNow)
  let update (done : Nat) : IO Unit := do
    let now ← IO.monoMsNow
    let due ← last.modifyGet fun last => if last + (if onTerminal then 200 else 5000) ≤ now then (true, now) else (false, last)
    if due then stderr.putStr <| (if onTerminal then "\r\x1b[K" else "") ++ s!"{name}: {done} of {total} jobs" ++
      if onTerminal then "" else "\n"
  return (update, when onTerminal (stderr.putStr "\r\x1b[K"))
where when (condition : Bool) (action : IO Unit) := if condition then action else pure ()

/-- The failure of some job, if one fails. -/
def workAhead (name : String) (workers : Nat) (jobs : List Job) : IO (Option String) := do
  let jobs := jobs.toArray
  let next ← IO.mkRef 0
  let failure ← IO.mkRef none
  let (progress, wipe) ← progressShown name jobs.size
  let tasks ← (List.range (min workers jobs.size)).mapM fun _ => IO.asTask (work jobs next failure progress)
  for task in tasks do IO.ofExcept (← IO.wait task)
  wipe
  failure.get

/-- Only an accepting `check` can make one of these. -/
structure Accepted (level : Level) (claim : Claim) : Type where
  holds : claim.Holds level

def checkInParallel (name : String) (workers : Nat) (level : Level) (claim : Claim) (evidence : Evidence) :
    IO (Except String (Accepted level claim)) := do
  let all := jobs level claim evidence
  if let some failure ← workAhead name workers all then return .error failure
  if accepts : allHold all then return .ok ⟨check_sound level claim evidence accepts⟩
  return .error "some job fails"

end Lightproof
