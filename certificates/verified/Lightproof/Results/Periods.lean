import Lightproof.Periods.Runs
import Lightproof.Periods.Turns
import Lightproof.Proof.Replay
/-!
# How long a loop can run before it wins

The statements use `Statement.lean` and `Periods/Definitions.lean`. They hold for any lights and either light rule.
-/
namespace Lightproof

variable {level : Level} {program : Program} {m n period : Nat}

/-- On any map of area A without elevators, a loop repeats its pose and lights within 8A periods. -/
theorem eight_area (onTile : level.StartsOnTile) (steady : level.elevators = []) (loop : program.IsLoop) :
    ∃ i j pose lights,
    i < j ∧ j ≤ 8 * level.area ∧ AfterPeriods level program i pose lights ∧
    AfterPeriods level program j pose lights := by
  obtain ⟨lead, body, reaches⟩ := loop_reaches loop steady
  obtain ⟨i, d, longer, within, recurs⟩ :=
    pose_recurs body (pose := (level.play lead level.begin).1)
      (by rw [play_pose]; exact walk_stays_on_tiles lead onTile)
  obtain ⟨earlier, sooner, same⟩ := state_recurs longer recurs
  exact ⟨earlier, i + d + d, _, _, sooner, by omega, reaches earlier, same ▸ reaches (i + d + d)⟩

theorem wins_within_eight_area (onTile : level.StartsOnTile) (steady : level.elevators = [])
    (plain : program.IsPlainLoop)
    (wins : WinsInPeriod level program period) : period ≤ 8 * level.area := by
  obtain ⟨i, d, longer, within, recurs⟩ := pose_recurs program.p1 onTile
  have := wins_within steady plain longer recurs wins
  omega

theorem twelve_repetitions (flat : level.IsFlat m n) (plain : program.IsPlainLoop) (turn : netTurn program.p1 % 2 = 1)
    (wins : WinsInPeriod level program period) : period ≤ 12 :=
  wins_within flat.2.2 plain (by omega) (quarter_turn_recurs flat flat.2.1 turn) wins

theorem half_turn (flat : level.IsFlat m n) (plain : program.IsPlainLoop) (turn : netTurn program.p1 = 2)
    (wins : WinsInPeriod level program period) : period ≤ 6 :=
  wins_within flat.2.2 plain (by omega) (half_turn_recurs flat flat.2.1 turn) wins

theorem zero_turn (flat : level.IsFlat m n) (plain : program.IsPlainLoop) (turn : netTurn program.p1 = 0)
    (wins : WinsInPeriod level program period) : period ≤ max m n + 1 := by
  have := wins_within flat.2.2 plain (by omega) (no_turn_recurs flat flat.2.1 turn) wins
  have : _ ∧ _ < (m : Int) := Level.Inside.range flat flat.2.1 .x
  omega

/-- So the bounds above are about every loop that wins at all. -/
theorem wins_in_some_period (wins : Wins level program) : ∃ period, WinsInPeriod level program period := by
  obtain ⟨steps, won⟩ := wins
  induction steps using Nat.strongRecOn with
  | ind steps ih =>
    by_cases sooner : ∃ earlier < steps, (run level program earlier).won
    · exact let ⟨earlier, lt, won⟩ := sooner; ih earlier lt won
    · exact ⟨_, steps, won, rfl, fun earlier lt won => sooner ⟨earlier, lt, won⟩⟩

variable {pose pose' : Pose} {lights lights' : List (Place × Bool)}

theorem position_repeats (flat : level.IsFlat m n) (plain : program.IsPlainLoop) (turn : netTurn program.p1 % 2 = 1)
    (four : AfterPeriods level program 4 pose lights) (eight : AfterPeriods level program 8 pose' lights') :
    pose' = pose := by
  rw [pose_after_periods flat.2.2 plain four, pose_after_periods flat.2.2 plain eight]
  exact quarter_turn_recurs flat flat.2.1 turn

theorem narrow_grids (flat : level.IsFlat m n) (plain : program.IsPlainLoop) (turn : netTurn program.p1 % 2 = 1)
    (narrow : m = 1 ∨ (m = 2 ∧ 2 ≤ period)) (now : AfterPeriods level program period pose lights)
    (later : AfterPeriods level program (period + 4) pose' lights') : pose'.place.1 = pose.place.1 := by
  rw [pose_after_periods flat.2.2 plain now, pose_after_periods flat.2.2 plain later]
  have inside := Level.Inside.walk flat.2.1
  obtain rfl | ⟨rfl, late⟩ := narrow
  · have := (inside (repeated program.p1 period)).range flat .x
    have := (inside (repeated program.p1 (period + 4))).range flat .x
    simp only [Axis.of, Axis.side] at *
    omega
  · obtain ⟨before, rfl⟩ := Nat.exists_eq_add_of_le' late
    rw [Nat.add_assoc, repeated_add, repeated_add _ before, walk_append, walk_append]
    exact two_columns_recur flat (inside _) turn

private def flatLevel (m n : Nat) (start : Pose) (lights : List Place) : Level :=
  { heights := .replicate n (.replicate m (some 0)), lights, start, slots := none, sticky := false
    elevators := [], largestCount := 0, recursion := true, dropsOne := false
    commands := [.act .forward, .act .left, .act .right, .press, .call .p1] }

private def loopOf (body : List Block) : Program := ⟨[.call .p1], body ++ [.call .p1], [], [], []⟩

/-- `1/XFXLFXLLF1`, which never presses twice in a row,
from 0 0 S on the rows `0* 0* 0*`, `0 0* 0*`, `0* 0 0`, `0 0 0`. -/
theorem twelve_without_double_press :
    WinsInPeriod (flatLevel 3 4 ⟨(0, 0), .south⟩ [(0, 0), (1, 0), (2, 0), (1, 1), (2, 1), (0, 2)])
      (loopOf [.press, .act .forward, .press, .act .left, .act .forward,
        .press, .act .left, .act .left, .act .forward]) 12 :=
  program_wins (by decide +kernel)

/-- `1/XXLFXLLF1`, from 0 2 N on the rows `0 0`, `0* 0*`, `0* 0`. -/
theorem twelve_on_six_tiles :
    WinsInPeriod (flatLevel 2 3 ⟨(0, 2), .north⟩ [(0, 1), (1, 1), (0, 2)])
      (loopOf [.press, .press, .act .left, .act .forward, .press, .act .left, .act .left, .act .forward]) 12 :=
  program_wins (by decide +kernel)

theorem eleven_repetitions_false : ¬ ∀ (level : Level) (program : Program) (m n period : Nat), level.IsFlat m n →
    level.Allows program → program.IsPlainLoop → netTurn program.p1 % 2 = 1 → WinsInPeriod level program period →
    period ≤ 11 :=
  fun claim => absurd
    (claim _ _ 3 4 12 (by exact ⟨⟨0, rfl⟩, rfl, rfl⟩) (Level.allows_of_check (by decide)) (by decide)
      (by decide) twelve_without_double_press)
    (by decide)

end Lightproof
