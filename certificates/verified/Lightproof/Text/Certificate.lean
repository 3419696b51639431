import Lightproof.Text.Evidence
/-! # Reads a certificate. Its head is trusted to be read rightly, so the checker prints it again. -/
namespace Lightproof.Text

structure Certificate where
  name : Word
  level : Level
  claim : Claim
  evidence : Evidence

/-- The UTF-8 of U+0080 to U+009F, U+2028 to U+202E or U+2066 to U+2069 begins with these bytes. -/
private def breaksOrReorders : UInt8 → UInt8 → UInt8 → Bool
  | 0xC2, second, _ => 0x80 ≤ second && second < 0xA0
  | 0xE2, 0x80, third => 0xA8 ≤ third && third ≤ 0xAE
  | 0xE2, 0x81, third => 0xA6 ≤ third && third ≤ 0xA9
  | _, _, _ => false

/-- On a terminal, a backspace or a bare carriage return could lay a comment over what was checked. -/
private def requirePlainText (file : ByteArray) : Except Fault Unit := do
  let hasLineFeeds := (file.findIdx? (· == 10)).isSome
  let mut line := 1
  let mut inComment := false
  let mut start := 0
  for _ in [0:file.size] do
    let some position := file.findIdx? (fun byte => byte < 32 || byte == 35 || 127 ≤ byte) start | break
    start := position + 1
    let byte := file[position]!
    let next := file[position + 1]?.getD 10
    let endsLine := byte == 10 || (byte == 13 && !hasLineFeeds)
    let layout := endsLine || byte == 9 || (byte == 13 && next == 10)
    let steers := (byte == 0xC2 && next == 0x9B) ||
      (inComment && breaksOrReorders byte next (file[position + 2]?.getD 0))
    if !layout && (byte < 32 || byte == 127 || steers) then
      throw { line, cause := "the file holds a control character" }
    inComment := (inComment || byte == 35) && !endsLine
    if endsLine then line := line + 1

private def readVersion : Reader Unit := do
  let rest ← lineOf "lightproof"
  let unknown (cause : String) : Reader Unit := throw { line := 1, cause, unknown := true }
  if rest.head?.map lower = some "lights-out" then unknown "Lights Out certificates are for lightproof-check"
  let [word, version] := rest | fail "expected 'lightproof certificate 1'"
  require (lower word = "certificate") "expected 'lightproof certificate 1'"
  if (← number version 1 1000000) > 2 then unknown "this version of the format needs a later checker"

private def readClaim : Reader Claim := do
  let stated ← lineOf "claim:"
  let program : Reader Program := do
    let [text] ← lineOf "program:" | fail "expected one program"
    readProgram text
  match stated.head?.map lower, stated.tail with
  | some "optimal", [size] => return .optimal (← number size 1 5000000) (← program)
  | some "at-least", [size] => return .atLeast (← number size 1 5000000)
  | some "unsolvable", [] => return .unsolvable
  | some "periods", [period] => return .periods (← number period 1 5000000) (← program)
  | _, _ => fail "the claim must be 'optimal N', 'at-least N', 'unsolvable' or 'periods N'"

def readCertificate (file : ByteArray) : Except Fault Certificate := do
  requirePlainText file
  StateT.run' (s := Cursor.mk (linesOf file) 1) do
    readVersion
    let claim ← readClaim
    let (level, name) ← readLevel
    let evidence ← if claim matches .periods .. then pure {} else readEvidence level
    require (← lineOf "end").isEmpty "expected 'end'"
    require (← get).rest.isEmpty "there is text after 'end'"
    return ⟨name, level, claim, evidence⟩

end Lightproof.Text
