import Lightproof.Proof.Effect
/-!
# Lemma `reachable_poses_are_closed`

The listed poses hold the start, and no offered action leaves them. So a run on the level is a run on their graph.
-/
namespace Lightproof

/-- The effect of the next `steps` blocks, with the stack written out as one list. -/
def trace (g : Graph) (program : Program) : Nat → List Block → Effect g
  | 0, _ | _, [] => 1
  | steps + 1, .act a :: rest => .act a * trace g program steps rest
  | steps + 1, .press :: rest => .press * trace g program steps rest
  | steps + 1, .call p :: rest => trace g program steps (program.body p ++ rest)

theorem trace_nil (g : Graph) (program : Program) (steps : Nat) : trace g program steps [] = 1 := by
  cases steps <;> rfl

theorem trace_walk (g : Graph) (program : Program) (steps : Nat) (blocks : List Block) :
    Walk steps (trace g program steps blocks) := by
  fun_induction trace g program steps blocks with
  | case1 => exact .stay _
  | case2 => exact .stay _
  | case3 _ a _ ih => exact ih.act a
  | case4 _ _ ih => exact ih.press.mono (by omega)
  | case5 _ _ _ ih => exact ih.mono (by omega)

/-- `g` is the level's graph, if its poses stand for these. -/
structure Graph.Models (g : Graph) (level : Level) (pose : g.Pose → Lightproof.Pose) : Prop where
  start : pose g.start = level.start
  next : ∀ q, ∀ a ∈ Action.all, .act a ∈ level.commands → pose (g.next q a) = level.act (pose q) a
  lights : g.lights = level.lights.length
  sticky : g.sticky = level.sticky
  light_real : ∀ q, ∀ l ∈ g.light q, l < g.lights
  light : .press ∈ level.commands →
    ∀ q, ∀ entry ∈ level.lights.zipIdx, g.light q = some entry.2 ↔ entry.1 = (pose q).place

/-- Checks `Models` in linear time. `lightAt` is offered as the number of the light on each place. -/
def Graph.checkModels (g : Graph) (level : Level) (pose : g.Pose → Lightproof.Pose) (lightAt : Place → Option Nat) :
    Bool :=
  let places := level.lights.toArray
  pose g.start = level.start && g.lights = level.lights.length && g.sticky = level.sticky &&
  decide (∀ q, ∀ a ∈ Action.all, .act a ∈ level.commands → pose (g.next q a) = level.act (pose q) a) &&
  decide (∀ q, ∀ l ∈ g.light q, places[l]? = some (pose q).place) &&
  (.press ∉ level.commands ||
    level.lights.zipIdx.all (fun (place, l) => lightAt place = some l) &&
      decide (∀ q, g.light q = lightAt (pose q).place))

theorem Graph.models_of_check {g : Graph} {level pose lightAt} (checked : g.checkModels level pose lightAt) :
    g.Models level pose := by
  simp only [Graph.checkModels, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq, List.all_eq_true,
    List.getElem?_toArray] at checked
  obtain ⟨⟨⟨⟨⟨start, lights⟩, sticky⟩, next⟩, placed⟩, numbered⟩ := checked
  refine ⟨start, next, lights, sticky, fun q l mem => lights ▸ (List.getElem?_eq_some_iff.1 (placed q l mem)).1,
    fun offered q entry mem => ?_⟩
  obtain ⟨numbers, same⟩ := numbered.resolve_left (not_not_intro offered)
  exact ⟨fun lit => Option.some.inj ((List.mem_zipIdx_iff_getElem?.1 mem).symm.trans (placed q _ lit)),
    fun here => by rw [same, ← here, numbers entry mem]⟩

/-- The bits of `dark` are the lights that are off. -/
private def Encodes (level : Level) (lights : List (Place × Bool)) (dark : Nat) : Prop :=
  lights.map (·.1) = level.lights ∧ ∀ i, dark.testBit i = (lights[i]?.map (!·.2)).getD false

variable {g : Graph} {level : Level} {pose : g.Pose → Pose}

private theorem Encodes.won {lights dark} (h : Encodes level lights dark) (won : lights.all (·.2)) : dark = 0 := by
  refine Nat.eq_of_testBit_eq fun i => ?_
  rw [h.2 i]
  cases found : lights[i]? with
  | none => simp
  | some light => simpa using List.all_eq_true.1 won _ (List.mem_of_getElem? found)

private theorem Encodes.press {lights dark} (m : g.Models level pose) (offered : .press ∈ level.commands) (q : g.Pose)
    (h : Encodes level lights dark) :
    Encodes level (level.press (pose q).place lights) ((g.light q).toList.foldl g.press dark) := by
  refine ⟨?_, fun i => ?_⟩
  · rw [← h.1, Level.press, List.map_map]
    exact List.map_congr_left fun light _ => by grind
  have bit := h.2 i
  have length : lights.length = g.lights := by rw [m.lights, ← h.1, List.length_map]
  have real := m.light_real q
  have sticky := m.sticky
  have pressed := fun l => g.testBit_press dark l i
  rw [Level.press, List.getElem?_map]
  cases found : lights[i]? with
  | none => cases hl : g.light q <;> simp_all <;> omega
  | some light =>
    have here := m.light offered q (light.1, i) (by simp [List.mem_zipIdx_iff_getElem?, ← h.1, found])
    cases hl : g.light q <;> simp_all <;> grind

private def stepsFrom (level : Level) (program : Program) : Nat → State → State
  | 0, state => state
  | n + 1, state => stepsFrom level program n (step level program state)

private theorem stepsFrom_run (program : Program) (n k : Nat) :
    stepsFrom level program n (run level program k) = run level program (k + n) := by
  induction n generalizing k with
  | zero => rfl
  | succ n ih => rw [stepsFrom, ← run, ih]; congr 1; omega

theorem reachable_poses_are_closed (m : g.Models level pose) {program : Program} (allowed : level.Allows program)
    (wins : Wins level program) : ∃ steps, (trace g program steps program.main).Wins := by
  have offered : ∀ p, ∀ block ∈ program.body p, block ∈ level.commands := by
    intro p block mem
    cases p <;> exact allowed.1 block (by simp_all [Program.blocks, Program.body])
  have general : ∀ n q lights stack calls dark, Encodes level lights dark →
      (∀ block ∈ stack.flatten, block ∈ level.commands) →
      (stepsFrom level program n ⟨pose q, lights, stack, calls⟩).won →
      ∃ steps, g.lightsUp dark ((trace g program steps stack.flatten).presses q) := by
    intro n
    induction n with
    | zero => exact fun q _ _ _ _ h _ won => ⟨0, by rw [h.won won]; exact g.lightsUp_zero _⟩
    | succ n ih =>
      intro q lights stack calls dark h ok won
      match stack with
      | [] => exact ih q lights [] calls dark h ok won
      | [] :: callers => exact ih q lights callers calls dark h ok won
      | (.act a :: rest) :: callers =>
        simp only [stepsFrom, step, ← m.next q a a.mem_all (ok _ (by simp))] at won
        obtain ⟨steps, lit⟩ := ih _ _ (rest :: callers) _ dark h (fun b mem => ok b (.tail _ mem)) won
        exact ⟨steps + 1, by simpa [trace] using lit⟩
      | (.press :: rest) :: callers =>
        obtain ⟨steps, lit⟩ := ih q _ (rest :: callers) _ _ (h.press m (ok _ (by simp)) q)
          (fun b mem => ok b (.tail _ mem)) won
        exact ⟨steps + 1, by simp_all [trace, Graph.lightsUp_append]⟩
      | (.call p :: rest) :: callers =>
        obtain ⟨steps, lit⟩ := ih q _ (program.body p :: rest :: callers) _ dark h
          (fun b mem => (List.mem_append.1 mem).elim (offered p b) fun mem => ok b (.tail _ mem)) won
        exact ⟨steps + 1, by simpa [trace] using lit⟩
  obtain ⟨n, won⟩ := wins
  rw [← Nat.zero_add n, ← stepsFrom_run, run, ← m.start] at won
  have begun : Encodes level (level.lights.map (·, false)) g.allDark := by
    refine ⟨by simp [Function.comp_def], fun i => ?_⟩
    by_cases real : i < level.lights.length <;> simp [Graph.allDark, m.lights, real]
  simpa [Effect.Wins] using
    general n _ _ _ _ _ begun (fun b mem => allowed.1 b (by simp_all [Program.blocks])) won

end Lightproof
