import Lightproof.Repeats.Store
/-! # Lemma `no_row_wins`: tries each outermost item in turn, and a repeat with all its counts in one go -/
namespace Lightproof

variable {g : Graph} {plain : List Block} {largest : Nat}

/-- No row of up to `budget` blocks wins from here, among those whose first item is picked. -/
def rowsLose (largest : Nat) (kept : Array (Kept g)) :
    (fuel : Nat) → (picks : Nat → Bool) → (budget : Nat) → Stand g → Bool
  | 0, _, _, _ => false
  | fuel + 1, picks, budget, s => budget = 0 ||
    (allChains largest kept 1 picks true 1 fun block =>
      (playChain block s.1 s.2).any (rowsLose largest kept fuel (fun _ => true) (budget - 1))) &&
    (List.range (budget - 1)).all fun less => allChains largest kept budget picks false (less + 1) fun body =>
      roundsLose body (rowsLose largest kept fuel (fun _ => true) (budget - (less + 2))) largest s

private def AllLose (largest : Nat) (kept : Array (Kept g)) (budget : Nat) (s : Stand g) : Prop :=
  ∃ fuel, ∀ key, ∃ picks : Nat → Bool, picks key ∧ rowsLose largest kept fuel picks budget s

private theorem row_leads_on {keeps n : Nat} {item : Bool} {e : Effect g} (row : Row g plain largest item n e) :
    ∀ {budget s}, n ≤ budget → AllLose largest (keepUpTo g plain largest (keeps + 1)) budget s →
    ∃ s', e.play s = some s' ∧ AllLose largest (keepUpTo g plain largest (keeps + 1)) (budget - n) s' := by
  induction row with
  | block mem =>
    intro budget s fits ⟨fuel, all⟩
    obtain ⟨key, finds⟩ := every_row_has_a_word keeps 1 (Row.block (g := g) (largest := largest) mem) true id
    obtain ⟨picks, picked, all⟩ := all key
    obtain _ | fuel :=
      fuel <;> simp only [rowsLose, Bool.or_eq_true, Bool.and_eq_true, decide_eq_true_eq, Bool.false_eq_true] at all
    obtain ⟨_, covers, all⟩ := finds _ _ picked (all.resolve_left (by omega)).1
    obtain ⟨s', played, later⟩ := (Option.any_eq_true ..).1 all
    exact ⟨s', covers.play played, fuel, fun _ => ⟨_, rfl, later⟩⟩
  | repeats body least most =>
    intro budget s fits ⟨fuel, all⟩
    obtain ⟨less, rfl⟩ := Nat.exists_eq_add_of_le' body.size_pos
    obtain ⟨key, finds⟩ := every_row_has_a_word keeps budget body false nofun
    obtain ⟨picks, picked, all⟩ := all key
    obtain _ | fuel :=
      fuel <;> simp only [rowsLose, Bool.or_eq_true, Bool.and_eq_true, decide_eq_true_eq, Bool.false_eq_true] at all
    obtain ⟨_, covers, all⟩ :=
      finds _ _ picked (List.all_eq_true.1 (all.resolve_left (by omega)).2 less (List.mem_range.2 (by omega)))
    obtain ⟨s', played, later⟩ := covers.rounds all (by omega) most
    exact ⟨s', played, fuel, fun _ => ⟨_, rfl, later⟩⟩
  | join _ _ first rest =>
    intro budget s fits all
    obtain ⟨_, played, all⟩ := first (by omega) all
    obtain ⟨s', later, all⟩ := rest (by omega) all
    exact ⟨s', by rw [Effect.play_mul, played]; exact later, by rwa [Nat.sub_add_eq]⟩

/-- The part of the search with this number, of `parts`. -/
def noRowWins (largest : Nat) (kept : Array (Kept g)) (limit parts part : Nat) : Bool :=
  rowsLose largest kept (limit + 1) (· % parts = part) limit (g.start, g.allDark)

theorem no_row_wins {keeps limit parts n : Nat} {item : Bool} {e : Effect g} (row : Row g plain largest item n e)
    (fits : n ≤ limit)
    (checked : ∀ part < parts + 1, noRowWins largest (keepUpTo g plain largest (keeps + 1)) limit (parts + 1) part) :
    ¬ e.Wins := fun wins => by
  obtain ⟨_, played, _⟩ := row_leads_on row fits
    ⟨_, fun key => ⟨_, decide_eq_true rfl, checked (key % (parts + 1)) (Nat.mod_lt _ (by omega))⟩⟩
  simp_all [Effect.play, Effect.Wins]

end Lightproof
