import Std.Data.HashMap.Lemmas
import Lightproof.Proof.Mains
/-!
# Lemma `dead_end_stays_dead`

Whether a beginning of MAIN can go on to stand on all watched lights depends only on its reach and its room. Long MAINs
come to the same reach in many ways, so for them each answer is worked out once.
-/
namespace Lightproof

variable {g : Graph} (t : Tables g) (f : Frame)

private def nexts (r : Reach) : List Reach :=
  [t.forward.step r, t.jump.step r, t.left.step r, t.right.step r] ++ (if f.loops then [] else [follow f.body r]) ++
    if f.hasHelper then [f.helper.step r] else []

private def Dead (room : Nat) (r : Reach) : Prop :=
  ∀ bodyCalls helperCalls path, noMainWins t f noneKnown room r bodyCalls helperCalls path

/-- By room and reach, whether that is a dead end. -/
private abbrev Known :=
  { known : Std.HashMap (Nat × Reach) Bool // ∀ room r, known[(room, r)]? = some true → Dead t f room r }

variable {t f}

private def Known.dead (known : Known t f) (room : Nat) (r : Reach) : Bool :=
  f.outOfReach t room r || known.val[(room, r)]? == some true

private theorem Known.dead_sound {known : Known t f} {room : Nat} {r : Reach} (dead : known.dead room r) :
    Dead t f room r :=
  (Bool.or_eq_true_iff.1 dead).elim (fun far _ _ _ => by
    unfold noMainWins; simp [far]) (known.property room r <| eq_of_beq ·)

private def Known.record (known : Known t f) (room : Nat) (r : Reach) : Known t f :=
  let dead := f.missesALight g r && (room = 0 || (nexts t f r).all (known.dead (room - 1)))
  ⟨known.val.insert (room, r) dead, fun room' r' found => by
    rw [Std.HashMap.getElem?_insert] at found
    split at found
    next same =>
      obtain ⟨rfl, rfl⟩ := Prod.mk.inj (eq_of_beq same)
      simp only [dead, Option.some.injEq, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq,
        List.all_eq_true] at found
      intro _ _ _
      unfold noMainWins
      match room with
      | 0 => simp [found.1]
      | room + 1 =>
        have later := fun next mem => Known.dead_sound (found.2.resolve_left (by omega) next mem)
        cases loops : f.loops <;> cases helper : f.hasHelper <;> simp_all [nexts, Dead]
    next => exact known.property _ _ found⟩

/-- It gives up at a million entries, which costs only time. -/
private def Known.explore (known : Known t f) (room : Nat) (r : Reach) : Known t f :=
  if 1000000 ≤ known.val.size || f.outOfReach t room r || known.val.contains (room, r) then known else
  match room with
  | 0 => known.record 0 r
  | room + 1 => ((nexts t f r).foldl (fun known next => explore known room next) known).record (room + 1) r

/-- `noMainWins` from the start, with the dead ends worked out first if there is room for a long MAIN. -/
def noMainAtAllWins (t : Tables g) (f : Frame) (room bodyCalls helperCalls : Nat) : Bool :=
  let start := t.watch.stay.at g.start
  if room < 14 then noMainWins t f noneKnown room start bodyCalls helperCalls [] else
  let known : Known t f := Known.explore ⟨{}, by simp⟩ room start
  noMainWins t f known.dead room start bodyCalls helperCalls []

theorem dead_end_stays_dead {room bodyCalls helperCalls : Nat} (none : noMainAtAllWins t f room bodyCalls helperCalls) :
    noMainWins t f noneKnown room (t.watch.stay.at g.start) bodyCalls helperCalls [] := by
  have general : ∀ (known : Known t f) room r bodyCalls helperCalls path,
    noMainWins t f known.dead room r bodyCalls helperCalls path →
      noMainWins t f noneKnown room r bodyCalls helperCalls path := fun known room => by
    induction room with
    | zero =>
      intro r bodyCalls helperCalls path none
      by_cases dead : known.dead 0 r
      · exact Known.dead_sound dead ..
      · simpa [noMainWins, dead, noneKnown] using none
    | succ room ih =>
      intro r bodyCalls helperCalls path none
      by_cases dead : known.dead (room + 1) r
      · exact Known.dead_sound dead ..
      · rw [noMainWins] at none ⊢
        simp only [Bool.or_eq_true, Bool.and_eq_true] at none ⊢
        refine none.imp (.imp_left (.imp_right (absurd · dead))) (.imp_right ?_)
        repeat' first | exact Or.imp_right (ih _ _ _ _) | apply And.imp
  unfold noMainAtAllWins at none
  split at none
  · exact none
  · exact general _ _ _ _ _ _ none

end Lightproof
