import Lightproof.Jobs.Job
import Lightproof.Text.Certificate
/-! # The level and the claim in words, made from the very values that `check` is given -/
namespace Lightproof.Text

/-- Letters and signs that are written from left to right stay, so that a name cannot forge a line of the verdict. -/
def escaped (text : String) : String := String.join <| text.toList.map fun c =>
  let n := c.toNat
  if (0x20 ≤ n ∧ n < 0x7F) ∨ (0xC0 ≤ n ∧ n < 0x590) ∨ (0x900 ≤ n ∧ n < 0x2000) ∨ (0x3000 < n ∧ n < 0xD800) then
    c.toString
  else "\\u{" ++ .ofList (((Nat.toDigits 16 n).map Char.toUpper).leftpad 4 '0') ++ "}"

def quotedName (name : Word) : String :=
  let letters := ((String.fromUTF8? ⟨(name.map (·.toNat.toUInt8)).toArray⟩).map (·.toList)).getD name
  let shown := (letters.take 60).flatMap fun c => if c = '"' ∨ c = '\\' then ['\\', c] else [c]
  "\"" ++ .ofList shown ++ if letters.length > 60 then "\"..." else "\""

def letterOf : Block → Char
  | .act .forward => 'F' | .act .jump => 'J' | .act .left => 'L' | .act .right => 'R'
  | .press => 'X' | .call .p1 => '1' | .call .p2 => '2' | .call .p3 => '3' | .call .p4 => '4' | .repeats .. => '('

def routineText (blocks : List Block) : Word := Id.run do
  let mut text := #[]
  let mut ends := []
  for (block, position) in blocks.zipIdx do
    if let .repeats count length := block then
      text := text ++ Nat.toDigits 10 count
      ends := (position + length) :: ends
    text := text.push (letterOf block) ++ (ends.filter (· = position)).map fun _ => ')'
    ends := ends.filter (· > position)
  return text.toList

def programText (program : Program) : String :=
  let text := ['/'].intercalate (program.routines.map routineText)
  .ofList (text.reverse.dropWhile (· = '/')).reverse

def rulesText (level : Level) : String :=
  let slots := level.slots.elim "no slot limit" fun slots => " ".intercalate ("slots" :: slots.map toString)
  let procedures :=
    ["no procedures", "at most one procedure", "at most two procedures", "at most three procedures"].getD
    (level.procedures.countP (0 < level.slotsOf 1 ·.number)) "at most four procedures"
  let commands := " ".intercalate (level.commands.map fun block => (letterOf block).toString)
  let others := [(level.largestCount != 0, s!"repeats up to {level.largestCount}"), (!level.recursion, "no recursion"),
    (level.dropsOne, "jumps down by one"), (!level.elevators.isEmpty, "with elevators")].filter (·.1)
  ", ".intercalate <|
    [s!"lights {if level.sticky then "sticky" else "toggle"}", slots, s!"commands {commands}", procedures] ++
    others.map (·.2)

def claimText : Claim → String
  | .optimal size program =>
    s!"{programText program} wins with {size} blocks, and under these rules no program wins with fewer than {size}"
  | .atLeast size => s!"under these rules no program wins with fewer than {size}"
  | .unsolvable => "under these rules no program wins"
  | .periods period program => s!"{programText program} wins in period {period} and no sooner"

def Certificate.sentence (certificate : Certificate) : String :=
  let level := certificate.level
  let name := if certificate.name.isEmpty then "" else quotedName certificate.name ++ " "
  let size := s!"{(level.heights.headD []).length}x{level.heights.length}"
  s!"level {name}({size}, {rulesText level}): {claimText certificate.claim}"

def mapLines (level : Level) : List String :=
  let facing := ((facings.find? (·.2 = level.start.facing)).map (·.1)).getD '?'
  s!"start: {level.start.place.1} {level.start.place.2} {facing}" :: level.heights.zipIdx.map fun (row, y) =>
    let lights := level.lights.filter (·.2 = Int.ofNat y)
    let elevators := level.elevators.filter (·.2 = Int.ofNat y)
    " ".intercalate <| row.zipIdx.map fun (height, x) =>
      let place := (Int.ofNat x, Int.ofNat y)
      height.elim "." toString ++
        if place ∈ lights then "*" else if place ∈ elevators then "^" else if x + 1 < row.length then " " else ""

end Lightproof.Text
