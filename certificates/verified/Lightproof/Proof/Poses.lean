import Lightproof.Proof.Elevators
/-!
# Lemma `reachable_poses_are_closed`

The listed poses hold the start, and no offered action leaves them. So a run on the level is a run on their graph.
-/
namespace Lightproof

/-- `g` and `t` are the level's graph and terrain, if the graph's poses stand for these. -/
structure Graph.Models (g : Graph) (t : Terrain g) (level : Level) (ridden : Place → Bool)
    (pose : g.Pose → Lightproof.Pose) : Prop where
  rules : pose g.start = level.start ∧ g.lights = level.lights.length ∧ g.sticky = level.sticky ∧
    t.elevators = level.elevators.length ∧ t.dropsOne = level.dropsOne
  next : ∀ q, ∀ a ∈ Action.all, .act a ∈ level.commands → pose (g.next q a) = level.mayAct ridden (pose q) a
  tile : ∀ q, level.heightAt (pose q).place = some (t.ground q) ∧ t.elevator q = level.elevators.idxOf? (pose q).place ∧
    ridden (pose q).place = (t.elevator q).isSome
  steady : level.elevators = [] → ∀ q, ridden (pose q).ahead = false
  light_real : ∀ q, ∀ l ∈ g.light q, l < g.lights
  light : .press ∈ level.commands →
    ∀ q, ∀ entry ∈ level.lights.zipIdx, g.light q = some entry.2 ↔ entry.1 = (pose q).place

/-- Checks `Models`. `lightAt` is offered as the number of the light on each place. -/
def Graph.checkModels (g : Graph) (t : Terrain g) (level : Level) (ridden : Place → Bool)
    (pose : g.Pose → Lightproof.Pose) (lightAt : Place → Option Nat) : Bool :=
  let places := level.lights.toArray
  decide (pose g.start = level.start ∧ g.lights = level.lights.length ∧ g.sticky = level.sticky ∧
    t.elevators = level.elevators.length ∧ t.dropsOne = level.dropsOne) &&
  decide (∀ q, ∀ a ∈ Action.all, .act a ∈ level.commands → pose (g.next q a) = level.mayAct ridden (pose q) a) &&
  decide (∀ q, level.heightAt (pose q).place = some (t.ground q) ∧
    t.elevator q = level.elevators.idxOf? (pose q).place ∧ ridden (pose q).place = (t.elevator q).isSome) &&
  decide (level.elevators = [] → ∀ q, ridden (pose q).ahead = false) &&
  decide (∀ q, ∀ l ∈ g.light q, places[l]? = some (pose q).place) &&
  (.press ∉ level.commands ||
    level.lights.zipIdx.all (fun (place, l) => lightAt place = some l) &&
      decide (∀ q, g.light q = lightAt (pose q).place))

theorem Graph.models_of_check {g : Graph} {t level ridden pose lightAt}
    (checked : g.checkModels t level ridden pose lightAt) : g.Models t level ridden pose := by
  simp only [Graph.checkModels, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq, List.all_eq_true,
    List.getElem?_toArray] at checked
  obtain ⟨⟨⟨⟨⟨rules, next⟩, tile⟩, steady⟩, placed⟩, numbered⟩ := checked
  refine ⟨rules, next, tile, steady, fun q l mem => rules.2.1 ▸ (List.getElem?_eq_some_iff.1 (placed q l mem)).1,
    fun offered q entry mem => ?_⟩
  obtain ⟨numbers, same⟩ := numbered.resolve_left (not_not_intro offered)
  exact ⟨fun lit => Option.some.inj ((List.mem_zipIdx_iff_getElem?.1 mem).symm.trans (placed q _ lit)),
    fun here => by rw [same, ← here, numbers entry mem]⟩

/-- The bits of `dark` are the lights that are off. -/
private def Encodes (level : Level) (lights : List (Place × Bool)) (dark : Nat) : Prop :=
  lights.map (·.1) = level.lights ∧ ∀ i, dark.testBit i = (lights[i]?.map (!·.2)).getD false

variable {g : Graph} {t : Terrain g} {level : Level} {ridden : Place → Bool} {pose : g.Pose → Pose}

private theorem Encodes.won {lights dark} (h : Encodes level lights dark) (won : lights.all (·.2)) : dark = 0 := by
  refine Nat.eq_of_testBit_eq fun i => ?_
  rw [h.2 i]
  cases found : lights[i]? with
  | none => simp
  | some light => simpa using List.all_eq_true.1 won _ (List.mem_of_getElem? found)

private theorem Encodes.press {lights dark} (m : g.Models t level ridden pose) (offered : .press ∈ level.commands)
    (q : g.Pose) (h : Encodes level lights dark) :
    Encodes level (level.press (pose q).place lights) ((g.light q).elim dark (g.press dark)) := by
  refine ⟨?_, fun i => ?_⟩
  · rw [← h.1, Level.press, List.map_map]
    exact List.map_congr_left fun light _ => by grind
  have bit := h.2 i
  have length : lights.length = g.lights := by rw [m.rules.2.1, ← h.1, List.length_map]
  have real := m.light_real q
  have sticky := m.rules.2.2.1
  have pressed := fun l => g.testBit_press dark l i
  rw [Level.press, List.getElem?_map]
  cases found : lights[i]? with
  | none => cases hl : g.light q <;> simp_all <;> omega
  | some light =>
    have here := m.light offered q (light.1, i) (by simp [List.mem_zipIdx_iff_getElem?, ← h.1, found])
    cases hl : g.light q <;> simp_all <;> grind

private theorem move_is_right (m : g.Models t level ridden pose) {presses heights}
    (h : level.Raised ridden presses heights) (q : g.Pose) {a : Action} (offered : .act a ∈ level.commands) :
    pose (t.move presses q a) = { level with heights }.act (pose q) a := by
  have next := m.next q a a.mem_all offered
  obtain ⟨_, _, _, count, drops⟩ := m.rules
  obtain ⟨ground, elevator, rides⟩ := m.tile q
  obtain ⟨ground', elevator', _⟩ := m.tile (g.next q a)
  have here := h.few (pose q).place
  have there := h.few (pose q).ahead
  rw [h.act, Terrain.move]
  simp only [Level.mayAct, List.any_eq_true, List.mem_range] at next
  by_cases steady : level.elevators = []
  · simp only [elevator, steady, List.idxOf?_nil, Option.isSome_none] at rides
    simpa [count, steady, rides, m.steady steady, Level.pressesAt] using next
  by_cases possible : ∃ i, (i < if ridden (pose q).place then 4 else 1) ∧
      ∃ j, (j < if ridden (pose q).ahead then 4 else 1) ∧ level.passesAfter (pose q) i j a
  · rw [if_pos possible] at next
    rw [next] at ground' elevator'
    cases a <;> simp only [Pose.after] at ground' elevator' next <;>
      simp [Level.passesAfter, ground, ground', Terrain.height, Level.pressesAt, elevator, elevator', count, steady,
        drops, apply_ite pose, next, Pose.after, passes]
  · rw [if_neg possible] at next
    rw [if_neg fun passes => possible ⟨_, here, _, there, passes⟩]
    simp [apply_ite pose, next]

theorem reachable_poses_are_closed (m : g.Models t level ridden pose) {program : Program}
    (allowed : level.Allows program) (wins : Wins level program) :
    ∃ steps, t.play t.start (program.unfolded steps [program.main]) = none := by
  have general : ∀ (blocks : List Block) (s : Spot g) lights heights, (∀ block ∈ blocks, level.offers block) →
      Encodes level lights s.dark → level.Raised ridden s.presses heights →
      (blocks.foldl level.carryOut ⟨pose s.pose, lights, heights⟩).won → t.play s blocks = none := by
    intro blocks
    induction blocks with
    | nil => exact fun s _ _ _ lit _ won => by simp [Terrain.play, lit.won won]
    | cons block rest ih =>
      intro s lights heights offered lit raised won
      obtain ⟨first, later⟩ := List.forall_mem_cons.1 offered
      refine ite_eq_left_iff.2 fun _ => ?_
      cases block with
      | act a =>
        exact ih _ _ _ later lit raised (by
          rwa [Terrain.after, move_is_right m raised _ (by simpa [Level.offers] using first)])
      | press =>
        obtain ⟨ground, elevator, rides⟩ := m.tile s.pose
        refine ih _ _ _ later (lit.press m (by simpa [Level.offers] using first) s.pose) ?_ won
        simpa only [Terrain.after, elevator] using raised.press (by simp [ground]) (by simp [rides, elevator])
      | _ => exact ih _ _ _ later lit raised won
  obtain ⟨n, won⟩ := wins
  obtain ⟨start, lights, _, count, _⟩ := m.rules
  rw [run_follows_its_unfolding, run, ← start] at won
  refine ⟨n, general _ _ _ _ (fun _ mem => allowed.blocks _ (unfolded_mem mem)) ⟨by simp [Function.comp_def], fun i =>
    ?_⟩
    (by rw [Terrain.start, count]; exact level.raised_at_first) won⟩
  by_cases real : i < level.lights.length <;> simp [Terrain.start, Graph.allDark, lights, real]

end Lightproof
