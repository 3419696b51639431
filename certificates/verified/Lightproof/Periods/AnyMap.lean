import Lightproof.Periods.Play
/-! # A map of area A has 4A poses, so one recurs -/
namespace Lightproof

variable {level : Level}

private def Level.tiles (level : Level) : List Place :=
  level.heights.zipIdx.flatMap fun (row, y) => (row.zipIdx.filter (·.1.isSome)).map fun (_, x) =>
    (Int.ofNat x, Int.ofNat y)

private theorem length_tiles : level.tiles.length = level.area := by
  have row : ∀ (row : List (Option Nat)) k, ((row.zipIdx k).filter (·.1.isSome)).length = row.countP (·.isSome) :=
    fun row => by
    induction row with
    | nil => simp
    | cons tile row ih => cases tile <;> simp [ih]
  unfold Level.tiles Level.area
  generalize 0 = k at *
  suffices ∀ j, ((level.heights.zipIdx j).flatMap fun (row, y) =>
    ((row.zipIdx k).filter (·.1.isSome)).map fun (_, x) => (Int.ofNat x, Int.ofNat y)).length = _ from this k
  induction level.heights <;> simp_all

private theorem mem_tiles {place : Place} (real : (level.heightAt place).isSome) : place ∈ level.tiles := by
  unfold Level.heightAt at real
  split at real
  next x y =>
    simp only [Level.tiles, List.mem_flatMap, List.mem_map, List.mem_filter, List.mem_zipIdx_iff_getElem?]
    exact ⟨(level.heights.getD y [], y), by grind, ((level.heights.getD y []).getD x none, x), ⟨by grind, real⟩, rfl⟩
  next => contradiction

theorem walk_stays_on_tiles (blocks : List Block) : ∀ {pose : Pose}, (level.heightAt pose.place).isSome →
    (level.heightAt (level.walk blocks pose).place).isSome := by
  induction blocks with
  | nil => exact id
  | cons block rest ih =>
    intro pose real
    have steps : ∀ passes, (level.heightAt (level.stepIf pose passes).place).isSome := by unfold Level.stepIf; grind
    refine ih ?_
    rcases block with (_ | _ | _ | _) | _ | _ <;> first | exact real | exact steps _

private theorem pigeonhole {α : Type} [DecidableEq α] (term : Nat → α) :
    ∀ (n : Nat) (values : List α), values.length = n →
    (∀ k ≤ n, term k ∈ values) → ∃ i j, i < j ∧ j ≤ n ∧ term i = term j := by
  intro n
  induction n with
  | zero => intro values empty all; have := all 0; simp_all
  | succ n ih =>
    intro values length all
    by_cases seen : ∃ i ≤ n, term i = term (n + 1)
    · exact let ⟨i, le, same⟩ := seen; ⟨i, n + 1, by omega, by omega, same⟩
    · obtain ⟨i, j, lt, le, same⟩ := ih (values.erase (term (n + 1))) (by simp [all, length]) fun k le =>
        (List.mem_erase_of_ne fun same => seen ⟨k, le, same⟩).2 (all k (by omega))
      exact ⟨i, j, lt, by omega, same⟩

theorem pose_recurs (body : List Block) {pose : Pose} (real : (level.heightAt pose.place).isSome) :
    ∃ i d, 0 < d ∧ i + d ≤ 4 * level.area ∧
    level.walk (repeated body (i + d)) pose = level.walk (repeated body i) pose := by
  let poses := [Facing.north, .east, .south, .west].flatMap fun facing => level.tiles.map (Pose.mk · facing)
  have listed : ∀ p : Pose, p.place ∈ level.tiles → p ∈ poses := fun ⟨place, facing⟩ mem =>
    List.mem_flatMap.2 ⟨facing, by cases facing <;> simp, List.mem_map.2 ⟨place, mem, rfl⟩⟩
  obtain ⟨i, j, lt, le, same⟩ := pigeonhole (fun k => level.walk (repeated body k) pose) (4 * level.area) poses
    (by simp [poses, length_tiles]; omega) fun k _ => listed _ (mem_tiles (walk_stays_on_tiles _ real))
  exact ⟨i, j - i, by omega, by omega, by rw [Nat.add_sub_cancel' (Nat.le_of_lt lt), same]⟩

end Lightproof
