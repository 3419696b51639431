import Lightproof.Proof.Budget
import Lightproof.Proof.Finishing
import Lightproof.Proof.Presses
/-!
# Lemma `no_main_wins`

For one *frame*, a helper's skeleton with a body's, this lists every skeleton of MAIN that the first winner could have.
-/
namespace Lightproof

structure Frame where
  loops : Bool
  hasHelper : Bool
  helperWord : Routine
  bodyWord : Routine
  helper : Table
  body : List Table
  /-- The most actions that one block of MAIN carries out. -/
  stride : Nat
  /-- The most letters that one does. -/
  letters : Nat
  finishing : Array FinishingRow

variable {g : Graph} {t : Tables g} {f : Frame} {c : Core}

@[inline] def Frame.outOfReach (f : Frame) (t : Tables g) (room : Nat) (r : Reach) : Bool :=
  !f.loops && (cannotFinish g.size f.finishing (room * f.letters) r || tooFar t.far (room * f.stride) r)

/-- If MAIN ends here. -/
@[inline] def Frame.missesALight (f : Frame) (g : Graph) (r : Reach) : Bool :=
  if f.loops then loopMisses g.size f.body r else missesSome r

@[inline] def noneKnown (_room : Nat) (_r : Reach) : Bool := false

/-- MAIN's skeleton so far is `path`, backwards. It leads to `r`, has `room` for more blocks, and still owes these
calls. `dead` tells of dead ends that are known. -/
@[specialize] def noMainWins (t : Tables g) (f : Frame) (dead : Nat → Reach → Bool) (room : Nat) (r : Reach)
    (bodyCalls helperCalls : Nat) (path : Routine) : Bool :=
  room < bodyCalls + helperCalls || dead room r || f.outOfReach t room r ||
  ((0 < bodyCalls + helperCalls || f.missesALight g r ||
      noPressesWin g t.room ⟨f.loops, path.reverse, f.bodyWord, f.helperWord⟩) &&
    match room with
    | 0 => true
    | room + 1 =>
      (poseOf (t.forward.step r) == poseOf r ||
        noMainWins t f dead room (t.forward.step r) bodyCalls helperCalls (.forward :: path)) &&
      (poseOf (t.jump.step r) == poseOf r ||
        noMainWins t f dead room (t.jump.step r) bodyCalls helperCalls (.jump :: path)) &&
      (poseOf (t.left.step r) == poseOf r || beginsWithAny t.bannedTurns (.left :: path) ||
        noMainWins t f dead room (t.left.step r) bodyCalls helperCalls (.left :: path)) &&
      (poseOf (t.right.step r) == poseOf r || beginsWithAny t.bannedTurns (.right :: path) ||
        noMainWins t f dead room (t.right.step r) bodyCalls helperCalls (.right :: path)) &&
      (f.loops || noMainWins t f dead room (follow f.body r) (bodyCalls - 1) helperCalls (.body :: path)) &&
      (!f.hasHelper || noMainWins t f dead room (f.helper.step r) bodyCalls (helperCalls - 1) (.helper :: path)))

/-- The frame is that of this core. -/
structure Frame.Describes (f : Frame) (w : Watch g) (c : Core) : Prop where
  loops : f.loops = c.loops
  hasHelper : f.hasHelper = !c.helper.isEmpty
  helperWord : f.helperWord = skeleton c.helper
  bodyWord : f.bodyWord = skeleton c.body
  helper : w.Simulates f.helper.step (c.helperEffect g)
  body : w.Simulates (follow f.body) (c.bodyEffect g)
  moves : 0 < f.stride
  helperWalk : Walk f.stride (c.helperEffect g)
  bodyWalk : Walk f.stride (c.bodyEffect g)
  someLetters : 0 < f.letters
  bodyLetters : Letters (c.helperEffect g) f.letters (c.bodyEffect g)
  finishing : ∀ k r, cannotFinish g.size f.finishing k r → Hopeless w (c.helperEffect g) k r

private def Core.effectOfMain (g : Graph) (c : Core) : Routine → Effect g :=
  effectOf (c.callEffect g) (c.helperEffect g)

private def TracksMain (t : Tables g) (c : Core) (r : Reach) (done : Routine) : Prop :=
  t.watch.Tracks r ((c.effectOfMain g done).pose g.start) ((c.effectOfMain g done).presses g.start)

private theorem TracksMain.snoc {r : Reach} {done : Routine} {item : Item} {next : Reach → Reach}
    (tracks : TracksMain t c r done)
    (simulates : t.watch.Simulates next (item.effect (c.callEffect g) (c.helperEffect g))) :
    TracksMain t c (next r) (done ++ [item]) := by
  simpa [TracksMain, Core.effectOfMain, effectOf] using simulates _ _ _ tracks

variable (valid : t.Valid) (first : First g t.room c) (frame : f.Describes t.watch c)

include valid first frame in
private theorem not_too_far {r : Reach} {done rest : Routine} {room : Nat} (split : c.main = done ++ rest)
    (tracks : TracksMain t c r done) (short : (skeleton rest).length ≤ room) :
    f.outOfReach t room r = false := by
  refine Bool.eq_false_iff.2 fun far => ?_
  simp only [Frame.outOfReach, Bool.and_eq_true, Bool.or_eq_true, Bool.not_eq_true', frame.loops, valid.far] at far
  have call : c.callEffect g = c.bodyEffect g := by simp [Core.callEffect, far.1]
  have walk := (walk_of_routine frame.moves (call ▸ frame.bodyWalk) frame.helperWalk rest).mono (k' := room * f.stride)
    (by simpa using Nat.mul_le_mul_right _ short)
  have letters := (letters_of_routine frame.someLetters (call ▸ frame.bodyLetters) rest).mono
    (Nat.mul_le_mul_right _ short)
  obtain ⟨light, real, unpressed⟩ := far.2.elim (frame.finishing _ _ · _ _ _ letters tracks)
    (light_is_too_far valid.watch · tracks walk)
  exact unpressed (by simpa [Core.mainEffect, Core.effectOfMain, split] using
    (first.wins.finite far.1).presses_every_light real)

include first frame in
private theorem stands_on_all {r : Reach} (tracks : TracksMain t c r c.main) :
    f.missesALight g r = false := by
  refine Bool.eq_false_iff.2 fun misses => ?_
  cases loops : c.loops <;>
    simp only [Frame.missesALight, frame.loops, loops, Bool.false_eq_true, if_false, if_true] at misses
  · obtain ⟨bit, missed⟩ := misses_of_missesSome misses
    obtain ⟨real, unpressed, _⟩ := tracks.2 bit missed
    exact unpressed ((first.wins.finite loops).presses_every_light real)
  · obtain ⟨n, wins⟩ := first.wins
    exact loop_misses_a_light (lead := c.mainEffect g) misses frame.body tracks n
      (by simpa only [Core.periodEffect, loops, if_true] using wins)

include valid first in
private theorem action_is_tried {r : Reach} {done rest : Routine} (a : Action)
    (split : c.main = done ++ .ofAction a :: rest)
    (tracks : TracksMain t c r done) :
    TracksMain t c ((t.action a).step r) (done ++ [.ofAction a]) ∧ (poseOf ((t.action a).step r) == poseOf r) = false ∧
      beginsWithAny t.bannedTurns (.ofAction a :: (skeleton done).reverse) = false := by
  refine ⟨tracks.snoc (by simpa using valid.action a), ?_, Bool.eq_false_iff.2 fun banned => ?_⟩
  · rw [(valid.action a _ _ _ tracks).1, tracks.1]
    exact beq_false_of_ne fun same => first.main_moves split (Fin.ext same)
  · obtain ⟨word, mem, before, ends⟩ := beginsWithAny_iff.1 banned
    obtain ⟨rule, holds, same⟩ := valid.banned _ (valid.bannedTurns word mem)
    refine (rule_keeps_the_run first holds).1 ⟨before.reverse, skeleton rest, ?_⟩
    rw [same, ← List.reverse_append, ends]
    simp [split, skeleton_action]

include valid first frame in
private theorem reaches_the_winner (rest : Routine) : ∀ {done room r bodyCalls helperCalls}, c.main = done ++ rest →
    TracksMain t c r done → (skeleton rest).length ≤ room → bodyCalls ≤ rest.count .body →
      helperCalls ≤ rest.count .helper →
    ¬ noMainWins t f noneKnown room r bodyCalls helperCalls (skeleton done).reverse := by
  induction rest with
  | nil =>
    intro done room r bodyCalls helperCalls split tracks short owedBody owedHelper none
    unfold noMainWins at none
    rw [not_too_far valid first frame split tracks short] at none
    obtain rfl : c.main = done := by simpa using split
    obtain rfl : bodyCalls = 0 := by simpa using owedBody
    obtain rfl : helperCalls = 0 := by simpa using owedHelper
    rw [stands_on_all first frame tracks, List.reverse_reverse, frame.loops, frame.bodyWord, frame.helperWord] at none
    exact no_presses_win valid.turnsStay (by simp [noneKnown] at none; exact none.1) first.fits first.wins
  | cons item rest ih =>
    intro done room r bodyCalls helperCalls split tracks short owedBody owedHelper none
    have next := @ih (done ++ [item])
    simp only [List.append_assoc, List.singleton_append, skeleton_append, List.reverse_append] at next
    by_cases press : item = .press
    · subst press
      exact next split (tracks.snoc (next := id) fun _ _ _ h => h.press) short owedBody owedHelper none
    have owed := calls_le_skeleton (item :: rest)
    unfold noMainWins at none
    rw [not_too_far valid first frame split tracks short, decide_eq_false (by omega)] at none
    rw [skeleton_cons press] at short next
    obtain ⟨room, rfl⟩ : ∃ less, room = less + 1 := ⟨room - 1, by simp at short; omega⟩
    replace short : (skeleton rest).length ≤ room := by simpa using short
    simp only [noneKnown, Bool.false_or, Bool.and_eq_true] at none
    obtain ⟨_, ⟨⟨⟨⟨forward, jump⟩, left⟩, right⟩, body⟩, helper⟩ := none
    have acts := first.main_item_acts (item := item) (by simp [split])
    cases item with
    | press => contradiction
    | forward =>
      obtain ⟨tracks, moves, _⟩ := action_is_tried valid first .forward split tracks
      exact next split tracks short owedBody owedHelper
        ((Bool.or_eq_true_iff.1 forward).resolve_left (Bool.eq_false_iff.1 moves))
    | jump =>
      obtain ⟨tracks, moves, _⟩ := action_is_tried valid first .jump split tracks
      exact next split tracks short owedBody owedHelper
        ((Bool.or_eq_true_iff.1 jump).resolve_left (Bool.eq_false_iff.1 moves))
    | left =>
      obtain ⟨tracks, kept⟩ := action_is_tried valid first .left split tracks
      exact next split tracks short owedBody owedHelper
        ((Bool.or_eq_true_iff.1 left).resolve_left (Bool.eq_false_iff.1 (Bool.or_eq_false_iff.2 kept)))
    | right =>
      obtain ⟨tracks, kept⟩ := action_is_tried valid first .right split tracks
      exact next split tracks short owedBody owedHelper
        ((Bool.or_eq_true_iff.1 right).resolve_left (Bool.eq_false_iff.1 (Bool.or_eq_false_iff.2 kept)))
    | body =>
      have finite : c.loops = false :=
        Bool.eq_false_iff.2 fun loops => acts (by simp [Item.effect, Core.callEffect, loops])
      exact next (bodyCalls := bodyCalls - 1) split
        (tracks.snoc (by simpa [Item.effect, Core.callEffect, finite] using frame.body))
        short (by simpa using owedBody) owedHelper (by simpa [frame.loops, finite] using body)
    | helper =>
      have used : c.helper ≠ [] := fun unused => acts (by simp [Item.effect, Core.helperEffect, unused, effectOf])
      exact next (helperCalls := helperCalls - 1) split (tracks.snoc frame.helper) short owedBody
        (by simpa using owedHelper)
        (by simpa [frame.hasHelper, used] using helper)

include valid first frame in
theorem no_main_wins (has : c.HasProcedure) {room : Nat} (short : (skeleton c.main).length ≤ room) :
    ¬ noMainWins t f noneKnown room (t.watch.stay.at g.start) c.shape.bodyCallsOwed
    (c.shape.helperCallsOwed (c.body.count .helper)) [] :=
  reaches_the_winner valid first frame c.main (done := []) rfl (valid.watch.tracks g.start) short
    (first.pays_calls has).1
    (first.pays_calls has).2

end Lightproof
