import Std.Data.HashMap
import Std.Data.HashSet
import Lightproof.Proof.Elevators
import Lightproof.Proof.Rules
import Lightproof.Proof.Tours
/-!
# Evidence

Nothing here is trusted or proved: the checker confirms whatever it uses of it, and of what is built from it.
-/
namespace Lightproof

structure Evidence where
  poses : Array Pose := #[]
  /-- The numbers of up to 16 lights. -/
  watched : List Nat := []
  stops : List Stop := []
  /-- Whether an obstacle is claimed, in place of a search. -/
  obstacle : Bool := false
  rules : List Rule := []

/-- The distance from a pose that does not lead to the stop. -/
def never : Nat := 1000000

def Level.lightNumbers (level : Level) : Std.HashMap Place Nat := .ofList level.lights.zipIdx

/-- The elevators that the robot can get onto. -/
def Evidence.ridden (evidence : Evidence) (level : Level) : Std.HashSet Place :=
  .ofArray ((evidence.poses.map (·.place)).filter (· ∈ level.elevators))

/-- An action that is not on offer stays put, and without `X` there is nothing to press. -/
def Evidence.graph (evidence : Evidence) (level : Level) : Graph :=
  let poses := evidence.poses
  let numbers := Std.HashMap.ofList poses.toList.zipIdx
  let number (pose : Pose) : Fin (poses.size - 1 + 1) := .ofNat _ (numbers.getD pose 0)
  let ridden := evidence.ridden level
  let table (a : Action) := poses.map fun pose =>
    number (if .act a ∈ level.commands then level.mayAct ridden.contains pose a else pose)
  let (forward, jump, left, right) := (table .forward, table .jump, table .left, table .right)
  let lightNumbers := level.lightNumbers
  let lights := poses.map fun pose => if .press ∈ level.commands then lightNumbers[pose.place]? else none
  { size := poses.size - 1 + 1, start := number level.start, lights := level.lights.length, sticky := level.sticky
    light := fun p => lights.getD p none
    next := fun p a => (match a with | .forward => forward | .jump => jump | .left => left | .right => right).getD p p }

def Evidence.terrain (evidence : Evidence) (level : Level) (g : Graph) : Terrain g :=
  let ground := evidence.poses.map fun pose => (level.heightAt pose.place).getD 0
  let elevator := evidence.poses.map (level.elevators.idxOf? ·.place)
  ⟨fun p => ground.getD p 0, fun p => elevator.getD p none, level.elevators.length, level.dropsOne⟩

def Evidence.watch (evidence : Evidence) (g : Graph) : Watch g where
  light bit := evidence.watched.getD (bit - 16) 0
  stay :=
    let bits := evidence.watched.zipIdx.map fun (light, i) => (light, (1 : UInt32) <<< (16 + i).toUInt32)
    .ofFn fun p : g.Pose =>
      let here := g.light p
      bits.foldl (init := p.val.toUInt32) fun r (light, bit) => if here.any (· == light) then r else r ||| bit

/-- The poses that lead to no stop on this watched light. -/
def Evidence.cutOff (evidence : Evidence) (watched pose : Nat) : Bool :=
  evidence.stops.all fun stop => stop.watched != watched || stop.distance.getD pose 0 = never

end Lightproof
