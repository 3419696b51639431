import Lightproof.Proof.Replay
/-! # The parts of a check, and what each search is told of the level -/
namespace Lightproof

/-- A part of the check that any thread can do. -/
structure Job where
  /-- What to tell the user if it fails. -/
  failure : String
  holds : Unit → Bool

@[macro_inline] def job (failure : String) (holds : Bool) : Job := ⟨failure, fun _ => holds⟩

def allHold (jobs : List Job) : Bool := jobs.all (·.holds ())

@[simp] theorem allHold_nil : allHold [] := rfl
@[simp] theorem allHold_cons (failure : String) (holds : Bool) (jobs : List Job) :
    allHold (job failure holds :: jobs) = (holds && allHold jobs) := rfl
@[simp] theorem allHold_append (a b : List Job) : allHold (a ++ b) = (allHold a && allHold b) := List.all_append

theorem allHold_map {α : Type} {parts : List α} {make : α → Job} (hold : allHold (parts.map make)) :
    ∀ part ∈ parts, (make part).holds () := by simpa [allHold] using hold

def Level.plain (level : Level) : List Block := level.commands.filter (·.isPlain)

def Level.procedures (level : Level) : List Procedure := Procedure.all.filter (.call · ∈ level.commands)

def Procedure.number : Procedure → Nat | .p1 => 1 | .p2 => 2 | .p3 => 3 | .p4 => 4

/-- The most blocks in a routine of a program of at most `limit`. -/
def Level.slotsOf (level : Level) (limit routine : Nat) : Nat := level.slots.elim limit (min limit <| ·.getD routine 0)

def Level.allSlots (level : Level) : Option Nat :=
  level.slots.map fun slots => slots.getD 0 0 + (level.procedures.map (slots.getD ·.number 0)).sum

variable {level : Level} {program : Program} {limit : Nat}

theorem Level.Allows.size_eq (allowed : level.Allows program) :
    program.size = program.main.length + (level.procedures.map fun p => (program.body p).length).sum := by
  have : ∀ procedures : List Procedure,
      ((procedures.filter (.call · ∈ level.commands)).map fun p => (program.body p).length).sum =
        (procedures.map fun p => (program.body p).length).sum := fun procedures => by
    induction procedures with
    | nil => rfl
    | cons p _ ih => have := allowed.procedures p; grind
  rw [Level.procedures, this]
  simp [Program.size, Program.routines, Procedure.all, Program.body]

theorem Level.Allows.fits (allowed : level.Allows program) (small : program.size ≤ limit) :
    program.main.length ≤ level.slotsOf limit 0 ∧ ∀ p, (program.body p).length ≤ level.slotsOf limit p.number := by
  have slots := allowed.slots
  simp only [Program.size, Program.routines, List.length_flatten, List.map, List.sum_cons] at small
  refine ⟨?_, fun p => ?_⟩ <;> try cases p
  all_goals cases found : level.slots <;>
    simp [Level.slotsOf, found, Program.routines, Program.body, Procedure.number] at slots ⊢ <;> omega

theorem Level.Allows.within_slots (allowed : level.Allows program) : ∀ all ∈ level.allSlots, program.size ≤ all := by
  intro _ mem
  obtain ⟨slots, found, rfl⟩ := Option.map_eq_some_iff.1 mem
  obtain ⟨main, each⟩ := allowed.fits (Nat.le_refl _)
  simp only [Level.slotsOf, found, Option.elim_some] at main each
  have : (level.procedures.map fun p =>
    (program.body p).length).sum ≤ (level.procedures.map (slots.getD ·.number 0)).sum := by
    induction level.procedures with
    | nil => simp
    | cons p _ ih => have := each p; simp only [List.map_cons, List.sum_cons]; omega
  have := allowed.size_eq
  omega

end Lightproof
