import Lightproof.Proof.Tables
/-!
# Lemma `every_word_is_tried`

The skeletons of a procedure are listed from their last letter to their first, each with tables for what it does.
-/
namespace Lightproof

variable {g : Graph} {t : Tables g}

def letters (calls : Bool) : List Item := [.forward, .jump, .left, .right] ++ if calls then [.helper] else []

def Tables.item (t : Tables g) (helper : Table) : Item → Table
  | .forward => t.forward | .jump => t.jump | .left => t.left | .right => t.right | _ => helper

/-- The words of this length that no rule rewrites. -/
def endings (t : Tables g) (letters : List Item) : Nat → List Routine
  | 0 => [[]]
  | n + 1 => (endings t letters n).flatMap fun word => (letters.map (· :: word)).filter (!beginsWithAny t.banned ·)

/-- Tries each way to put `missing` letters before `word`. On a small map, one table for the end of a word saves time on
each of its beginnings. -/
@[specialize] def everyWord (t : Tables g) (helper : Table) (letters : List Item) (passes : Routine → List Table →
    Bool) :
    (missing : Nat) → (word : Routine) → List Table → Bool
  | 0, word, path => passes word path
  | missing + 1, word, path =>
    let path := if missing = 2 ∧ 1 < path.length ∧ g.size ≤ 512 then [t.watch.tabulate (follow path)] else path
    letters.all fun item =>
      beginsWithAny t.banned (item :: word) ||
        everyWord t helper letters passes missing (item :: word) (t.item helper item :: path)

/-- The tables do what any routine with this skeleton does. -/
def Stands (w : Watch g) (helper : Effect g) (path : List Table) (word : Routine) : Prop :=
  ∀ r, skeleton r = word → w.Simulates (follow path) (effectOf 1 helper r)

/-- A word over the letters that no rule rewrites. -/
def Tried (t : Tables g) (letters : List Item) (word : Routine) : Prop :=
  (∀ item ∈ word, item ∈ letters) ∧ ∀ banned ∈ t.banned, ¬ banned <:+: word

private theorem Tried.tail {letters : List Item} {u v : Routine} (h : Tried t letters (u ++ v)) : Tried t letters v :=
  ⟨fun item mem => h.1 item (by simp [mem]), fun b mem inside =>
    h.2 b mem (inside.trans (List.suffix_append u v).isInfix)⟩

private theorem Tried.not_banned {letters : List Item} {word : Routine} (h : Tried t letters word) :
    beginsWithAny t.banned word = false := Bool.eq_false_iff.2 fun begins =>
  let ⟨banned, mem, begins⟩ := beginsWithAny_iff.1 begins
  h.2 banned mem begins.isInfix

private theorem mem_endings {letters : List Item} {word : Routine} (h : Tried t letters word) :
    word ∈ endings t letters word.length := by
  induction word with
  | nil => simp [endings]
  | cons item word ih =>
    exact List.mem_flatMap.2 ⟨word, ih (Tried.tail (u := [item]) h), by simp [h.not_banned, h.1 item]⟩

variable {helper : Table} {h : Effect g} {calls : Bool}
variable (valid : t.Valid) (called : calls → t.watch.Simulates helper.step h)

private theorem stands_nil : Stands t.watch h [] [] := fun r bare => by
  induction r with
  | nil => exact Watch.simulates_one
  | cons item r ih =>
    by_cases press : item = .press
    · subst press; exact (ih bare).after_press
    · simp [skeleton_cons press] at bare

include valid called in
private theorem Stands.cons {path : List Table} {word : Routine} {item : Item} (stands : Stands t.watch h path word)
    (letter : item ∈ letters calls) : Stands t.watch h (t.item helper item :: path) (item :: word) := fun r bare => by
  have one : t.watch.Simulates (t.item helper item).step (item.effect 1 h) := by
    cases item
    case forward => exact valid.action .forward
    case jump => exact valid.action .jump
    case left => exact valid.action .left
    case right => exact valid.action .right
    case helper => exact called (by simpa [letters] using letter)
    all_goals simp [letters] at letter
  induction r with
  | nil => simp at bare
  | cons head r ih =>
    by_cases press : head = .press
    · subst press; exact (ih bare).after_press
    · obtain ⟨rfl, rest⟩ := List.cons.inj (skeleton_cons press r ▸ bare)
      exact one.mul (stands r rest)

include valid called in
private theorem stands_map {word : Routine} (over : ∀ item ∈ word, item ∈ letters calls) :
    Stands t.watch h (word.map (t.item helper)) word := by
  induction word with
  | nil => exact stands_nil
  | cons item word ih => exact (ih fun i mem => over i (.tail _ mem)).cons valid called (over item (.head _))

include valid called in
private theorem everyWord_sound {passes : Routine → List Table → Bool} (backwards : Routine) : ∀ {word path},
    everyWord t helper (letters calls) passes backwards.length word path → Stands t.watch h path word →
    Tried t (letters calls) (backwards.reverse ++ word) →
    ∃ path, Stands t.watch h path (backwards.reverse ++ word) ∧ passes (backwards.reverse ++ word) path := by
  induction backwards with
  | nil => exact fun all stands _ => ⟨_, stands, all⟩
  | cons item backwards ih =>
    intro word path all stands tried
    simp only [List.reverse_cons, List.append_assoc, List.singleton_append] at tried ⊢
    have letter := tried.1 item (by simp)
    have next := List.all_eq_true.1 all item letter
    rw [tried.tail.not_banned, Bool.false_or] at next
    refine ih next (Stands.cons valid called ?_ letter) tried
    split
    · exact fun r bare => (stands r bare).tabulate valid.watch
    · exact stands

include valid in
/-- The word has one of the `endings` of `split` letters, and the search from that ending comes to it. -/
theorem every_word_is_tried {word : Routine} (tried : Tried t (letters calls) word) {split : Nat}
    (le : split ≤ word.length) :
    ∃ ending ∈ endings t (letters calls) split, ∀ {helper h passes}, (calls → t.watch.Simulates helper.step h) →
      everyWord t helper (letters calls) passes (word.length - ending.length) ending (ending.map (t.item helper)) →
      ∃ path, Stands t.watch h path word ∧ passes word path := by
  obtain ⟨front, ending, rfl, rfl⟩ : ∃ front ending, word = front ++ ending ∧ ending.length = split :=
    ⟨word.take (word.length - split), word.drop (word.length - split), by simp, by simp; omega⟩
  refine ⟨ending, mem_endings tried.tail, fun called all => ?_⟩
  simpa using everyWord_sound valid called front.reverse (by simpa using all) (stands_map valid called tried.tail.1)
    (by simpa using tried)

end Lightproof
