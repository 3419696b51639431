import Lightproof.Statement
/-! # The words in which `Results/Periods.lean` is stated, beside those of `Statement.lean` -/
namespace Lightproof

/-- MAIN and P1 both end in their only call of P1, P2 calls nothing, and there is no other call or repeat. -/
def Program.IsLoop (program : Program) : Prop := ∃ lead body,
  program.main = lead ++ [.call .p1] ∧ program.p1 = body ++ [.call .p1] ∧
    (∀ block ∈ lead ++ body, block.isPlain ∨ block = .call .p2) ∧ ∀ block ∈ program.p2, block.isPlain

/-- The run has this pose and these lights when it has been through P1 so many times, and is about to call it again. -/
def AfterPeriods (level : Level) (program : Program) (periods : Nat) (pose : Pose) (lights : List (Place × Bool)) :
    Prop :=
  ∃ steps calls, run level program steps = ⟨⟨pose, lights, level.heights⟩, [.call .p1] :: .replicate periods [], calls⟩

/-- The number of tiles that are not holes. -/
def Level.area (level : Level) : Nat := level.heights.flatten.countP (·.isSome)

def Level.StartsOnTile (level : Level) : Prop := (level.heightAt level.start.place).isSome

/-- The map has `m` columns and `n` rows of one height, with no elevator, and the start is on it. -/
def Level.IsFlat (level : Level) (m n : Nat) : Prop :=
  (∃ height, level.heights = .replicate n (.replicate m (some height))) ∧ level.StartsOnTile ∧ level.elevators = []

/-- The net turn to the right, in quarters: 0, 1, 2 or 3. -/
def netTurn (blocks : List Block) : Nat := (blocks.count (.act .right) + 3 * blocks.count (.act .left)) % 4

end Lightproof
