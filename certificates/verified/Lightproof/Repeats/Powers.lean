import Lightproof.Repeats.Words
/-!
# Lemma `powers_cover_every_count`

Once a power of a summary recurs, so do all after it. Of counts with one summary, the largest goes through all that the
others do.
-/
namespace Lightproof

variable {g : Graph}

/-- That of the count `n + 2`. -/
private def power (body : Summary g) : Nat → Summary g
  | 0 => body.andThen body
  | n + 1 => (power body n).andThen body

/-- The powers until one recurs, and the first that does. -/
private def distinctPowers (body : Summary g) : Nat → Summary g → Array (Summary g) → Array (Summary g) × Nat
  | 0, _, earlier => (earlier, earlier.size)
  | left + 1, next, earlier =>
    match earlier.findIdx? (· = next) with
    | some first => (earlier, first)
    | none => distinctPowers body left (next.andThen body) (earlier.push next)

private theorem distinctPowers_spec {body : Summary g} {left : Nat} : ∀ {earlier found : Array (Summary g)} {first},
    distinctPowers body left (power body earlier.size) earlier = (found, first) →
    (∀ i (_ : i < earlier.size), earlier[i] = power body i) → (∀ i (_ : i < found.size), found[i] = power body i) ∧
      (earlier.size + left ≤ found.size ∨ first < found.size ∧ power body first = power body found.size) := by
  induction left with
  | zero => intro _ _ _ result right; cases result; exact ⟨right, .inl (by omega)⟩
  | succ left ih =>
    intro earlier _ _ result right
    rw [distinctPowers] at result
    split at result
    next known =>
      cases result
      obtain ⟨within, same, _⟩ := Array.findIdx?_eq_some_iff_getElem.1 known
      exact ⟨right, .inr ⟨within, by simpa [right] using same⟩⟩
    next => have := @ih (earlier.push (power body earlier.size)) _ _ (by simpa [power] using result) (by grind); grind

/-- The repeats of the chain. -/
def powers (largest : Nat) (chain : List (Word g)) : List (Word g) :=
  let body := summaryOf chain
  let (found, first) := distinctPowers body (largest - 1) (power body 0) #[]
  found.toList.zipIdx.map fun (summary, i) =>
    let rounds := if i < first then i + 2 else largest - (largest - (i + 2)) % (found.size - first)
    { summary, mayWin := [fun p dark => !roundsLose chain (fun _ => true) rounds (p, dark)] }

theorem powers_cover_every_count {chain : List (Word g)} {e : Effect g} {largest count : Nat}
    (covers : ChainCovers chain e)
    (least : 2 ≤ count) (most : count ≤ largest) : ∃ w ∈ powers largest chain, w.Covers (e.times count) := by
  obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le' least
  rcases result : distinctPowers (summaryOf chain) (largest - 1) (power (summaryOf chain) 0) #[] with ⟨found, first⟩
  obtain ⟨right, complete⟩ := distinctPowers_spec (earlier := #[]) result (by simp)
  have describes : ∀ n, (power (summaryOf chain) n).Describes (e.times (n + 2)) := fun n => by
    induction n with
    | zero => simpa [power, Effect.times] using covers.summary.andThen covers.summary
    | succ n ih => rw [Effect.times_succ]; exact ih.andThen covers.summary
  let rounds (i : Nat) := if i < first then i + 2 else largest - (largest - (i + 2)) % (found.size - first)
  have listed : ∀ n, n + 2 ≤ largest →
      ∃ i < found.size, power (summaryOf chain) i = power (summaryOf chain) n ∧ rounds i = rounds n := fun n => by
    induction n using Nat.strongRecOn with
    | _ n ih =>
    intro most
    by_cases direct : n < found.size
    · exact ⟨n, direct, rfl, rfl⟩
    obtain ⟨within, recurs⟩ := complete.resolve_left (by simp; omega)
    obtain ⟨more, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_of_not_lt direct)
    obtain ⟨i, listed, same, long⟩ := ih (first + more) (by omega) (by omega)
    refine ⟨i, listed, same.trans ?_, long.trans ?_⟩
    · clear ih most direct same long
      induction more with
      | zero => exact recurs
      | succ more ih => exact congrArg (Summary.andThen · _) ih
    · simp only [rounds]
      rw [if_neg (by omega), if_neg (by omega),
        show largest - (first + more + 2) = largest - (found.size + more + 2) + (found.size - first) by
          omega, Nat.add_mod_right]
  obtain ⟨i, within, same, long⟩ := listed n most
  have enough : n + 2 ≤ rounds i := by
    have := Nat.mod_le (largest - (n + 2)) (found.size - first)
    rw [long]; simp only [rounds]; split <;> omega
  simp only [powers, result]
  refine ⟨_, List.mem_map.2 ⟨(found[i], i), List.mem_zipIdx_iff_getElem?.2 (by simp), rfl⟩,
    by rw [right, same]; exact describes n, fun p dark wins => ⟨_, .head _, ?_⟩⟩
  refine Bool.not_eq_true' .. ▸ Bool.eq_false_iff.2 fun checked => ?_
  obtain ⟨_, played, _⟩ := covers.rounds checked (by omega) enough
  simp [Effect.play, wins] at played

end Lightproof
