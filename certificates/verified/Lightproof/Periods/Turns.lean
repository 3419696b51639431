import Lightproof.Periods.Flat
/-! # When the pose recurs on a flat map, by the net turn of the body -/
namespace Lightproof

variable {level : Level} {m n : Nat} {body : List Block} {pose : Pose}

private theorem repeated_two (blocks : List Block) : repeated blocks 2 = blocks ++ blocks := by simp [repeated]

/-- Twice a half turn shifts nothing, and a clamp that shifts nothing does no more the second time. -/
theorem half_turn_recurs (flat : level.IsFlat m n) (inside : level.Inside pose) (turn : netTurn body = 2) :
    level.walk (repeated body (2 + 2)) pose = level.walk (repeated body 2) pose := by
  have faces : ∀ p, (level.walk (body ++ body) p).facing = p.facing := fun p => by
    rw [walk_facing, netTurn_append, turn]; rfl
  rw [repeated_add, walk_append, repeated_two]
  refine Pose.ext_axes (fun axis => ?_) (faces _)
  obtain ⟨low, high, clamp⟩ := walk_is_a_clamp flat axis (body ++ body) pose.facing
  rw [clamp _ (inside.walk _) (faces _), clamp _ inside rfl, shift_append, turn, shift_opposite]
  omega

private theorem two_quarters (turn : netTurn body % 2 = 1) : netTurn (repeated body 2) = 2 := by
  rw [repeated_two, netTurn_append]; omega

theorem quarter_turn_recurs (flat : level.IsFlat m n) (inside : level.Inside pose) (turn : netTurn body % 2 = 1) :
    level.walk (repeated body (4 + 4)) pose = level.walk (repeated body 4) pose := by
  simpa [repeated] using half_turn_recurs flat inside (two_quarters turn)

/-- A clamp keeps order, so the robot moves the same way in each period until it stops. -/
theorem no_turn_recurs (flat : level.IsFlat m n) (inside : level.Inside pose) (turn : netTurn body = 0) :
    level.walk (repeated body (max m n - 1 + 1)) pose = level.walk (repeated body (max m n - 1)) pose := by
  let after := fun k => level.walk (repeated body k) pose
  have next : ∀ k, after (k + 1) = level.walk body (after k) := by simp [after, repeated_add, walk_append]
  have faces : ∀ k, (after k).facing = pose.facing := fun k => by
    induction k with
    | zero => rfl
    | succ k ih => rw [next, walk_facing, turn, ih]; rfl
  refine Pose.ext_axes (a := after _) (b := after _) (fun axis => ?_) (by rw [faces, faces])
  obtain ⟨low, high, clamp⟩ := walk_is_a_clamp flat axis body pose.facing
  have moves := fun k => next k ▸ clamp (after k) (inside.walk _) (faces k)
  have range : ∀ k, 0 ≤ axis.of (after k) ∧ axis.of (after k) < axis.side m n :=
    fun k => (inside.walk _).range flat axis
  have progress : ∀ k : Nat, (axis.of (after k) < axis.of (after (k + 1)) → k ≤ axis.of (after k)) ∧
      (axis.of (after (k + 1)) < axis.of (after k) → axis.of (after k) + k < axis.side m n) := fun k => by
    induction k with
    | zero => have := range 0; omega
    | succ k ih => have := moves k; have := moves (k + 1); omega
  have := progress (max m n - 1)
  have := range (max m n - 1 + 1)
  have : axis.side m n ≤ max m n := by cases axis <;> simp only [Axis.side] <;> omega
  omega

private def crosses (facing : Facing) : List Block → Bool
  | [] => false
  | block :: rest => Axis.x.stride facing block != 0 || crosses (facing.after block) rest

private theorem crosses_opposite (blocks : List Block) (facing : Facing) :
    crosses (facing.turned 2) blocks = crosses facing blocks := by
  induction blocks generalizing facing with
  | nil => rfl
  | cons block rest ih => have := stride_opposite .x facing block; grind [crosses]

/-- On two columns, one step across fixes the column. -/
private theorem column_after (flat : level.IsFlat 2 n) (blocks : List Block) :
    ∀ facing, ∃ column, ∀ pose, level.Inside pose →
    pose.facing = facing → Axis.x.of (level.walk blocks pose) = if crosses facing blocks then column
    else Axis.x.of pose := by
  induction blocks with
  | nil => simp [crosses]
  | cons block rest ih =>
    intro facing
    obtain ⟨column, later⟩ := ih (facing.after block)
    refine ⟨if crosses (facing.after block) rest then column else if 0 < Axis.x.stride facing block then 1 else 0,
      fun pose inside faces => ?_⟩
    rw [walk_cons, later (level.move pose block) (inside.walk [block]) (faces ▸ move_facing ..),
      flat_move flat inside, faces, crosses]
    have := inside.range flat .x
    simp only [Axis.side] at *
    grind

theorem two_columns_recur (flat : level.IsFlat 2 n) (inside : level.Inside pose) (turn : netTurn body % 2 = 1) :
    Axis.x.of (level.walk (repeated body (2 + 2 + 2)) pose) = Axis.x.of (level.walk (repeated body 2) pose) := by
  have faces : ∀ p, (level.walk (repeated body 2) p).facing = p.facing.turned 2 := fun p => by
    rw [walk_facing, two_quarters turn]
  obtain ⟨_, there⟩ := column_after flat (repeated body 2) pose.facing
  obtain ⟨_, back⟩ := column_after flat (repeated body 2) (pose.facing.turned 2)
  rw [repeated_add, repeated_add, walk_append, walk_append,
    there _ ((inside.walk _).walk _) (by rw [faces, faces]; cases pose.facing <;> rfl),
      back _ (inside.walk _) (faces _),
    there _ inside rfl, crosses_opposite]
  split <;> simp [*]

end Lightproof
