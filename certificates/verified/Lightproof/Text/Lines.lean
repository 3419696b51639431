/-! # A file as lines and words. Each byte is one character, so that any name can be passed over. -/
namespace Lightproof.Text

abbrev Word := List Char

structure Line where
  number : Nat
  /-- Without its comment. -/
  bytes : ByteArray

def textOf (bytes : ByteArray) : Word := bytes.data.foldr (fun byte rest => Char.ofNat byte.toNat :: rest) []

def Line.text (line : Line) : Word := textOf line.bytes

def split (separators : Word) (text : Word) : List Word := Id.run do
  let mut words := []
  let mut word := []
  for c in text.reverse do
    if !separators.contains c then
      word := c :: word
    else if !word.isEmpty then
      words := word :: words
      word := []
  return if word.isEmpty then words else word :: words

def words (text : Word) : List Word := split [' ', '\t'] text

def lower (word : Word) : String := .ofList (word.map Char.toLower)

/-- The lines that hold more than blanks and a comment, whatever their line ends. -/
def linesOf (file : ByteArray) : List Line := Id.run do
  let mut lines := #[]
  let mut start := if file.extract 0 3 == ⟨#[0xEF, 0xBB, 0xBF]⟩ then 3 else 0
  let mut number := 1
  for _ in [0:file.size] do
    if file.size ≤ start then break
    let stop := (file.findIdx? (fun byte => byte == 10 || byte == 13) start).getD file.size
    let whole := file.extract start stop
    let bytes := whole.extract 0 ((whole.findIdx? (· == 35)).getD whole.size)
    if (bytes.findIdx? fun byte => byte != 32 && byte != 9).isSome then lines := lines.push ⟨number, bytes⟩
    unless file[stop]? == some 13 && file[stop + 1]? == some 10 do number := number + 1
    start := stop + 1
  return lines.toList

structure Fault where
  line : Nat
  cause : String
  /-- The file may be right, but it is past what this checker can do. -/
  unknown : Bool := false

structure Cursor where
  rest : List Line
  line : Nat := 1

abbrev Reader := StateT Cursor (Except Fault)

def fail {α : Type} (cause : String) : Reader α := do throw { line := (← get).line, cause }

def require (holds : Bool) (otherwise : String) : Reader Unit := unless holds do fail otherwise

def nextBytes : Reader ByteArray := do
  let line :: rest := (← get).rest | fail "the file is cut short"
  set (Cursor.mk rest line.number)
  return line.bytes

def nextLine : Reader Word := textOf <$> nextBytes

/-- The words after `keyword`, which must begin the next line. -/
def lineOf (keyword : String) : Reader (List Word) := do
  let first :: rest := words (← nextLine) | fail s!"expected '{keyword}'"
  require (lower first == keyword) s!"expected '{keyword}'"
  return rest

def number (word : Word) (least most : Nat) : Reader Nat := do
  let value := word.foldl (fun value digit => min (most + 1) (10 * value + (digit.toNat - '0'.toNat))) 0
  if !word.isEmpty && word.all Char.isDigit && least ≤ value && value ≤ most then return value
  fail s!"expected a number from {least} to {most}"

end Lightproof.Text
