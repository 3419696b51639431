import Lightproof.Proof.Effect
/-!
# Runs on the pose graph, with elevators

The graph has each move that some heights let pass. A run follows it but for the moves that are blocked at the time.
-/
namespace Lightproof

/-- The height of an elevator that has had so many presses. -/
def raised (presses height : Nat) : Nat := if presses = 0 then height else (height + 2 * presses) % 6

def passes (dropsOne : Bool) (here there : Nat) : Action → Bool
  | .forward => there = here
  | .jump => there = here + 1 ∨ if dropsOne then there + 1 = here else there < here
  | _ => true

structure Terrain (g : Graph) where
  /-- By pose, the first height of its tile, and the number of the elevator there. -/
  ground : g.Pose → Nat
  elevator : g.Pose → Option Nat
  elevators : Nat
  dropsOne : Bool

/-- All that a run changes. -/
structure Spot (g : Graph) where
  pose : g.Pose
  dark : Nat
  /-- By elevator: 0, or its presses counted as 1, 2, 3, 1, ... -/
  presses : Array Nat
  deriving DecidableEq

namespace Terrain
variable {g : Graph} (t : Terrain g)

def start : Spot g := ⟨g.start, g.allDark, .replicate t.elevators 0⟩

@[inline] def height (presses : Array Nat) (q : g.Pose) : Nat :=
  raised ((t.elevator q).elim 0 (presses.getD · 0)) (t.ground q)

@[inline] def move (presses : Array Nat) (q : g.Pose) (a : Action) : g.Pose :=
  let next := g.next q a
  if t.elevators = 0 || passes t.dropsOne (t.height presses q) (t.height presses next) a then next else q

@[inline] def after (s : Spot g) : Block → Spot g
  | .act a => { s with pose := t.move s.presses s.pose a }
  | .press => { s with
      dark := (g.light s.pose).elim s.dark (g.press s.dark)
      presses := (t.elevator s.pose).elim s.presses (s.presses.modify · (· % 3 + 1)) }
  | _ => s

/-- Where the blocks lead, or `none` if the run is won at some instant. -/
def play (s : Spot g) : List Block → Option (Spot g)
  | [] => if s.dark = 0 then none else some s
  | block :: rest => if s.dark = 0 then none else play (t.after s block) rest

theorem play_append (s : Spot g) (u v : List Block) : t.play s (u ++ v) = (t.play s u).bind (t.play · v) := by
  induction u generalizing s with
  | nil => cases v <;> by_cases won : s.dark = 0 <;> simp [play, won]
  | cons block rest ih => by_cases won : s.dark = 0 <;> simp [play, won, ih]

variable {t}

theorem play_of_prefix {s : Spot g} {u v : List Block} (loses : (t.play s v).isSome) : u <+: v → (t.play s u).isSome
  | ⟨_, eq⟩ => Option.isSome_of_isSome_bind (t.play_append .. ▸ eq ▸ loses)

private theorem lightsUp_press {s : Spot g} {rest : List Nat} (lit : g.lightsUp (t.after s .press).dark rest) :
    g.lightsUp s.dark ((g.light s.pose).toList ++ rest) := by
  cases found : g.light s.pose <;> simp_all [after, Graph.lightsUp]

/-- Without elevators no move of the graph is blocked. -/
theorem wins_along (steady : t.elevators = 0) {blocks : List Block} :
    ∀ {s}, t.play s blocks = none → g.lightsUp s.dark ((Effect.along g blocks).presses s.pose) := by
  induction blocks with
  | nil => intro s; by_cases won : s.dark = 0 <;> simp [play, won, Graph.lightsUp_zero]
  | cons block rest ih =>
    intro s wins
    by_cases won : s.dark = 0
    · exact won ▸ g.lightsUp_zero _
    have later := ih (s := t.after s block) (by simpa [play, won] using wins)
    cases block with
    | press => exact lightsUp_press later
    | _ => simpa [Effect.along, after, move, steady] using later

theorem wins_on_a_walk {blocks : List Block} :
    ∀ {s}, t.play s blocks = none → ∃ k e, Walk k e ∧ g.lightsUp s.dark (Effect.presses e s.pose) := by
  induction blocks with
  | nil => exact fun wins => ⟨0, 1, .stay _, by simpa [play, Graph.lightsUp] using wins⟩
  | cons block rest ih =>
    intro s wins
    by_cases won : s.dark = 0
    · exact ⟨0, 1, .stay _, won ▸ g.lightsUp_zero _⟩
    obtain ⟨k, e, walk, later⟩ := ih (s := t.after s block) (by simpa [play, won] using wins)
    cases block with
    | press => exact ⟨_, _, walk.press, lightsUp_press later⟩
    | act a =>
      simp only [after, move] at later
      split at later
      · exact ⟨_, _, walk.act a, later⟩
      · exact ⟨_, _, walk, later⟩
    | _ => exact ⟨_, _, walk, later⟩

end Terrain
end Lightproof
