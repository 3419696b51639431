/-! # The all-on 5 by 5 Lights Out board has exactly four solutions, each of 15 clicks -/
namespace Lightproof.LightsOut

/-- By row and column, whether a cell is clicked. Order does not matter, and two clicks cancel. -/
abbrev Clicks := Fin 5 → Fin 5 → Bool

/-- Whether an odd number of clicks fall on this cell and its neighbours. -/
def Clicks.toggle (clicks : Clicks) (y x : Fin 5) : Bool :=
  clicks y x ^^ (x != 0 && clicks y (x - 1)) ^^ (x != 4 && clicks y (x + 1)) ^^
    (y != 0 && clicks (y - 1) x) ^^ (y != 4 && clicks (y + 1) x)

def Solves (clicks : Clicks) : Prop := ∀ y x, clicks.toggle y x

def Clicks.count (clicks : Clicks) : Nat := ((List.finRange 5).map fun y => (List.finRange 5).countP (clicks y)).sum

instance (clicks : Clicks) : Decidable (Solves clicks) := by unfold Solves; infer_instance

/-- Below the top row, a cell is clicked exactly if the light above it is still on. -/
private def chase (top : List Bool) : Nat → Fin 5 → Bool
  | 0, x => top.getD x false
  | y + 1, x => !(chase top y x ^^ (x != 0 && chase top y (x - 1)) ^^ (x != 4 && chase top y (x + 1)) ^^
      match y with | 0 => false | above + 1 => chase top above x)

private def chased (top : List Bool) : Clicks := fun y => chase top y

private theorem top_row_fixes_all {clicks : Clicks} (solves : Solves clicks) :
    clicks = chased [clicks 0 0, clicks 0 1, clicks 0 2, clicks 0 3, clicks 0 4] := by
  generalize hTop : [clicks 0 0, clicks 0 1, clicks 0 2, clicks 0 3, clicks 0 4] = top
  have forced : ∀ {others below : Bool}, (others ^^ below) = true → below = !others := by decide
  have row0 : chase top 0 = clicks 0 := funext fun x => by subst hTop; match x with | 0 | 1 | 2 | 3 | 4 => rfl
  have row1 : chase top 1 = clicks 1 := funext fun x => by rw [chase, row0]; exact (forced (solves 0 x)).symm
  have row2 : chase top 2 = clicks 2 := funext fun x => by rw [chase, row1, row0]; exact (forced (solves 1 x)).symm
  have row3 : chase top 3 = clicks 3 := funext fun x => by rw [chase, row2, row1]; exact (forced (solves 2 x)).symm
  have row4 : chase top 4 = clicks 4 := funext fun x => by rw [chase, row3, row2]; exact (forced (solves 3 x)).symm
  exact funext fun y => match y with
    | 0 => row0.symm | 1 => row1.symm | 2 => row2.symm | 3 => row3.symm | 4 => row4.symm

private def tops : List (List Bool) := [[false, false, false, true, true], [false, true, true, false, true],
  [true, false, true, true, false], [true, true, false, false, false]]

theorem four_solutions_of_fifteen_clicks : ∃ solutions : List Clicks, solutions.length = 4 ∧ solutions.Nodup ∧
    (∀ clicks, Solves clicks ↔ clicks ∈ solutions) ∧ ∀ clicks ∈ solutions, clicks.count = 15 := by
  have only : ∀ a b c d e, Solves (chased [a, b, c, d, e]) → [a, b, c, d, e] ∈ tops := by decide +kernel
  have each : ∀ clicks ∈ tops.map chased, Solves clicks ∧ clicks.count = 15 := by decide +kernel
  have differ : (tops.map chased).Pairwise fun a b => ¬ ∀ x, a 0 x = b 0 x := by decide +kernel
  refine ⟨tops.map chased, rfl, differ.imp fun apart same => apart (by simp [same]),
    fun clicks => ⟨fun solves => ?_, fun mem => (each _ mem).1⟩, fun _ mem => (each _ mem).2⟩
  have eq := top_row_fixes_all solves
  exact List.mem_map.2 ⟨_, only _ _ _ _ _ (eq ▸ solves), eq.symm⟩

end Lightproof.LightsOut
