import Lightproof.Statement
/-!
# Lemma `run_follows_its_unfolding`

No block tests anything. So a program is a fixed row of actions and presses, the same on every level.
-/
namespace Lightproof

def repeated (blocks : List Block) (times : Nat) : List Block := (List.replicate times blocks).flatten

theorem repeated_add (blocks : List Block) (a b : Nat) :
    repeated blocks (a + b) = repeated blocks a ++ repeated blocks b := by
  simp only [repeated, ← List.replicate_append_replicate, List.flatten_append]

@[simp] theorem repeated_zero (blocks : List Block) : repeated blocks 0 = [] := rfl
@[simp] theorem repeated_one (blocks : List Block) : repeated blocks 1 = blocks := by simp [repeated]
theorem repeated_succ (blocks : List Block) (n : Nat) : repeated blocks (n + 1) = blocks ++ repeated blocks n := rfl

abbrev Stack := List (List Block)

/-- The actions and presses of the next steps. -/
def Program.unfolded (program : Program) : Nat → Stack → List Block
  | 0, _ | _, [] => []
  | n + 1, [] :: callers => program.unfolded n callers
  | n + 1, (.act a :: rest) :: callers => .act a :: program.unfolded n (rest :: callers)
  | n + 1, (.press :: rest) :: callers => .press :: program.unfolded n (rest :: callers)
  | n + 1, (.call p :: rest) :: callers => program.unfolded n (program.body p :: rest :: callers)
  | n + 1, (.repeats count length :: rest) :: callers =>
    program.unfolded n (.replicate count (rest.take length) ++ rest.drop length :: callers)

variable {level : Level} {program : Program}

@[simp] theorem unfolded_nil (n : Nat) : program.unfolded n [] = [] := by cases n <;> rfl
@[simp] theorem unfolded_zero (stack : Stack) : program.unfolded 0 stack = [] := by simp [Program.unfolded]

theorem run_follows_its_unfolding (n : Nat) : (run level program n).toWorld =
    (program.unfolded n [program.main]).foldl level.carryOut (run level program 0).toWorld := by
  suffices ∀ n k, (run level program (k + n)).toWorld =
      (program.unfolded n (run level program k).stack).foldl level.carryOut (run level program k).toWorld by
    simpa [run] using this n 0
  intro n
  induction n with
  | zero => simp
  | succ n ih =>
    intro k
    rw [show k + (n + 1) = k + 1 + n by omega, ih, run]
    match stack : (run level program k).stack with
    | [] | [] :: _ | (.act _ :: _) :: _ | (.press :: _) :: _ | (.call _ :: _) :: _ | (.repeats .. :: _) :: _ =>
      simp [step, stack, Program.unfolded]

theorem Program.body_mem (p : Procedure) {block : Block} (mem : block ∈ program.body p) :
    block ∈ program.routines.flatten := by
  cases p <;> simp_all [Program.routines, Program.body]

theorem Program.main_mem {block : Block} (mem : block ∈ program.main) : block ∈ program.routines.flatten := by
  simp [Program.routines, mem]

theorem unfolded_mem {block : Block} {n : Nat} (mem : block ∈ program.unfolded n [program.main]) :
    block ∈ program.routines.flatten := by
  suffices ∀ stack, block ∈ program.unfolded n stack → block ∈ stack.flatten ∨ block ∈ program.routines.flatten from
    (this _ mem).elim (fun mem => program.main_mem (by simpa using mem)) id
  clear mem
  intro stack
  have := fun p => @Program.body_mem program p block
  generalize program.routines.flatten = all at *
  fun_induction Program.unfolded program n stack <;>
    simp_all only [List.mem_flatten, List.mem_append, List.mem_cons, List.mem_replicate] <;>
    grind

/-- The run does `acts` and then has the second stack, if it lasts that long. -/
def Program.Goes (program : Program) (stack : Stack) (acts : List Block) (stack' : Stack) : Prop :=
  ∀ n, ∃ m ≤ n, program.unfolded n stack <+: acts ++ program.unfolded m stack'

/-- A routine does `acts`, and has `rest` left to do. -/
def Program.Passes (program : Program) (blocks acts rest : List Block) : Prop :=
  ∀ callers, program.Goes (blocks :: callers) acts (rest :: callers)

def Program.Returns (program : Program) (blocks acts : List Block) : Prop :=
  ∀ callers, program.Goes (blocks :: callers) acts callers

/-- A routine does `acts`, and then `inner` is what the run has to do next. -/
def Program.Enters (program : Program) (blocks acts inner : List Block) : Prop :=
  ∀ callers, ∃ callers', program.Goes (blocks :: callers) acts (inner :: callers')

namespace Program
variable {s t u : Stack} {a b blocks rest inner : List Block} {p : Procedure} {count length : Nat}

theorem Goes.refl : program.Goes s [] s := fun n => ⟨n, Nat.le_refl _, List.prefix_rfl⟩

theorem Goes.trans (first : program.Goes s a t) (second : program.Goes t b u) : program.Goes s (a ++ b) u := fun n =>
  let ⟨m, _, one⟩ := first n
  let ⟨k, _, two⟩ := second m
  ⟨k, by omega, one.trans (by simpa using two)⟩

private theorem goes_in_a_step (step : ∀ n, program.unfolded (n + 1) s = a ++ program.unfolded n t) :
    program.Goes s a t
  | 0 => ⟨0, by simp⟩
  | n + 1 => ⟨n, by omega, step n ▸ List.prefix_rfl⟩

theorem goes_into_call : program.Goes ((.call p :: rest) :: s) [] (program.body p :: rest :: s) :=
  goes_in_a_step fun _ => rfl

theorem goes_into_repeat : program.Goes ((.repeats count length :: rest) :: s) []
    (.replicate count (rest.take length) ++ rest.drop length :: s) := goes_in_a_step fun _ => rfl

theorem returns_nil : program.Returns [] [] := fun _ => goes_in_a_step fun _ => rfl

theorem Passes.refl : program.Passes blocks [] blocks := fun _ => .refl

theorem Passes.trans (first : program.Passes blocks a rest) (second : program.Passes rest b inner) :
    program.Passes blocks (a ++ b) inner := fun callers => (first callers).trans (second callers)

theorem Passes.returns (first : program.Passes blocks a rest) (second : program.Returns rest b) :
    program.Returns blocks (a ++ b) := fun callers => (first callers).trans (second callers)

theorem passes_plain {block : Block} (plain : block.isPlain) : program.Passes (block :: rest) [block] rest := fun _ =>
  match block with
  | .act _ | .press => goes_in_a_step fun _ => rfl

theorem Returns.called (returns : program.Returns (program.body p) a) : program.Passes (.call p :: rest) a rest :=
  fun _ => goes_into_call.trans (returns _)

theorem Returns.rounds (returns : program.Returns blocks a) :
    ∀ count, program.Goes (.replicate count blocks ++ s) (repeated a count) s
  | 0 => .refl
  | count + 1 => (returns _).trans (returns.rounds count)

theorem Returns.repeats (returns : program.Returns (rest.take length) a) :
    program.Passes (.repeats count length :: rest) (repeated a count) (rest.drop length) :=
  fun _ => goes_into_repeat.trans (returns.rounds count)

theorem Passes.enters (passes : program.Passes blocks a rest) : program.Enters blocks a rest :=
  fun callers => ⟨callers, passes callers⟩

theorem Enters.trans (first : program.Enters blocks a rest) (second : program.Enters rest b inner) :
    program.Enters blocks (a ++ b) inner := fun callers =>
  let ⟨middle, one⟩ := first callers
  let ⟨last, two⟩ := second middle
  ⟨last, one.trans two⟩

theorem Enters.call (enters : program.Enters blocks a (.call p :: rest)) :
    program.Enters blocks a (program.body p) := by
  simpa using enters.trans fun _ => ⟨_, goes_into_call⟩

/-- A procedure that comes to a call of itself does the same again for ever. -/
theorem Enters.loops (again : program.Enters (program.body p) a (.call p :: rest)) (n : Nat) :
    ∀ after callers, ∃ periods, program.unfolded n ((.call p :: after) :: callers) <+: repeated a periods := by
  induction n using Nat.strongRecOn with
  | _ n ih =>
    intro after callers
    cases n with
    | zero => exact ⟨0, by simp⟩
    | succ n =>
      obtain ⟨callers', goes⟩ := again (after :: callers)
      obtain ⟨m, _, begins⟩ := goes n
      obtain ⟨periods, more⟩ := ih m (by omega) rest callers'
      exact ⟨periods + 1, begins.trans (by simpa [repeated_succ] using more)⟩

end Program
end Lightproof
