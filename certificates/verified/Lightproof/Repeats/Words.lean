import Std.Data.HashMap
import Lightproof.Proof.Orbits
import Lightproof.Repeats.Summaries
/-!
# Lemma `equal_effects_serve_alike`

One *word* stands for all rows of its size that have one summary. The run may be won inside one of them and not another,
so a word keeps a test for each.
-/
namespace Lightproof

/-- A pose, and the lights that are dark. -/
abbrev Stand (g : Graph) := g.Pose × Nat

structure Word (g : Graph) where
  summary : Summary g
  mayWin : List (g.Pose → Nat → Bool)
  /-- Says which job tries it. -/
  key : Nat := 0

variable {g : Graph}

/-- Where it leads, or `none` if the run is won on the way. -/
def Effect.play (e : Effect g) (s : Stand g) : Option (Stand g) :=
  if g.lightsUp s.2 (e.presses s.1) then none else some (e.pose s.1, (e.presses s.1).foldl g.press s.2)

theorem Effect.play_mul (a b : Effect g) (s : Stand g) : (a * b).play s = (a.play s).bind b.play := by
  by_cases wins : g.lightsUp s.2 (a.presses s.1) <;> simp [play, Graph.lightsUp_append, wins]

/-- Long words are too many to keep, so they are followed piece by piece. -/
def playChain : List (Word g) → g.Pose → Nat → Option (Stand g)
  | [], p, dark => if dark = 0 then none else some (p, dark)
  | w :: rest, p, dark =>
    if dark &&& w.summary.pressed[p] = dark && w.mayWin.any (· p dark) then none
    else playChain rest w.summary.pose[p] (g.change dark w.summary.changed[p])

structure Word.Covers (w : Word g) (e : Effect g) : Prop where
  summary : w.summary.Describes e
  wins : ∀ p dark, g.lightsUp dark (e.presses p) → ∃ test ∈ w.mayWin, test p dark

def ChainCovers : List (Word g) → Effect g → Prop
  | [], e => e = 1
  | w :: rest, e => ∃ a b, e = a * b ∧ w.Covers a ∧ ChainCovers rest b

variable {w : Word g} {chain : List (Word g)} {e : Effect g}

theorem Word.Covers.alone (covers : w.Covers e) : ChainCovers [w] e := ⟨e, 1, by simp, covers, rfl⟩

theorem ChainCovers.append {back : List (Word g)} {b : Effect g} (second : ChainCovers back b) :
    ∀ {front : List (Word g)} {a}, ChainCovers front a → ChainCovers (front ++ back) (a * b)
  | [], _, rfl => by simpa
  | _ :: _, _, ⟨x, _, rfl, covers, rest⟩ => ⟨x, _, Effect.mul_assoc .., covers, second.append rest⟩

theorem ChainCovers.play {s' : Stand g} : ∀ {chain : List (Word g)} {e p dark}, ChainCovers chain e →
    playChain chain p dark = some s' → e.play (p, dark) = some s'
  | [], _, _, _, rfl, played => by simpa [playChain, Effect.play, Graph.lightsUp] using played
  | w :: _, _, p, dark, ⟨a, _, rfl, covers, rest⟩, played => by
    rw [playChain, Option.ite_none_left_eq_some, covers.summary.pose, covers.summary.changed] at played
    have loses : ¬ g.lightsUp dark (a.presses p) := fun wins =>
      played.1 (by simpa using ⟨covers.summary.presses_dark wins, covers.wins p dark wins⟩)
    rw [Effect.play_mul, Effect.play, if_neg loses]
    exact rest.play played.2

theorem ChainCovers.wins (covers : ChainCovers chain e) {p dark} (wins : g.lightsUp dark (e.presses p)) :
    (playChain chain p dark).isNone := by
  cases played : playChain chain p dark with
  | none => rfl
  | some _ => simpa [Effect.play, wins] using covers.play played

def Word.of (e : Effect g) : Word g := { summary := .of e, mayWin := [fun p dark => g.lightsUp dark (e.presses p)] }

theorem Word.covers_of (e : Effect g) : (Word.of e).Covers e := ⟨Summary.describes_of e, by simp [Word.of]⟩

def summaryOf : List (Word g) → Summary g
  | [] => .of 1
  | [w] => w.summary
  | w :: rest => w.summary.andThen (summaryOf rest)

theorem ChainCovers.summary : ∀ {chain : List (Word g)} {e}, ChainCovers chain e → (summaryOf chain).Describes e
  | [], _, rfl => Summary.describes_of 1
  | [_], _, ⟨_, _, rfl, covers, rfl⟩ => by simpa [summaryOf] using covers.summary
  | _ :: _ :: _, _, ⟨_, _, rfl, covers, rest⟩ => covers.summary.andThen rest.summary

def joined (chain : List (Word g)) :
    Word g := { summary := summaryOf chain, mayWin := [fun p dark => (playChain chain p dark).isNone] }

theorem ChainCovers.joined (covers : ChainCovers chain e) : (joined chain).Covers e :=
  ⟨covers.summary, fun _ _ wins => ⟨_, .head _, covers.wins wins⟩⟩

/-- None of so many rounds of the chain wins, and `holds` after each. -/
@[inline] def roundsLose (chain : List (Word g)) (holds : Stand g → Bool) (rounds : Nat) (s : Stand g) : Bool :=
  orbitSurvives (fun s => (playChain chain s.1 s.2).filter holds) true rounds s

theorem ChainCovers.rounds (covers : ChainCovers chain e) {holds : Stand g → Bool} {rounds count : Nat} {s : Stand g}
    (checked : roundsLose chain holds rounds s) (least : 0 < count) (most : count ≤ rounds) :
    ∃ s', (e.times count).play s = some s' ∧ holds s' := by
  have survives := orbit_survives (n := count) checked fun _ => most
  obtain ⟨more, rfl⟩ := Nat.exists_eq_add_of_le' least
  clear checked least most
  induction more generalizing s with
  | zero =>
    obtain ⟨s', first⟩ := Option.isSome_iff_exists.1 (Option.isSome_of_isSome_bind survives)
    rw [Option.filter_eq_some_iff] at first
    exact ⟨s', by simpa [Effect.times] using covers.play first.1, first.2⟩
  | succ more ih =>
    obtain ⟨s', first⟩ := Option.isSome_iff_exists.1 (Option.isSome_of_isSome_bind survives)
    simp only at first
    rw [afterRounds, first] at survives
    rw [Effect.times, Effect.play_mul, covers.play (Option.filter_eq_some_iff.1 first).1]
    exact ih survives

private abbrev Merged (g : Graph) := Std.HashMap (Summary g) (List (g.Pose → Nat → Bool))

private def Merged.add (merged : Merged g) (w : Word g) : Merged g :=
  merged.alter w.summary fun known => w.mayWin ++ known.getD []

/-- One word for each summary among those that the sources give. -/
def merge {α : Type} (sources : List α) (wordsOf : α → List (Word g)) : List (Word g) :=
  (sources.foldl (fun merged source => (wordsOf source).foldl Merged.add merged) ∅).toList.zipIdx.map
    fun ((summary, mayWin), key) => ⟨summary, mayWin, key⟩

theorem equal_effects_serve_alike {α : Type} {sources : List α} {wordsOf : α → List (Word g)} {source : α}
    (listed : source ∈ sources) (made : w ∈ wordsOf source) (covers : w.Covers e) :
    ∃ kept ∈ merge sources wordsOf, kept.Covers e := by
  have holds : ∀ (words : List (Word g)) (merged : Merged g),
      (w ∈ words ∨ ∃ tests, merged[w.summary]? = some tests ∧ w.mayWin ⊆ tests) →
      ∃ tests, (words.foldl Merged.add merged)[w.summary]? = some tests ∧ w.mayWin ⊆ tests := by
    intro words
    induction words with
    | nil => simp
    | cons first rest ih =>
      refine fun merged h => ih _ ?_
      simp only [Merged.add, Std.HashMap.getElem?_alter, beq_iff_eq]
      obtain mem | ⟨tests, found, all⟩ := h
      · exact (List.mem_cons.1 mem).symm.imp_right fun same => by simp [same]
      · by_cases same : first.summary = w.summary <;> simp [same, found, all, List.subset_append_of_subset_right]
  obtain ⟨tests, found, all⟩ := holds (sources.flatMap wordsOf) ∅ (.inl (List.mem_flatMap.2 ⟨_, listed, made⟩))
  rw [List.foldl_flatMap, ← Std.HashMap.mem_toList_iff_getElem?_eq_some] at found
  obtain ⟨key, found⟩ := List.getElem?_of_mem found
  exact ⟨⟨w.summary, tests, key⟩, List.mem_map.2 ⟨((w.summary, tests), key), List.mem_zipIdx_iff_getElem?.2 found, rfl⟩,
    covers.summary, fun p dark wins => (covers.wins p dark wins).imp fun _ => .imp_left (all ·)⟩

end Lightproof
