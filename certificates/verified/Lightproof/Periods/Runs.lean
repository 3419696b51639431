import Lightproof.Periods.Play
/-! # From blocks played without a stack to the run of a loop -/
namespace Lightproof

variable {level : Level} {program : Program}

def Level.begin (level : Level) : Robot := (level.start, level.lights.map (·, false))

def writtenOut (program : Program) (blocks : List Block) : List Block :=
  blocks.flatMap fun block => if block = .call .p2 then program.p2 else [block]

private def Reaches (level : Level) (program : Program) (robot : Robot) (stack : List (List Block)) (calls : Nat) :
    Prop :=
  ∃ steps, run level program steps = ⟨⟨robot.1, robot.2, level.heights⟩, stack, calls⟩

private theorem Reaches.next {robot robot' : Robot} {stack stack' : List (List Block)} {calls calls' : Nat}
    (reaches : Reaches level program robot stack calls)
    (steps : step level program ⟨⟨robot.1, robot.2, level.heights⟩, stack, calls⟩ =
    ⟨⟨robot'.1, robot'.2, level.heights⟩, stack', calls'⟩) :
    Reaches level program robot' stack' calls' :=
  let ⟨n, eq⟩ := reaches
  ⟨n + 1, by rw [run, eq, steps]⟩

private theorem Reaches.plain (steady : level.elevators = []) {blocks rest : List Block} {callers : List (List Block)}
    {calls : Nat}
    (plain : ∀ block ∈ blocks, block.isPlain) :
    ∀ {robot}, Reaches level program robot ((blocks ++ rest) :: callers) calls →
    Reaches level program (level.play blocks robot) (rest :: callers) calls := by
  induction blocks with
  | nil => exact id
  | cons block blocks ih =>
    refine fun reaches => ih (fun _ mem => plain _ (.tail _ mem)) (reaches.next ?_)
    match block, plain block (.head _) with
    | .act _, _ => rfl
    | .press, _ => simp [step, Level.carryOut, Level.lift, steady, Level.move]

private theorem Reaches.withHelper (steady : level.elevators = []) {blocks rest : List Block}
    {callers : List (List Block)}
    (noLoop : ∀ block ∈ blocks, block.isPlain ∨ block = .call .p2)
    (helper : ∀ block ∈ program.p2, block.isPlain) : ∀ {robot calls},
    Reaches level program robot ((blocks ++ rest) :: callers) calls →
    ∃ calls, Reaches level program (level.play (writtenOut program blocks) robot) (rest :: callers) calls := by
  induction blocks with
  | nil => exact fun reaches => ⟨_, reaches⟩
  | cons block blocks ih =>
    intro robot calls reaches
    rw [writtenOut, List.flatMap_cons, play_append]
    split
    next call =>
      subst call
      have called : Reaches level program robot ((program.p2 ++ []) :: (blocks ++ rest) :: callers) (calls + 1) :=
        reaches.next (by simp [step, Program.body])
      exact ih (by simp_all) ((called.plain steady helper).next rfl)
    next => exact ih (by simp_all) (Reaches.plain steady (blocks := [block]) (by grind) reaches)

theorem loop_reaches (loop : program.IsLoop) (steady : level.elevators = []) : ∃ lead body, ∀ periods,
    let robot := level.play (repeated body periods) (level.play lead level.begin)
    AfterPeriods level program periods robot.1 robot.2 := by
  obtain ⟨lead, body, main, p1, noLoop, helper⟩ := loop
  refine ⟨writtenOut program lead, writtenOut program body, fun periods => ?_⟩
  suffices ∃ calls, Reaches level program (level.play (repeated (writtenOut program body) periods)
      (level.play (writtenOut program lead) level.begin)) ([.call .p1] :: .replicate periods []) calls from
    let ⟨calls, steps, eq⟩ := this; ⟨steps, calls, eq⟩
  induction periods with
  | zero => exact Reaches.withHelper steady (calls := 0) (by grind) helper ⟨0, main ▸ rfl⟩
  | succ periods ih =>
    obtain ⟨calls, reaches⟩ := ih
    rw [repeated_add, play_append, repeated_one]
    exact Reaches.withHelper steady (calls := calls + 1) (by grind) helper
      (reaches.next (by simp [step, Program.body, p1, List.replicate_succ]))

private theorem Program.IsPlainLoop.p1_eq (plain : program.IsPlainLoop) :
    program.p1 = program.p1.dropLast ++ [.call .p1] := by
  obtain ⟨front, eq⟩ := List.getLast?_eq_some_iff.1 plain.2.1
  simp [eq]

private theorem plain_reaches (steady : level.elevators = []) (plain : program.IsPlainLoop) (periods : Nat) :
    Reaches level program (level.play (repeated program.p1 periods) level.begin)
    ([.call .p1] :: .replicate periods []) periods := by
  induction periods with
  | zero => exact ⟨0, plain.1 ▸ rfl⟩
  | succ periods ih =>
    have whole : ∀ robot, level.play program.p1 robot = level.play program.p1.dropLast robot := fun robot => by
      conv => lhs; rw [plain.p1_eq, play_append]
      rfl
    rw [repeated_add, play_append, repeated_one, whole]
    exact Reaches.plain steady plain.2.2
      (ih.next (by simp [step, Program.body, ← plain.p1_eq, List.replicate_succ]))

/-- Both are at the same block of the loop, and differ at most in callers that they never return to. -/
private def Alike (a b : State) : Prop := a.toWorld = b.toWorld ∧ ∃ rest callers callers',
  a.stack = (rest ++ [.call .p1]) :: callers ∧ b.stack = (rest ++ [.call .p1]) :: callers' ∧
    ∀ block ∈ rest, block.isPlain

private theorem Alike.next (plain : program.IsPlainLoop) {a b : State} :
    Alike a b → Alike (step level program a) (step level program b) := by
  intro ⟨world, rest, callers, callers', stack, stack', noCall⟩
  simp only [step, stack, stack']
  match rest with
  | [] => exact ⟨world, _, _, _, congrArg (· :: _) plain.p1_eq, congrArg (· :: _) plain.p1_eq, plain.2.2⟩
  | .act _ :: rest | .press :: rest => exact ⟨by simp [world], rest, _, _, rfl, rfl, by simp_all⟩
  | .call _ :: _ | .repeats .. :: _ => exact nomatch noCall _ (.head _)

private theorem calls_grow {s t : Nat} (le : s ≤ t) : (run level program s).calls ≤ (run level program t).calls := by
  induction le with
  | refl => exact Nat.le_refl _
  | step _ ih => rw [run, step]; split <;> (try simp only) <;> omega

/-- Once the pose has recurred, the loop wins by the end of its next time round, or never. -/
theorem wins_within (steady : level.elevators = []) (plain : program.IsPlainLoop) {i d period : Nat} (longer : 0 < d)
    (recurs : level.walk (repeated program.p1 (i + d)) level.start = level.walk (repeated program.p1 i) level.start)
    (wins : WinsInPeriod level program period) : period ≤ i + d + d := by
  obtain ⟨earlier, sooner, same⟩ := state_recurs (robot := level.begin) longer recurs
  obtain ⟨s, atS⟩ := plain_reaches steady plain earlier
  obtain ⟨t, atT⟩ := plain_reaches steady plain (i + d + d)
  obtain ⟨steps, won, rfl, first⟩ := wins
  have alike : ∀ k, Alike (run level program (s + k)) (run level program (t + k)) := fun k => by
    induction k with
    | zero => rw [Nat.add_zero, Nat.add_zero, atS, atT, same]; exact ⟨rfl, [], _, _, rfl, rfl, by simp⟩
    | succ k ih => exact ih.next plain
  have order : s < t := Nat.lt_of_not_le fun le => by have := calls_grow (level := level) (program := program) le; grind
  have early : steps ≤ t := Nat.le_of_not_lt fun late => first (s + (steps - t)) (by omega) (by
    rw [(alike _).1, Nat.add_sub_cancel' (Nat.le_of_lt late)]; exact won)
  simpa [atT] using calls_grow (level := level) (program := program) early

theorem pose_after_periods (steady : level.elevators = []) (plain : program.IsPlainLoop) {periods : Nat} {pose : Pose}
    {lights : List (Place × Bool)}
    (after : AfterPeriods level program periods pose lights) :
    pose = level.walk (repeated program.p1 periods) level.start := by
  have heights : ∀ steps, (run level program steps).heights = level.heights := fun steps => by
    induction steps with
    | zero => rfl
    | succ steps ih =>
      rw [run, step]
      split <;> try exact ih
      rename Block => block
      cases block <;> simp [Level.carryOut, Level.lift, steady, ih]
  have general : ∀ steps, ∃ n done rest, (run level program steps).stack = (rest ++ [.call .p1]) :: .replicate n [] ∧
      (run level program steps).pose = level.walk done level.start ∧ (∀ block ∈ rest, block.isPlain) ∧
      level.walk (done ++ rest) level.start = level.walk (repeated program.p1 n) level.start := fun steps => by
    induction steps with
    | zero => exact ⟨0, [], [], by simp [run, plain.1]⟩
    | succ steps ih =>
      obtain ⟨n, done, rest, stack, pose, noCall, ends⟩ := ih
      simp only [run, step, stack]
      match rest with
      | [] =>
        refine ⟨n + 1, done, _, congrArg (· :: _) plain.p1_eq, pose, plain.2.2, ?_⟩
        rw [repeated_add, repeated_one, walk_append, walk_append, ← ends, List.append_nil]
        conv => rhs; rw [plain.p1_eq, walk_append]
        rfl
      | .act a :: rest =>
        exact ⟨n, done ++ [.act a], rest, rfl, by simp [walk_append, pose, Level.move, Level.carryOut, heights], by
          simp_all,
          by simpa using ends⟩
      | .press :: rest =>
        exact ⟨n, done ++ [.press], rest, rfl, by simp [walk_append, pose, Level.move, Level.carryOut, heights], by
          simp_all,
          by simpa using ends⟩
      | .call _ :: _ | .repeats .. :: _ => exact nomatch noCall _ (.head _)
  obtain ⟨steps, _, eq⟩ := after
  obtain ⟨n, done, rest, stack, at', _, ends⟩ := general steps
  simp_all

end Lightproof
