import Lightproof.Periods.AnyMap
/-! # On a flat map each coordinate moves on its own, as a *clamp*: x ↦ min high (max low (x + shift)) -/
namespace Lightproof

def Facing.turned (facing : Facing) : Nat → Facing
  | 0 => facing
  | quarters + 1 => (facing.turned quarters).right

def Facing.after (facing : Facing) : Block → Facing
  | .act .right => facing.right
  | .act .left => facing.right.right.right
  | _ => facing

inductive Axis | x | y

def Axis.of (axis : Axis) (pose : Pose) : Int := match axis with | .x => pose.place.1 | .y => pose.place.2
def Axis.side (m n : Nat) : Axis → Nat | .x => m | .y => n

/-- How far a block would move the robot, if there were no edge. -/
def Axis.stride : Axis → Facing → Block → Int
  | .x, .east, .act .forward | .y, .south, .act .forward => 1
  | .x, .west, .act .forward | .y, .north, .act .forward => -1
  | _, _, _ => 0

def Axis.shift (axis : Axis) (facing : Facing) : List Block → Int
  | [] => 0
  | block :: rest => axis.stride facing block + axis.shift (facing.after block) rest

def Level.Inside (level : Level) (pose : Pose) : Prop := (level.heightAt pose.place).isSome

variable {level : Level} {m n : Nat}

theorem Pose.ext_axes {a b : Pose} (axes : ∀ axis : Axis, axis.of a = axis.of b) (facing : a.facing = b.facing) :
    a = b := by
  cases a; cases b; exact congr (congrArg _ (Prod.ext (axes .x) (axes .y))) facing

theorem move_facing (pose : Pose) (block : Block) : (level.move pose block).facing = pose.facing.after block := by
  have steps : ∀ passes, (level.stepIf pose passes).facing = pose.facing := by unfold Level.stepIf; grind
  rcases block with (_ | _ | _ | _) | _ | _ <;> first | rfl | exact steps _

theorem netTurn_cases (blocks : List Block) :
    netTurn blocks = 0 ∨ netTurn blocks = 1 ∨ netTurn blocks = 2 ∨ netTurn blocks = 3 := by
  unfold netTurn; omega

theorem netTurn_append (u v : List Block) : netTurn (u ++ v) = (netTurn u + netTurn v) % 4 := by
  simp only [netTurn, List.count_append]; omega

theorem after_blocks (blocks : List Block) :
    ∀ facing : Facing, blocks.foldl Facing.after facing = facing.turned (netTurn blocks) := by
  induction blocks with
  | nil => exact fun _ => rfl
  | cons block rest ih =>
    intro facing
    rw [List.foldl_cons, ih, ← List.singleton_append, netTurn_append]
    rcases netTurn_cases rest with h | h | h | h <;> rw [h] <;>
      rcases block with (_ | _ | _ | _) | _ | (_ | _) <;> cases facing <;> rfl

theorem walk_facing (blocks : List Block) (pose : Pose) :
    (level.walk blocks pose).facing = pose.facing.turned (netTurn blocks) := by
  rw [← after_blocks]
  induction blocks generalizing pose <;> simp_all [move_facing]

theorem shift_append (axis : Axis) (u v : List Block) (facing : Facing) :
    axis.shift facing (u ++ v) = axis.shift facing u + axis.shift (facing.turned (netTurn u)) v := by
  rw [← after_blocks]
  induction u generalizing facing <;> simp_all [Axis.shift, Int.add_assoc]

theorem stride_opposite (axis : Axis) (facing : Facing) (block : Block) :
    axis.stride (facing.turned 2) block = -axis.stride facing block ∧
    (facing.turned 2).after block = (facing.after block).turned 2 := by
  rcases block with (_ | _ | _ | _) | _ | _ <;> cases facing <;> cases axis <;> exact ⟨rfl, rfl⟩

theorem shift_opposite (axis : Axis) (blocks : List Block) (facing : Facing) :
    axis.shift (facing.turned 2) blocks = -axis.shift facing blocks := by
  induction blocks generalizing facing with
  | nil => rfl
  | cons block rest ih =>
    rw [Axis.shift, Axis.shift, (stride_opposite ..).1, (stride_opposite axis ..).2, ih, Int.neg_add]

private theorem flat_height (flat : level.IsFlat m n) : ∃ height, ∀ x y : Int,
    level.heightAt (x, y) = if 0 ≤ x ∧ x < m ∧ 0 ≤ y ∧ y < n then some height else none := by
  obtain ⟨height, heights⟩ := flat.1
  refine ⟨height, fun x y => ?_⟩
  cases x <;> cases y <;> simp [Level.heightAt, heights, List.getElem?_replicate] <;> grind

theorem Level.Inside.range (flat : level.IsFlat m n) {pose : Pose} (inside : level.Inside pose) (axis : Axis) :
    0 ≤ axis.of pose ∧ axis.of pose < axis.side m n := by
  obtain ⟨_, height⟩ := flat_height flat
  have := height pose.place.1 pose.place.2
  cases axis <;> simp only [Level.Inside, Axis.of, Axis.side] at * <;> grind

theorem Level.Inside.walk {pose : Pose} (inside : level.Inside pose) (blocks : List Block) :
    level.Inside (level.walk blocks pose) :=
  walk_stays_on_tiles blocks inside

theorem flat_move (flat : level.IsFlat m n) {pose : Pose} (inside : level.Inside pose) (axis : Axis) (block : Block) :
    axis.of (level.move pose block) = min (axis.side m n - 1 : Int)
    (max 0 (axis.of pose + axis.stride pose.facing block)) := by
  obtain ⟨_, height⟩ := flat_height flat
  have across := inside.range flat .x
  have down := inside.range flat .y
  obtain ⟨⟨x, y⟩, facing⟩ := pose
  simp only [Axis.of, Axis.side] at across down
  rcases block with (_ | _ | _ | _) | _ | _ <;> cases facing <;> cases axis <;>
    simp only [Level.move, Level.act, Level.stepIf, Pose.ahead, height, Axis.of, Axis.side, Axis.stride] <;> grind

theorem walk_is_a_clamp (flat : level.IsFlat m n) (axis : Axis) (blocks : List Block) : ∀ facing, ∃ low high, ∀ pose,
    level.Inside pose → pose.facing = facing →
    axis.of (level.walk blocks pose) = min high (max low (axis.of pose + axis.shift facing blocks)) := by
  induction blocks with
  | nil => exact fun _ => ⟨0, axis.side m n, fun _ inside _ => by
    have := inside.range flat axis; simp [Axis.shift]; omega⟩
  | cons block rest ih =>
    intro facing
    obtain ⟨low, high, later⟩ := ih (facing.after block)
    refine ⟨max low (axis.shift (facing.after block) rest),
      min high (max low (axis.side m n - 1 + axis.shift (facing.after block) rest)), fun pose inside faces => ?_⟩
    rw [walk_cons, later (level.move pose block) (inside.walk [block]) (faces ▸ move_facing ..),
      flat_move flat inside, faces, Axis.shift]
    have := inside.range flat axis
    omega

end Lightproof
