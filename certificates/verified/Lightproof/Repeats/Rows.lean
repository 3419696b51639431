import Lightproof.Proof.Effect
/-!
# Lemma `every_program_is_a_row`

A *row* is an *item*, which is a block or a repeat of a row, and then maybe another row.
-/
namespace Lightproof

/-- The effect of a row of this size; with `true`, of an item. -/
inductive Row (g : Graph) (plain : List Block) (largest : Nat) : Bool → Nat → Effect g → Prop
  | block {block} : block ∈ plain → Row g plain largest true 1 (.along g [block])
  | repeats {item n e count} : Row g plain largest item n e → 2 ≤ count → count ≤ largest →
    Row g plain largest true (n + 1) (e.times count)
  | join {item i j a b} : Row g plain largest true i a → Row g plain largest item j b →
    Row g plain largest false (i + j) (a * b)

variable {g : Graph} {plain : List Block} {largest : Nat}

theorem Row.size_pos {item n e} (row : Row g plain largest item n e) : 0 < n := by induction row <;> omega

/-- Repeats with nothing in them are left out. -/
theorem every_program_is_a_row (program : Program) (blocks : List Block)
    (offered : ∀ block ∈ blocks, (block.isPlain ∧ block ∈ plain) ∨ ∃ count length, block = .repeats count length ∧
      2 ≤ count ∧ count ≤ largest) :
    ∃ acts, program.Returns blocks acts ∧
    (acts = [] ∨ ∃ item, ∃ n ≤ blocks.length, Row g plain largest item n (.along g acts)) := by
  induction size : blocks.length using Nat.strongRecOn generalizing blocks with
  | _ n ih =>
  subst size
  obtain _ | ⟨block, rest⟩ := blocks
  · exact ⟨[], Program.returns_nil, .inl rfl⟩
  have part := fun (part : List Block) (within : part.Sublist rest) =>
    ih _ (Nat.lt_succ_of_le within.length_le) part (fun _ mem => offered _ (.tail _ (within.mem mem))) rfl
  suffices ∃ first held, program.Passes (block :: rest) first (rest.drop held) ∧
      (first = [] ∨ ∃ n ≤ (rest.take held).length + 1, Row g plain largest true n (.along g first)) by
    obtain ⟨first, held, passes, item⟩ := this
    obtain ⟨later, returns, row⟩ := part _ (List.drop_sublist held rest)
    refine ⟨_, passes.returns returns, ?_⟩
    simp only [List.length_take, List.length_drop, List.length_cons] at *
    obtain rfl | ⟨i, _, item⟩ := item <;> obtain rfl | ⟨_, j, _, row⟩ := row
    · exact .inl rfl
    · exact .inr ⟨_, j, by omega, row⟩
    · exact .inr ⟨_, i, by omega, by simpa using item⟩
    · exact .inr ⟨_, i + j, by omega, Effect.along_append .. ▸ item.join row⟩
  obtain ⟨isPlain, mem⟩ | ⟨count, held, rfl, least, most⟩ := offered block (.head _)
  · exact ⟨_, 0, Program.passes_plain isPlain, .inr ⟨1, by simp, .block mem⟩⟩
  obtain ⟨body, returns, row⟩ := part _ (List.take_sublist held rest)
  refine ⟨_, held, returns.repeats, row.imp (by simp +contextual [repeated]) fun ⟨_, n, _, row⟩ => ?_⟩
  exact ⟨n + 1, by omega, Effect.along_repeated .. ▸ row.repeats least most⟩

end Lightproof
