import Lightproof.Periods.Definitions
import Lightproof.Proof.Unfolding
/-! # Blocks played without a stack, and why a pose that recurs makes the lights recur -/
namespace Lightproof

abbrev Robot := Pose × List (Place × Bool)

def Level.move (level : Level) (pose : Pose) : Block → Pose
  | .act action => level.act pose action
  | _ => pose

def Level.walk (level : Level) (blocks : List Block) (pose : Pose) : Pose := blocks.foldl level.move pose

/-- Calls do nothing here. -/
def Level.play (level : Level) : List Block → Robot → Robot
  | [], robot => robot
  | block :: rest, (pose, lights) =>
    level.play rest (level.move pose block, if block = .press then level.press pose.place lights else lights)

variable {level : Level}

@[simp] theorem walk_nil (pose : Pose) : level.walk [] pose = pose := rfl
@[simp] theorem walk_cons (block : Block) (rest : List Block) (pose : Pose) :
    level.walk (block :: rest) pose = level.walk rest (level.move pose block) := rfl
theorem walk_append (u v : List Block) (pose : Pose) : level.walk (u ++ v) pose = level.walk v (level.walk u pose) :=
  List.foldl_append

theorem play_append (u v : List Block) (robot : Robot) :
    level.play (u ++ v) robot = level.play v (level.play u robot) := by
  induction u generalizing robot <;> simp_all [Level.play]

/-- From one pose, the blocks act on each light by itself: some sticky lights come on, or some lights toggle. -/
private theorem play_eq (blocks : List Block) (pose : Pose) : ∃ hit : Place → Bool, ∀ lights,
    level.play blocks (pose, lights) =
      (level.walk blocks pose, lights.map fun l => (l.1, if hit l.1 then level.sticky || !l.2 else l.2)) := by
  induction blocks generalizing pose with
  | nil => exact ⟨fun _ => false, by simp [Level.play]⟩
  | cons block rest ih =>
    obtain ⟨hit, later⟩ := ih (level.move pose block)
    by_cases press : block = .press
    · refine ⟨fun place => if place = pose.place then level.sticky || !hit place else hit place, fun lights => ?_⟩
      simp only [Level.play, later, if_pos press, walk_cons, Level.press, List.map_map, Prod.mk.injEq, true_and]
      exact List.map_congr_left fun ⟨place, on⟩ _ => by cases on <;> cases level.sticky <;> grind
    · exact ⟨hit, by simp [Level.play, later, press]⟩

theorem play_pose (blocks : List Block) (robot : Robot) : (level.play blocks robot).1 = level.walk blocks robot.1 :=
  let ⟨_, eq⟩ := play_eq (level := level) blocks robot.1
  congrArg Prod.fst (eq robot.2)

private theorem twice_is_nothing_new {blocks : List Block} {robot : Robot}
    (returns : level.walk blocks robot.1 = robot.1) :
    level.play blocks (level.play blocks robot) = if level.sticky then level.play blocks robot else robot := by
  obtain ⟨pose, lights⟩ := robot
  obtain ⟨hit, eq⟩ := play_eq (level := level) blocks pose
  simp only at returns
  simp only [eq, returns, List.map_map]
  cases level.sticky
  · simpa using List.map_id'' (fun ⟨place, on⟩ => by by_cases h : hit place <;> simp [h]) lights
  · simp +contextual

theorem state_recurs {body : List Block} {robot : Robot} {i d : Nat} (longer : 0 < d)
    (recurs : level.walk (repeated body (i + d)) robot.1 = level.walk (repeated body i) robot.1) :
    ∃ earlier < i + d + d, level.play (repeated body earlier) robot = level.play (repeated body (i + d + d)) robot := by
  rw [repeated_add, walk_append, ← play_pose (repeated body i)] at recurs
  have twice := twice_is_nothing_new recurs
  simp only [← play_append, ← repeated_add] at twice
  split at twice
  · exact ⟨i + d, by omega, twice.symm⟩
  · exact ⟨i, by omega, twice.symm⟩

end Lightproof
