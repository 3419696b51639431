import Verify.Request
import Verify.Shown
import Verify.Workers
/-! # lightproof-verify -/
open Lightproof Text System

inductive Outcome
  | holds (level : Level) (claim : Claim) (proof : Accepted level claim)
  | rejected
  | unknown

def say (line : String) : IO Unit := do IO.println (escaped line); (← IO.getStdout).flush
def warn (line : String) : IO Unit := IO.eprintln (escaped line)

def bySkeletons (level : Level) : Bool := level.elevators.isEmpty && level.KeepsToTwo

def onlyRoutes (level : Level) (limit : Nat) : Bool :=
  let room := level.room limit
  bySkeletons level && room.first + room.second = 0

/-- A claim that is far too high would take for ever to search. Small sizes refute it at next to no cost. -/
def refutedEarly (name : String) (workers : Nat) (certificate : Certificate) : IO (Option String) := do
  let { level, claim, evidence, .. } := certificate
  if let .error failure ← workThrough name 1 fun _ => programJobs level claim then return failure
  let some limit := claim.limit level | return none
  if evidence.obstacle || claim matches .periods .. then return none
  if onlyRoutes level limit then return none  -- which are tried shortest first anyway
  for size in if bySkeletons level then [7, 10, 13, 16] else List.range (min limit 100) do
    if size + (if bySkeletons level then 3 else 1) < limit then
      if let .error failure ← workThrough name workers fun _ => lowerBoundJobs level size evidence then return failure
  return none

def withinLimits (certificate : Certificate) : Bool :=
  certificate.evidence.obstacle || certificate.claim matches .periods .. ||
    (certificate.claim.limit certificate.level).all fun limit =>
      limit ≤ 100 || onlyRoutes certificate.level limit

def checkFile (request : Request) (file : FilePath) : IO Outcome := do
  let workers := request.threads.getD (max 1 (Platform.Internal.getHardwareConcurrency ()).toNat)
  let reject (cause : String) : IO Outcome := do warn s!"{file}: rejected: {cause}"; return .rejected
  match readCertificate (← readFile file) with
  | .error fault =>
    warn s!"{file}:{fault.line}: {if fault.unknown then "could not check" else "rejected"}: {fault.cause}"
    return if fault.unknown then .unknown else .rejected
  | .ok certificate =>
    let { level, claim, evidence, .. } := certificate
    let name := escaped file.toString
    let about := request.levels.find? (·.2 = level)
    if !request.levels.isEmpty && about.isNone then
      return ← reject "the certificate is about another level than any given"
    if let some failure ← refutedEarly name workers certificate then return ← reject failure
    unless withinLimits certificate do
      warn s!"{file}: could not check: claims about procedures, repeats or elevators are checked only up to 100 blocks"
      return .unknown
    match ← checkInParallel name workers level claim evidence with
    | .error failure => reject failure
    | .ok proof =>
      say s!"c {file}: {about.elim "" (s!"for {·.1}, ")}{certificate.sentence}"
      for line in mapLines level do say s!"c     {line}"
      return .holds level claim proof

def totalText (optima : Array (Option Nat)) : String :=
  let proved := optima.filterMap id
  let others := optima.size - proved.size
  s!"c total: {proved.sum} blocks in the optima of {proved.size} level{if proved.size = 1 then "" else "s"}" ++
    if others = 0 then "" else s!", leaving out {others} with no proved optimum"

def checkAll (request : Request) : IO UInt8 := do
  let outcomes ← request.files.mapM (checkFile request)
  let conclude (line : String) (code : UInt8) : IO UInt8 := do say line; return code
  if outcomes.any (· matches .rejected) then return ← conclude "s REJECTED" 1
  if outcomes.any (· matches .unknown) then return ← conclude "s UNKNOWN" 3
  let claimsAbout (level : Level) := outcomes.filterMap fun
    | .holds other claim _ => if other = level then some claim else none
    | _ => none
  let unclaimed := request.levels.filter fun (_, level) => (claimsAbout level).isEmpty
  for (file, _) in unclaimed do warn s!"{file}: no certificate is about this"
  unless unclaimed.isEmpty do return ← conclude "s REJECTED" 1
  unless request.levels.isEmpty do
    say <| totalText <| request.levels.map fun (_, level) => (claimsAbout level).findSome? fun
      | .optimal size _ => some size
      | _ => none
  conclude "s VERIFIED" 0

/-- The child's exit codes are moved up by this, apart from those with which Lean's runtime gives up. -/
def childOffset : UInt8 := 40

def child (arguments : List String) : IO UInt32 := do
  -- Ends with the parent, which holds the other end of this pipe.
  discard <| IO.asTask (prio := .dedicated) do discard <| (← IO.getStdin).getLine; IO.Process.forceExit (α := Unit) 3
  let code ← try checkAll (← readRequest arguments) catch error => warn s!"lightproof-verify: {error}"; pure 2
  IO.Process.forceExit (childOffset + code)

/-- Lean's runtime exits with 1 when it has no memory, which would read as a rejection. So a child does the work. -/
def main (arguments : List String) : IO UInt32 := do
  if arguments = ["--help"] ∨ arguments = ["-h"] then IO.println usage; return 0
  if arguments = ["--version"] then IO.println s!"lightproof-verify 0.1.0, with Lean {Lean.versionString}"; return 0
  if (← IO.getEnv "LIGHTPROOF_VERIFY_CHILD").isSome then return ← child arguments
  let process ← IO.Process.spawn
    { cmd := (← IO.appPath).toString, args := arguments.toArray, stdin := .piped,
      env := #[("LIGHTPROOF_VERIFY_CHILD", "1")] }
  let code ← process.wait
  process.stdin.flush <|> pure ()
  if childOffset.toUInt32 ≤ code ∧ code ≤ childOffset.toUInt32 + 3 then return code - childOffset.toUInt32
  warn "lightproof-verify: could not check: it ran out of memory or threads, or was killed"
  say "s UNKNOWN"
  return 3
