import Lightproof.Proof.DeadEnds
import Lightproof.Proof.OnlyPresses
import Lightproof.Proof.Words
/-!
# Lemma `cases_cover_every_core`

A case is a shape with an ending for each procedure's skeleton. The cases can be closed in any order, on any thread.
-/
namespace Lightproof

structure Case where
  shape : Shape
  /-- By the body's calls of the helper, the most blocks in MAIN's skeleton. -/
  longest : Array (Option Nat)
  helperEnding : Routine
  bodyEnding : Routine

variable {g : Graph} {t : Tables g} {c : Core}

def Shape.stride (shape : Shape) (nested : Nat) : Nat :=
  max 1 (max shape.helper (shape.body + nested * (shape.helper - 1)))

@[inline] def Case.frameClosed (t : Tables g) (case : Case) (helperWord : Routine) (helper : Table)
    (finishing : Array FinishingRow) (bodyWord : Routine) (body : List Table) : Bool :=
  let shape := case.shape
  let nested := bodyWord.count .helper
  (case.longest.getD nested none).all fun room =>
    noMainAtAllWins t ⟨shape.loops, shape.hasHelper, helperWord, bodyWord, helper, body, shape.stride nested,
      max 1 shape.body, finishing⟩ room shape.bodyCallsOwed (shape.helperCallsOwed nested)

/-- How many sets the first five watched lights make. -/
def Tables.lightSets (t : Tables g) : Nat := (t.watch.stay.foldl (· ||| ·) 0 >>> 16 &&& 31).toNat + 1

/-- How many rows of `finishingRows` pay for themselves: none, unless a helper has many bodies and MAINs. -/
def Case.finishingLetters (t : Tables g) (case : Case) : Nat :=
  let longest := case.longest.foldl (fun most room => max most (room.getD 0)) 0
  let mains := 3 ^ (case.shape.body - case.bodyEnding.length + longest)
  if case.shape.loops || mains < 12 * t.lightSets * g.size then 0 else min 48 (longest * case.shape.body + 1)

def Case.helperClosed (t : Tables g) (case : Case) (helperWord : Routine) (path : List Table) : Bool :=
  let helper := t.watch.tabulate (follow path)
  let finishing := finishingRows t helper t.lightSets (case.finishingLetters t)
  everyWord t helper (letters case.shape.hasHelper) (case.frameClosed t helperWord helper finishing)
    (case.shape.body - case.bodyEnding.length) case.bodyEnding (case.bodyEnding.map (t.item helper))

def Case.closed (t : Tables g) (case : Case) : Bool :=
  everyWord t #[] (letters false) (case.helperClosed t)
    (case.shape.helper - case.helperEnding.length) case.helperEnding (case.helperEnding.map (t.item #[]))

def shapes (room : Room) : List Shape :=
  let lengths := List.range (min room.limit (room.first + room.second) + 1)
  lengths.flatMap fun helper => (lengths.filter (0 < ·)).flatMap fun body =>
    [⟨true, 0 < helper, helper, body⟩, ⟨false, 0 < helper, helper, body⟩]

/-- How many letters the endings have together. Larger searches are cut finer, unless they have few frames. -/
def endingLetters (room : Room) (shape : Shape) : Nat :=
  if room.limit ≤ 11 then 0 else if room.limit ≤ 14 ∨ shape.helper + shape.body ≤ 6 then 1 else 3

def Shape.budgets (g : Graph) (room : Room) (shape : Shape) : Array (Option Nat) :=
  .ofFn (n := if shape.hasHelper then shape.body + 1 else 1) (shape.longestMain g room ·)

def casesOf (t : Tables g) (shape : Shape) : List Case :=
  let longest := shape.budgets g t.room
  if longest.all (·.isNone) then [] else
  let inHelper := min shape.helper (endingLetters t.room shape)
  (endings t (letters false) inHelper).flatMap fun helperEnding =>
    (endings t (letters shape.hasHelper) (min shape.body (endingLetters t.room shape - inHelper))).map fun bodyEnding =>
      ⟨shape, longest, helperEnding, bodyEnding⟩

def cases (t : Tables g) : List Case := (shapes t.room).flatMap (casesOf t)

private theorem shape_is_listed {room : Room} (first : First g room c) (has : c.HasProcedure) :
    c.shape ∈ shapes room := by
  have := length_eq_skeleton c.body
  have := length_eq_skeleton c.helper
  have fits := first.fits
  obtain ⟨helper, body⟩ := no_procedure_only_presses first
  simp only [Core.Fits, Room.fits] at fits
  simp only [shapes, List.mem_flatMap, List.mem_filter, List.mem_range, decide_eq_true_eq]
  refine ⟨(skeleton c.helper).length, by omega, (skeleton c.body).length,
    ⟨by omega, List.length_pos_iff.2 (body has)⟩, ?_⟩
  by_cases unused : c.helper = [] <;> cases loops : c.loops <;> simp [Core.shape, loops, unused, List.length_pos_iff]
  all_goals simp [helper unused, unused]

private theorem skeletons_are_tried (valid : t.Valid) (first : First g t.room c) :
    Tried t (letters false) (skeleton c.helper) ∧ Tried t (letters c.shape.hasHelper) (skeleton c.body) := by
  refine ⟨⟨fun item mem => ?_, fun word mem => ?_⟩, ⟨fun item mem => ?_, fun word mem => ?_⟩⟩
  · obtain ⟨mem, notPress⟩ := List.mem_filter.1 mem
    have := first.helper_item_acts mem
    cases item <;> simp_all [letters, Item.effect]
  · obtain ⟨rule, holds, rfl⟩ := valid.banned word mem
    exact (rule_keeps_the_run first holds).2.2
  · obtain ⟨mem, notPress⟩ := List.mem_filter.1 mem
    have := first.body_item_acts mem
    by_cases unused : c.helper = [] <;> cases item <;>
      simp_all [letters, Item.effect, Core.shape, Core.helperEffect, effectOf]
  · obtain ⟨rule, holds, rfl⟩ := valid.banned word mem
    exact (rule_keeps_the_run first holds).2.1

private theorem procedures_walk (c : Core) :
    Walk c.shape.helper (c.helperEffect g) ∧
    Walk (c.shape.body + c.body.count .helper * (c.shape.helper - 1)) (c.bodyEffect g) := by
  have helper : Walk c.shape.helper (c.helperEffect g) :=
    (walk_of_routine (stride := 1) (helper := 0) (by omega) (.stay _) (.stay _) c.helper).mono (by simp [Core.shape])
  exact ⟨helper, (walk_of_routine (stride := 1) (by omega) (.stay _) helper c.body).mono (by simp [Core.shape])⟩

private theorem budget_is_listed (valid : t.Valid) (first : First g t.room c) (has : c.HasProcedure) :
    ∃ room, (c.shape.budgets g t.room)[c.body.count .helper]? = some (some room) ∧ (skeleton c.main).length ≤ room := by
  obtain ⟨room, budget, short⟩ := main_is_no_longer first has
  have tried := (skeletons_are_tried valid first).2.1
  have nested : c.body.count .helper < if c.shape.hasHelper then c.shape.body + 1 else 1 := by
    rw [← count_skeleton (by simp)]
    split
    · exact Nat.lt_succ_of_le List.count_le_length
    · exact Nat.lt_one_iff.2 (List.count_eq_zero.2 fun mem => by simpa [letters, *] using tried _ mem)
  exact ⟨room, by simp [Shape.budgets, nested, budget], short⟩

private theorem frame_is_open (valid : t.Valid) (first : First g t.room c) (has : c.HasProcedure)
    {helperEnding bodyEnding : Routine} {helper : Table} {body : List Table} {sets count : Nat}
    (helperRight : t.watch.Simulates helper.step (c.helperEffect g))
    (bodyRight : t.watch.Simulates (follow body) (c.bodyEffect g)) :
    ¬ Case.frameClosed t ⟨c.shape, c.shape.budgets g t.room, helperEnding, bodyEnding⟩
      (skeleton c.helper) helper (finishingRows t helper sets count) (skeleton c.body) body := by
  obtain ⟨room, entry, short⟩ := budget_is_listed valid first has
  unfold Case.frameClosed
  simp only [count_skeleton (show Item.helper ≠ .press by simp), Array.getD_eq_getD_getElem?, entry,
    Option.getD_some, Option.all_some]
  have describes : Frame.Describes ⟨c.shape.loops, c.shape.hasHelper, skeleton c.helper, skeleton c.body, helper, body,
      c.shape.stride (c.body.count .helper), max 1 c.shape.body, finishingRows t helper sets count⟩ t.watch c :=
    ⟨rfl, rfl, rfl, rfl, helperRight, bodyRight, Nat.le_max_left ..,
    (procedures_walk c).1.mono (Nat.le_trans (Nat.le_max_left ..) (Nat.le_max_right ..)),
    (procedures_walk c).2.mono (Nat.le_trans (Nat.le_max_right ..) (Nat.le_max_right ..)), Nat.le_max_left ..,
    (letters_of_routine (each := 1) (by omega) (.stay _) c.body).mono (by simp [Core.shape]; omega),
    fun _ _ => too_few_letters_are_left valid helperRight⟩
  exact fun none => no_main_wins valid first describes has short (dead_end_stays_dead none)

theorem cases_cover_every_core (valid : t.Valid) (first : First g t.room c) (has : c.HasProcedure) :
    ∃ case ∈ cases t, case.shape = c.shape ∧ ¬ case.closed t := by
  obtain ⟨helperTried, bodyTried⟩ := skeletons_are_tried valid first
  obtain ⟨helperEnding, helperListed, findsHelper⟩ :=
    every_word_is_tried valid helperTried (Nat.min_le_left c.shape.helper (endingLetters t.room c.shape))
  obtain ⟨bodyEnding, bodyListed, findsBody⟩ := every_word_is_tried valid bodyTried
    (Nat.min_le_left c.shape.body (endingLetters t.room c.shape - min c.shape.helper (endingLetters t.room c.shape)))
  refine ⟨⟨c.shape, c.shape.budgets g t.room, helperEnding, bodyEnding⟩,
    List.mem_flatMap.2 ⟨_, shape_is_listed first has, ?_⟩, rfl, fun closed => ?_⟩
  · obtain ⟨_, entry, _⟩ := budget_is_listed valid first has
    have some : ¬ (c.shape.budgets g t.room).all (·.isNone) := fun none => by
      simpa using Array.all_eq_true'.1 none _ (Array.mem_of_getElem? entry)
    rw [casesOf, if_neg some]
    exact List.mem_flatMap.2 ⟨_, helperListed, List.mem_map.2 ⟨_, bodyListed, rfl⟩⟩
  · obtain ⟨path, helperStands, closed⟩ := findsHelper (h := 1) (by simp) closed
    have helper := (helperStands c.helper rfl).tabulate valid.watch
    obtain ⟨body, bodyStands, closed⟩ := findsBody (fun _ => helper) closed
    exact frame_is_open valid first has helper (bodyStands c.body rfl) closed

end Lightproof
