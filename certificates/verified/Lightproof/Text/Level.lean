import Lightproof.Proof.Replay
import Lightproof.Text.Lines
/-! # Reads levels and programs. This is trusted, so the checker prints what it has read. -/
namespace Lightproof.Text

def blockFor : Char → Option Block
  | 'F' | 'W' => some (.act .forward)
  | 'J' => some (.act .jump)
  | 'L' => some (.act .left)
  | 'R' => some (.act .right)
  | 'X' | 'S' => some .press
  | '1' => some (.call .p1)
  | '2' => some (.call .p2)
  | '3' => some (.call .p3)
  | '4' => some (.call .p4)
  | _ => none

def readBlocks (word : Word) : Reader (List Block) :=
  word.mapM fun letter => (blockFor letter.toUpper).elim (fail "the blocks are F, J, L, R, X and 1 to 4") pure

/-- Digits are counts here, so there is no call. -/
private def readRepeats (word : Word) : Reader (List Block) := do
  let mut blocks : Array Block := #[]
  let mut digits := []
  let mut opened : List (Nat × Nat) := []
  for letter in word do
    if letter.isDigit then
      digits := digits ++ [letter]
    else if letter = '(' then
      opened := (blocks.size, ← number digits 2 99) :: opened
      blocks := blocks.push (.repeats 0 0)
      digits := []
    else
      require digits.isEmpty "a program has calls or repeats, never both"
      if let (')', (position, count) :: outer) := (letter, opened) then
        blocks := blocks.set! position (.repeats count (blocks.size - position - 1))
        opened := outer
      else blocks := blocks ++ (← readBlocks [letter])
  require (digits.isEmpty && opened.isEmpty) "a repeat has no ')', or no '('"
  return blocks.toList

def readProgram (word : Word) : Reader Program := do
  let routines ← if '(' ∈ word then ([·]) <$> readRepeats word else (word.splitOn '/').mapM readBlocks
  require ((routines.drop 5).all (·.isEmpty)) "the program has more than four procedures"
  return ⟨routines.getD 0 [], routines.getD 1 [], routines.getD 2 [], routines.getD 3 [], routines.getD 4 []⟩

def allCommands : List Block :=
  [.act .forward, .act .left, .act .right, .act .jump, .press] ++ Procedure.all.map .call

def facings : List (Char × Facing) := [('N', .north), ('E', .east), ('S', .south), ('W', .west)]

private def readRow (level : Level) (tiles : List Word) : Reader Level := do
  require (tiles.length ≤ 64 && level.heights.length < 64) "the map is larger than 64 by 64"
  require (level.heights.all (·.length = tiles.length)) "the rows differ in length"
  let row ← tiles.mapM fun tile =>
    if tile = ['.'] then pure none
    else some <$> number (if tile.getLast? ∈ [some '*', some '^'] then tile.dropLast else tile) 0 1000000
  let marked (mark : Char) :=
    (tiles.zipIdx.filter (·.1.getLast? = some mark)).map fun (_, x) => (Int.ofNat x, Int.ofNat level.heights.length)
  return { level with
    heights := level.heights ++ [row], lights := level.lights ++ marked '*', elevators :=
      level.elevators ++ marked '^' }

/-- Whether it is the second. -/
private def choice (word : Word) (first second : String) : Reader Bool := do
  require (lower word ∈ [first, second]) s!"expected {first} or {second}"
  return lower word = second

private def readSetting (level : Level) : String → List Word → Reader Level
  | "slots", main :: others => do
    require (others.length ≤ 4) "expected one to five slot counts"
    return { level with slots := (← number main 1 1000000) :: (← others.mapM (number · 0 1000000)) }
  | "repeat", [count] => return { level with largestCount := ← number count 2 99 }
  | "recursion", [rule] => return { level with recursion := ← choice rule "no" "yes" }
  | "jump-down", [rule] => return { level with dropsOne := ← choice rule "any" "one" }
  | "commands", listed => do
    let listed ← readBlocks listed.flatten
    return { level with commands := allCommands.filter (· ∈ listed) }
  | "lights", [rule] => return { level with sticky := ← choice rule "toggle" "sticky" }
  | "start", [x, y, [letter]] => do
    let some facing := facings.lookup letter.toUpper | fail "the facing must be N, E, S or W"
    return { level with start := ⟨(Int.ofNat (← number x 0 63), Int.ofNat (← number y 0 63)), facing⟩ }
  | "grid", [] | "name", _ | "solution", _ | "par", _ | "medals", _ | "requires", _ => return level
  | _, _ => fail "not a line of a level"

/-- Takes the procedures that do not exist off the commands. -/
private def keepProcedures (level : Level) (stated : Option Nat) : Reader Level := do
  let listed := level.slots.map (·.length - 1)
  let repeats := level.largestCount > 0
  require (!repeats || (stated.all (· = 0) && listed.all (· = 0))) "a level has procedures or repeats, never both"
  let count := if repeats then 0 else listed.elim (stated.getD 2) (min (stated.getD 4))
  return { level with commands := level.commands.filter (· ∉ (Procedure.all.drop count).map .call) }

/-- Reads up to the line `evidence:` or the end. Returns the level's name too. -/
def readLevel : Reader (Level × Word) := do
  let mut level : Level :=
    { heights := [], lights := [], elevators := [], start := ⟨(-1, -1), .north⟩, slots := none, commands := allCommands
      largestCount := 0, sticky := false, recursion := true, dropsOne := false }
  let mut procedures := none
  let mut name := []
  let mut keys := []
  for _ in (← get).rest do
    let (before, after) := (← nextLine).span (· != ':')
    if after.isEmpty then
      require (keys.head? = some "grid") "expected 'key: value'"
      level ← readRow level (words before)
      continue
    let key := lower ([' '].intercalate (words before))
    if key = "evidence" && (words after.tail).isEmpty then break
    require (key ∉ keys) "this key is given twice"
    keys := key :: keys
    if key = "name" then name := [' '].intercalate (words after.tail)
    match key, split [' ', '\t', ','] after.tail with
    | "procedures", [count] => procedures ← some <$> number count 0 4
    | _, values => level ← readSetting level key values
  require (!level.lights.isEmpty) "the level has no grid with a light"
  require (level.heightAt level.start.place).isSome "the level has no start on a tile"
  return (← keepProcedures level procedures, name)

def readLevelFile (file : ByteArray) : Except Fault Level := Prod.fst <$> readLevel.run' { rest := linesOf file }

end Lightproof.Text
