import Lightproof.Text.Level
/-! # The command line. Each fault in it is an `IO.Error`. -/
namespace Lightproof
open System Text

def usage : String := "Usage: lightproof-verify FILE|DIR... [options]
Checks Lightbot certificates with a function that is proved correct, and ends with \"s VERIFIED\" only if all hold.

  --level FILE|DIR   each certificate must be about one of these .level files, and each file must have one
  --threads N        default: all cores
  --version          print the version

Exit codes: 0 verified, 1 rejected, 2 bad usage or unreadable file, 3 could not check."

structure Request where
  files : Array FilePath := #[]
  levels : Array (FilePath × Level) := #[]
  threads : Option Nat := none

def readFile (path : FilePath) : IO ByteArray := do
  let handle ← IO.FS.Handle.mk path .read <|> throw (.userError s!"{path}: cannot read this file")
  let mut bytes := ByteArray.empty
  for _ in [0:4096] do
    let more ← handle.read 65536
    if more.isEmpty then return bytes
    bytes := bytes ++ more
  throw (.userError s!"{path}: larger than the limit of 256 MB")

/-- The file itself, or a folder's files with this ending. -/
private def filesAt (place : FilePath) (ending hidden : String) : IO (Array FilePath) := do
  unless ← place.isDir do return #[place]
  let entries ← (← place.readDir).filterM fun entry =>
    return entry.fileName.toLower.endsWith ending && !entry.fileName.startsWith hidden && !(← entry.path.isDir)
  if entries.isEmpty then throw (.userError s!"{place}: the folder holds no {ending} files")
  return (entries.qsort (·.fileName < ·.fileName)).map (·.path)

private def addLevels (request : Request) (place : FilePath) : IO Request := do
  let mut levels := request.levels
  for file in ← filesAt place ".level" "." do
    match readLevelFile (← readFile file) with
    | .error fault => throw (.userError s!"{file}:{fault.line}: {fault.cause}")
    | .ok level =>
      let again ← levels.anyM fun (other, same) =>
        pure (same = level) <&&> return (← IO.FS.realPath other) == (← IO.FS.realPath file)
      unless again do levels := levels.push (file, level)
  return { request with levels }

private def readArguments (request : Request) : List String → IO Request
  | [] => pure request
  | "--level" :: place :: rest => do readArguments (← addLevels request place) rest
  | "--threads" :: count :: rest => do
    let some threads := count.toNat?.filter fun n => 1 ≤ n ∧ n ≤ 1024 | throw (.userError "--threads takes 1 to 1024")
    readArguments { request with threads } rest
  | argument :: rest => do
    if argument.startsWith "--" then throw (.userError s!"bad option {argument}; try --help")
    readArguments { request with files := request.files ++ (← filesAt argument ".cert" "._") } rest

def readRequest (arguments : List String) : IO Request := do
  let request ← readArguments {} <| arguments.flatMap fun argument =>
    match argument.splitOn "=" with
    | option :: value@(_ :: _) => if option.startsWith "--" then [option, "=".intercalate value] else [argument]
    | _ => [argument]
  if request.files.isEmpty then throw (.userError "no certificate was given; try --help")
  return request

end Lightproof
