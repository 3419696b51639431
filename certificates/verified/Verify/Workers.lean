import Lightproof.Check
import Verify.Progress
/-!
# Runs `check` on all cores

A worker returns a proof for each job that it has seen to hold, so a fault in the sharing of work cannot skip one. Each
makes its own list of the jobs: tables that threads share are slow, as they count references atomically.
-/
namespace Lightproof

private abbrev Done (make : Unit → List Job) := { number : Nat // ∀ job ∈ (make ())[number]?, job.holds () }

/-- The jobs that it saw to hold, and how many there are in all. -/
private def work (make : Unit → List Job) (next : IO.Ref Nat) (failure : IO.Ref (Option String)) (progress : Progress) :
    IO (List (Done make) × { total : Nat // total = (make ()).length }) := do
  let jobs := (make ()).toArray
  let mut done := []
  for _ in jobs do
    let number ← next.modifyGet fun number => (number, number + 1)
    if (← failure.get).isSome then break
    if within : number < jobs.size then
      progress.update number jobs.size
      if holds : jobs[number].holds () then
        done := ⟨number, fun job listed => (List.getElem?_eq_some_iff.1 listed).2 ▸ holds⟩ :: done
      else failure.modify (· <|> jobs[number].failure)
    else break
  return (done, ⟨jobs.size, rfl⟩)

private theorem all_done {make : Unit → List Job} {done : List (Done make)}
    (complete : (done.map (·.val)).mergeSort = List.range (make ()).length) : allHold (make ()) :=
  List.all_eq_true.2 fun job mem => by
    obtain ⟨number, within, rfl⟩ := List.getElem_of_mem mem
    obtain ⟨⟨_, holds⟩, _, rfl⟩ := List.mem_map.1 (List.mem_mergeSort.1 (complete ▸ List.mem_range.2 within))
    exact holds _ (List.getElem?_eq_getElem within)

/-- The failure of some job, or a proof that all hold. -/
def workThrough (name : String) (workers : Nat) (make : Unit → List Job) :
    IO (Except String (PLift (allHold (make ())))) := do
  let next ← IO.mkRef 0
  let failure ← IO.mkRef none
  let progress ← Progress.start name
  let helpers ← (List.range (workers - 1)).mapM fun _ => IO.asTask (work make next failure progress) .dedicated
  let (own, ⟨total, counted⟩) ← work make next failure progress
  let mut done := own
  for helper in helpers do done := (← IO.ofExcept (← IO.wait helper)).1 ++ done
  progress.wipe
  if complete : (done.map (·.val)).mergeSort = List.range total then return .ok ⟨all_done (counted ▸ complete)⟩
  return .error ((← failure.get).getD "a job was left undone")

/-- Only an accepting `check` can make one of these. -/
structure Accepted (level : Level) (claim : Claim) : Type where
  holds : claim.Holds level

def checkInParallel (name : String) (workers : Nat) (level : Level) (claim : Claim) (evidence : Evidence) :
    IO (Except String (Accepted level claim)) :=
  return (← workThrough name workers fun _ => jobs level claim evidence).map fun ⟨accepts⟩ =>
    ⟨check_sound level claim evidence accepts⟩

end Lightproof
