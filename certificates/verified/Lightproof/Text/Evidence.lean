import Lightproof.Evidence
import Lightproof.Text.Level
/-! # Reads evidence. A fault here could only make a true claim fail. -/
namespace Lightproof.Text

private def countOf (keyword : String) (most : Nat) : Reader Nat := do
  let [count] ← lineOf keyword | fail s!"expected '{keyword} COUNT'"
  number count 0 most

private def readPoses (level : Level) : Reader (Array Pose) := do
  require (← lineOf "reachable").isEmpty "expected 'reachable'"
  let mut poses := #[]
  for (heights, y) in level.heights.zipIdx do
    let digits := (words (← nextLine)).flatten
    require (digits.length = heights.length) "expected one digit for each tile"
    for (digit, x) in digits.zipIdx do
      let some bits := "0123456789abcdef".toList.idxOf? digit.toLower | fail "expected a hexadecimal digit"
      for ((_, facing), bit) in facings.zipIdx do
        if bits.testBit bit then poses := poses.push ⟨(Int.ofNat x, Int.ofNat y), facing⟩
  return poses

/-- The word that began at `start` has come to `value`, or to `never` if it is no number. A dash stands for `never`. -/
private def distancesFrom (bytes : ByteArray) (position start value : Nat) (earlier : Array Nat) : Option (Array Nat) :=
  if within : position < bytes.size then
    let byte := bytes[position]
    let next := position + 1
    if 48 ≤ byte && byte ≤ 57 then distancesFrom bytes next start (min never (10 * value + (byte - 48).toNat)) earlier
    else if byte != 32 && byte != 9 then distancesFrom bytes next start never earlier
    else if start == position then distancesFrom bytes next next 0 earlier
    else if value < never || (start + 1 == position && bytes[start]! == 45) then
      distancesFrom bytes next next 0 (earlier.push value)
    else none
  else some earlier

/-- Nearly all of a large certificate, so it is read from the bytes. -/
private def readDistances : Reader (Array Nat) := do
  (distancesFrom ((← nextBytes).push 32) 0 0 0 #[]).elim (fail s!"expected a number from 0 to {never - 1}") pure

private def readWatched (level : Level) (evidence : Evidence) : Reader Evidence := do
  let [x, y] ← lineOf "light" | fail "expected 'light X Y'"
  let place : Place := (Int.ofNat (← number x 0 63), Int.ofNat (← number y 0 63))
  let some light := level.lights.idxOf? place | fail "this is not a light"
  require (light ∉ evidence.watched) "this light is already watched"
  let stops ← (evidence.poses.zipIdx.filter (·.1.place = place)).toList.mapM fun (_, pose) => do
    let distance ← readDistances
    require (distance.size = evidence.poses.size) "expected one distance for each reachable pose"
    return Stop.mk evidence.watched.length pose distance
  return { evidence with watched := evidence.watched ++ [light], stops := evidence.stops ++ stops }

private def readActions (word : Word) : Reader (List Action) := do
  (← readBlocks (if word = ['-'] then [] else word)).mapM fun
    | .act action => pure action
    | _ => fail "a rule may hold only actions"

private def readRule : Reader Rule := do
  let [lhs, ['-', '>'], rhs] := words (← nextLine) | fail "expected a rule"
  require (lhs.length ≤ 4 && rhs.length ≤ 4) "a side of a rule has at most four actions"
  return ⟨← readActions lhs, ← readActions rhs⟩

/-- The proof needs less, but so both checkers refuse a damaged table. -/
private def distancesAreExact (successors : Array (List Nat)) (stop : Stop) : Bool :=
  successors.size.all fun p _ => stop.distance.getD p 0 ==
    if p = stop.pose then 0 else successors[p].foldl (fun least next => min least (stop.distance.getD next 0 + 1)) never

/-- This checker splits the search into cases of its own. -/
private def skipCase : Reader Unit := do
  let [shape, _, _, _, _] := words (← nextLine) | fail "expected a case"
  require (lower shape ∈ ["loop", "finite"]) "a case is a loop or finite"

def readEvidence (level : Level) : Reader Evidence := do
  let mut evidence : Evidence := { poses := ← readPoses level }
  for _ in [0:← countOf "watched" 16] do evidence ← readWatched level evidence
  let successors := (evidence.graph level).successors
  require (evidence.stops.all (distancesAreExact successors))
    "a distance is not one more than that of the best next pose"
  if (← get).rest.head?.any fun line => (words line.text).head?.map lower = some "obstacle" then
    require ((← lineOf "obstacle").map lower ∈ [["no-press"], ["unreachable-light"], ["exclusive-lights"]])
      "unknown obstacle"
    return { evidence with obstacle := true }
  let mut rules := #[]
  for _ in [0:← countOf "rules" 1000] do rules := rules.push (← readRule)
  if level.elevators.isEmpty then
    if level.largestCount = 0 then for _ in [0:← countOf "cases" 100000000] do skipCase
    else require ((← lineOf "relaxation").map lower ∈ [["route"], ["sticky"], ["none"]]) "unknown relaxation"
  return { evidence with rules := rules.toList }

end Lightproof.Text
