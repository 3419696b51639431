/-! # Progress on stderr: one line kept up to date on a terminal, and otherwise a line now and then -/
namespace Lightproof

structure Progress where
  update : (done total : Nat) → IO Unit
  wipe : IO Unit

def Progress.start (name : String) : IO Progress := do
  let stderr ← IO.getStderr
  let onTerminal ← stderr.isTty
  let (interval, before, after) := if onTerminal then (200, "\r\x1b[K", "") else (5000, "", "\n")
  let last ← IO.mkRef (← IO.monoMsNow)
  let update (done total : Nat) : IO Unit := do
    let now ← IO.monoMsNow
    let due ← last.modifyGet fun last => if last + interval ≤ now then (true, now) else (false, last)
    if due then stderr.putStr s!"{before}{name}: {done} of {total} jobs{after}"
  return { update, wipe := stderr.putStr before }

end Lightproof
