import Lightproof.Repeats.Powers
import Lightproof.Repeats.Rows
/-! # Lemma `every_row_has_a_word`: short words are kept, and longer ones are made again each time, as chains -/
namespace Lightproof

/-- Of one size. -/
structure Kept (g : Graph) where
  items : List (Word g) := []
  words : List (Word g) := []

variable {g : Graph} {plain : List Block} {largest : Nat}

/-- `kept` goes by size, from 0. -/
private def nextSize (plain : List Block) (largest : Nat) (kept : Array (Kept g)) : Kept g :=
  let at' (size : Nat) := kept.getD size {}
  let items := if kept.size = 1 then merge plain fun block => [Word.of (.along g [block])]
    else merge (at' (kept.size - 1)).words fun body => powers largest [body]
  let pairs := (List.range kept.size).flatMap fun first =>
    (at' first).items.flatMap fun item => (at' (kept.size - first)).words.map ([item, ·])
  ⟨items, merge (items.map ([·]) ++ pairs) fun chain => [joined chain]⟩

def keepUpTo (g : Graph) (plain : List Block) (largest : Nat) : Nat → Array (Kept g)
  | 0 => #[{}]
  | size + 1 => let kept := keepUpTo g plain largest size; kept.push (nextSize plain largest kept)

private theorem size_keepUpTo (size : Nat) : (keepUpTo g plain largest size).size = size + 1 := by
  induction size <;> simp_all [keepUpTo]

private theorem kept_words_cover (size : Nat) : ∀ {item n e}, Row g plain largest item n e → n ≤ size →
    (item → ∃ w ∈ ((keepUpTo g plain largest size).getD n {}).items, w.Covers e) ∧
      ∃ w ∈ ((keepUpTo g plain largest size).getD n {}).words, w.Covers e := by
  induction size with
  | zero => exact fun row _ => by have := row.size_pos; omega
  | succ size ih =>
    intro item n e row small
    have length := size_keepUpTo (g := g) (plain := plain) (largest := largest) size
    rw [keepUpTo]
    generalize keepUpTo g plain largest size = kept at *
    by_cases old : n ≤ size
    · rw [show (kept.push _).getD n {} = kept.getD n {} by simp [Array.getElem?_push]; grind]
      exact ih row old
    rw [show (kept.push (nextSize plain largest kept)).getD n {} = nextSize plain largest kept by
      simp [show n = kept.size by omega]]
    have ofItem : (∃ w ∈ (nextSize plain largest kept).items, w.Covers e) → ∃ w ∈ (nextSize plain largest kept).words,
      w.Covers e :=
      fun ⟨_, mem, covers⟩ =>
        equal_effects_serve_alike (List.mem_append_left _ (List.mem_map_of_mem mem)) (.head _) covers.alone.joined
    cases row with
    | block mem =>
      refine (fun item => ⟨fun _ => item, ofItem item⟩) ?_
      simp only [nextSize, if_pos (show kept.size = 1 by omega)]
      exact equal_effects_serve_alike mem (.head _) (Word.covers_of _)
    | @repeats _ n _ _ body least most =>
      refine (fun item => ⟨fun _ => item, ofItem item⟩) ?_
      have := body.size_pos
      obtain ⟨_, mem, covers⟩ := (ih body (by omega)).2
      obtain ⟨_, made, covers⟩ := powers_cover_every_count covers.alone least most
      simp only [nextSize, if_neg (show kept.size ≠ 1 by omega), show kept.size - 1 = n by omega]
      exact equal_effects_serve_alike mem made covers
    | @join _ i j _ _ first rest =>
      have := first.size_pos
      have := rest.size_pos
      obtain ⟨a, isItem, first⟩ := (ih first (by omega)).1 rfl
      obtain ⟨b, isWord, rest⟩ := (ih rest (by omega)).2
      refine ⟨nofun, equal_effects_serve_alike (source := [a, b]) (List.mem_append_right _ ?_) (.head _)
        (rest.alone.append first.alone).joined⟩
      exact List.mem_flatMap.2 ⟨i, List.mem_range.2 (by omega), List.mem_flatMap.2 ⟨a, isItem,
        List.mem_map_of_mem (by rwa [show kept.size - i = j by omega])⟩⟩

/-- `holds` of each chain of this size that is picked; with `item`, of those that are one. The longer side of a row is
the outer loop, so that it is made once. -/
def allChains (largest : Nat) (kept : Array (Kept g)) : (fuel : Nat) → (picks : Nat → Bool) → (item : Bool) →
    (size : Nat) → (holds : List (Word g) → Bool) → Bool
  | 0, _, _, _, _ => false
  | fuel + 1, picks, item, size, holds =>
    if size < kept.size then
      (if item then (kept.getD size {}).items else (kept.getD size {}).words).all fun w => !picks w.key || holds [w]
    else
      (allChains largest kept fuel picks false (size - 1) fun body => (powers largest body).all (holds [·])) &&
      (item || (List.range (size - 1)).all fun less =>
        let first := less + 1
        if size < 2 * first then
          allChains largest kept fuel picks true first fun front =>
            allChains largest kept fuel (fun _ => true) false (size - first) (holds <| front ++ ·)
        else
          allChains largest kept fuel picks false (size - first) fun back =>
            allChains largest kept fuel (fun _ => true) true first (holds <| · ++ back))

theorem every_row_has_a_word (keeps : Nat) (fuel : Nat) : ∀ {isItem n e}, Row g plain largest isItem n e →
    ∀ item : Bool, (item → isItem) → ∃ key, ∀ picks holds, picks key = true →
    allChains largest (keepUpTo g plain largest (keeps + 1)) fuel picks item n holds →
    ∃ chain, ChainCovers chain e ∧ holds chain := by
  induction fuel with
  | zero => simp [allChains]
  | succ fuel ih =>
    intro isItem n e row item only
    simp only [allChains, size_keepUpTo]
    by_cases small : n < keeps + 1 + 1
    · have kept := kept_words_cover (keeps + 1) row (by omega)
      simp only [if_pos small, List.all_eq_true]
      cases item
      · exact let ⟨w, mem, covers⟩ :=
          kept.2; ⟨w.key, fun _ _ picked all => ⟨_, covers.alone, by simpa [picked] using all w mem⟩⟩
      · exact let ⟨w, mem, covers⟩ := kept.1 (only rfl)
          ⟨w.key, fun _ _ picked all => ⟨_, covers.alone, by simpa [picked] using all w mem⟩⟩
    simp only [if_neg small, Bool.and_eq_true, Bool.or_eq_true, List.all_eq_true (l := List.range _), List.mem_range]
    cases row with
    | block => omega
    | repeats body least most =>
      refine (ih body false nofun).imp fun _ finds picks holds picked all => ?_
      obtain ⟨_, covers, all⟩ := finds _ _ picked all.1
      obtain ⟨_, made, covers⟩ := powers_cover_every_count covers least most
      exact ⟨_, covers.alone, List.all_eq_true.1 all _ made⟩
    | @join _ i j _ _ first rest =>
      obtain ⟨less, rfl⟩ := Nat.exists_eq_add_of_le' first.size_pos
      have := rest.size_pos
      obtain ⟨frontKey, findsFront⟩ := ih first true id
      obtain ⟨backKey, findsBack⟩ := ih rest false nofun
      refine ⟨if less + 1 + j < 2 * (less + 1) then frontKey else backKey, fun picks holds picked all => ?_⟩
      have all := all.2.resolve_left (by simpa using only) less (by omega)
      simp only [Nat.succ_eq_add_one, Nat.zero_add, Nat.add_sub_cancel_left] at all
      split at all
      next longer =>
        obtain ⟨_, front, all⟩ := findsFront _ _ (by rwa [if_pos longer] at picked) all
        obtain ⟨_, back, all⟩ := findsBack _ _ rfl all
        exact ⟨_, back.append front, all⟩
      next shorter =>
        obtain ⟨_, back, all⟩ := findsBack _ _ (by rwa [if_neg shorter] at picked) all
        obtain ⟨_, front, all⟩ := findsFront _ _ rfl all
        exact ⟨_, back.append front, all⟩

end Lightproof
