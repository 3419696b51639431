import Lightproof.Proof.Orbits
import Lightproof.Proof.Terrain
/-!
# The search that serves every level

It writes programs block by block, in the order in which a run needs them, and plays them as it goes. A procedure or a
repeat is written whole where it first comes, and is from then on a fixed row of actions. A call of a procedure that is
still being written begins a loop. Procedures have no names here, so those with equal slots are tried once.
-/
namespace Lightproof

structure Writer (g : Graph) where
  terrain : Terrain g
  /-- The actions and the press, if they are on offer. -/
  plain : List Block
  recursion : Bool
  largestCount : Nat

structure Known where
  /-- What each procedure does that has returned. -/
  returned : List (List Block)
  /-- The slots of each that has not been called. -/
  uncalled : List Nat

/-- What to do once a routine has ended. It takes the guide, the blocks left, the spot, and its actions backwards. -/
abbrev AfterRoutine (g : Graph) := List Block → Nat → Spot g → List Block → Known → Bool

/-- A loop that has not come round after so many periods is given up. -/
def mostPeriods : Nat := 100000000

variable {g : Graph}

def Terrain.loopLoses (t : Terrain g) (s : Spot g) (period : List Block) : Bool :=
  orbitSurvives (t.play · period) false mostPeriods s

/-- No way to go on wins. `done` has the routine's actions so far, backwards. `outer` has, for each procedure that is
being written, its actions before this routine. The next plain blocks are those of `guide`, which is how the work is
shared. -/
def Writer.write (w : Writer g) : (fuel : Nat) → (guide : List Block) → (budget room : Nat) → Spot g →
    (done : List Block) → (outer : List (List Block)) → Known → AfterRoutine g → Bool
  | 0, _, _, _, _, _, _, _, _ => false
  | fuel + 1, guide, budget, room, s, done, outer, known, next =>
    let goOn (guide : List Block) (budget : Nat) (s : Spot g) (acts done : List Block) (known : Known) :=
      (w.terrain.play s acts).any fun s =>
        w.write fuel guide budget (room - 1) s (acts.reverseAux done) outer known next
    next guide budget s done known && (budget = 0 || room = 0 ||
      (w.plain.all fun block => guide.head?.any (· != block) || goOn guide.tail (budget - 1) s [block] done known) &&
      (known.returned.all fun acts => goOn guide (budget - 1) s acts done known) &&
      (!w.recursion || outer.all fun before => w.terrain.loopLoses s (before ++ done.reverse)) &&
      (known.uncalled.eraseDups.all fun slots =>
        w.write fuel guide (budget - 1) slots s [] ([] :: outer.map (· ++ done.reverse))
          { known with uncalled := known.uncalled.erase slots } fun guide budget s inner known =>
            goOn guide budget s [] (inner ++ done) { known with returned := inner.reverse :: known.returned }) &&
      (w.largestCount < 2 ||
        w.write fuel guide (budget - 1) room s []
          (outer.map (· ++ done.reverse)) known fun guide budget s inner known =>
          (List.range (w.largestCount - 1)).all fun more =>
            goOn guide budget s (repeated inner.reverse (more + 1)) (inner ++ done) known))

def Writer.guides (w : Writer g) : Nat → List (List Block)
  | 0 => [[]]
  | length + 1 => w.plain.flatMap fun block => (w.guides length).map (block :: ·)

/-- `rooms` are the slots of the procedures. -/
def Writer.noProgramWins (w : Writer g) (limit mainRoom : Nat) (rooms : List Nat) (guide : List Block) : Bool :=
  w.write (limit + 1) guide limit mainRoom w.terrain.start [] [] ⟨[], rooms⟩ fun _ _ s _ _ => s.dark != 0

end Lightproof
