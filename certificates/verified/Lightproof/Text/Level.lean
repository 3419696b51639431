import Lightproof.Statement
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
  | _ => none

def readBlocks (word : Word) : Reader (List Block) :=
  word.mapM fun letter => (blockFor letter.toUpper).elim (fail "the blocks are F, J, L, R, X, 1 and 2") pure

def readProgram (word : Word) : Reader Program := do
  let routines ← (word.splitOn '/').mapM readBlocks
  require ((routines.drop 3).all (·.isEmpty)) "the program has more than two procedures"
  return ⟨routines.getD 0 [], routines.getD 1 [], routines.getD 2 []⟩

def allCommands : List Block := [.act .forward, .act .left, .act .right, .act .jump, .press, .call .p1, .call .p2]

def facings : List (Char × Facing) := [('N', .north), ('E', .east), ('S', .south), ('W', .west)]

private def readRow (level : Level) (tiles : List Word) : Reader Level := do
  require (tiles.length ≤ 64 && level.heights.length < 64) "the map is larger than 64 by 64"
  require (level.heights.all (·.length = tiles.length)) "the rows differ in length"
  let lit (tile : Word) := tile.getLast? = some '*'
  let row ← tiles.mapM fun tile =>
    if tile = ['.'] then pure none else some <$> number (if lit tile then tile.dropLast else tile) 0 1000000
  let lights := (tiles.zipIdx.filter (lit ·.1)).map fun (_, x) => (Int.ofNat x, Int.ofNat level.heights.length)
  return { level with heights := level.heights ++ [row], lights := level.lights ++ lights }

private def readSetting (level : Level) : String → List Word → Reader Level
  | "slots", [main, first, second] =>
    return { level with slots := (← number main 1 1000000, ← number first 0 1000000, ← number second 0 1000000) }
  | "commands", listed => do
    let listed ← readBlocks listed.flatten
    return { level with commands := allCommands.filter (· ∈ listed) }
  | "lights", [rule] => do
    require (lower rule ∈ ["toggle", "sticky"]) "lights are toggle or sticky"
    return { level with sticky := lower rule = "sticky" }
  | "start", [x, y, [letter]] => do
    let some facing := facings.lookup letter.toUpper | fail "the facing must be N, E, S or W"
    return { level with start := ⟨(Int.ofNat (← number x 0 63), Int.ofNat (← number y 0 63)), facing⟩ }
  | "grid", [] | "name", _ | "solution", _ | "par", _ | "medals", _ => return level
  | _, _ => fail "not a line of a level"

/-- Reads up to the line `evidence:` or the end. Returns the level's name too. -/
def readLevel : Reader (Level × Word) := do
  let mut level : Level := ⟨[], [], ⟨(-1, -1), .north⟩, none, allCommands, false⟩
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
    level ← readSetting level key (split [' ', '\t', ','] after.tail)
  require (!level.lights.isEmpty) "the level has no grid with a light"
  require (level.heightAt level.start.place).isSome "the level has no start on a tile"
  return (level, name)

def readLevelFile (file : ByteArray) : Except Fault Level := Prod.fst <$> readLevel.run' { rest := linesOf file }

end Lightproof.Text
