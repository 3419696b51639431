import Lightproof.Proof.Core
import Lightproof.Proof.Poses
/-!
# Lemma `every_winner_has_a_core`

Nothing follows a call that does not return. If some procedure calls nothing, it is the helper, and the other is the
body, which returns or ends by calling itself. If both make calls, neither returns, and they join into one loop.
-/
namespace Lightproof
open Effect

variable {g : Graph} {program : Program}

def Procedure.other : Procedure → Procedure | .p1 => .p2 | .p2 => .p1

theorem Procedure.eq_or_other (p q : Procedure) : q = p ∨ q = p.other := by cases p <;> cases q <;> simp [other]

/-- A routine's blocks as items, where `body` is the body. -/
private def items (body : Procedure) (blocks : List Block) : Routine := blocks.map fun
  | .act a => .ofAction a
  | .press => .press
  | .call p => if p = body then .body else .helper

@[simp] private theorem length_items (body : Procedure) (blocks : List Block) :
    (items body blocks).length = blocks.length :=
  List.length_map _

/-- These blocks have the effect `e` and come to an end, if the run lasts that long. -/
private def Returns (program : Program) (blocks : List Block) (e : Effect g) : Prop :=
  ∀ n rest, ∃ m ≤ n, Begins (trace g program n (blocks ++ rest)) (e * trace g program m rest)

private theorem Returns.append {u v : List Block} {a b : Effect g} (hu : Returns program u a)
    (hv : Returns program v b) :
    Returns program (u ++ v) (a * b) := fun n rest => by
  obtain ⟨m, _, first⟩ := hu n (v ++ rest)
  obtain ⟨k, _, second⟩ := hv m rest
  exact ⟨k, by omega, by rw [List.append_assoc, mul_assoc]; exact first.trans (second.after a)⟩

private theorem returns_of_calls (body : Procedure) (b h : Effect g) (blocks : List Block)
    (calls : ∀ p, .call p ∈ blocks → Returns program (program.body p) (if p = body then b else h)) :
    Returns program blocks (effectOf b h (items body blocks)) := by
  induction blocks with
  | nil => exact fun n _ => ⟨n, by omega, 1, by simp [items, effectOf]⟩
  | cons block blocks ih =>
    refine Returns.append (u := [block]) (fun n rest => ?_) (ih fun p mem => calls p (.tail _ mem))
    match n, block with
    | 0, _ => exact ⟨0, by omega, one_begins _⟩
    | n + 1, .act a => exact ⟨n, by omega, 1, by simp [trace]⟩
    | n + 1, .press => exact ⟨n, by omega, 1, by simp [trace, Item.effect]⟩
    | n + 1, .call p =>
      obtain ⟨m, _, begins⟩ := calls p (.head _) n rest
      exact ⟨m, by omega, by by_cases same : p = body <;> simp_all [trace, Item.effect]⟩

private theorem returns_without_calls (body : Procedure) (b h : Effect g) {blocks : List Block}
    (free : ∀ p, .call p ∉ blocks) : Returns program blocks (effectOf b h (items body blocks)) :=
  returns_of_calls body b h blocks fun p mem => absurd mem (free p)

/-- These blocks have the effect `e` and then call `p`, never to come back. -/
private def Leads (program : Program) (blocks : List Block) (e : Effect g) (p : Procedure) : Prop :=
  ∀ n rest, ∃ m ≤ n, ∃ rest', Begins (trace g program n (blocks ++ rest)) (e * trace g program m (.call p :: rest'))

private theorem Returns.leads {u after blocks : List Block} {e : Effect g} {p : Procedure} (h : Returns program u e)
    (split : blocks = u ++ .call p :: after) : Leads program blocks e p := fun n rest => by
  obtain ⟨m, le, begins⟩ := h n (.call p :: after ++ rest)
  exact ⟨m, le, after ++ rest, by simpa [split] using begins⟩

private theorem Leads.trans {blocks : List Block} {a b : Effect g} {p q : Procedure} (first : Leads program blocks a p)
    (second : Leads program (program.body p) b q) : Leads program blocks (a * b) q := fun n rest => by
  obtain ⟨m, _, rest', begins⟩ := first n rest
  cases m with
  | zero => exact ⟨0, by omega, [], by rw [mul_assoc]; exact begins.trans ((one_begins _).after a)⟩
  | succ m =>
    obtain ⟨k, _, rest'', more⟩ := second m rest'
    exact ⟨k, by omega, rest'', by rw [mul_assoc]; exact begins.trans (more.after a)⟩

private theorem loop_wins {lead period : Effect g} {p : Procedure} {n : Nat}
    (enters : Leads program program.main lead p)
    (repeats : Leads program (program.body p) period p) (wins : (trace g program n program.main).Wins) :
    ∃ periods, (lead * period.times periods).Wins := by
  have bounded : ∀ n rest, ∃ periods, Begins (trace g program n (.call p :: rest)) (period.times periods) := by
    intro n
    induction n using Nat.strongRecOn with
    | _ n ih =>
      intro rest
      cases n with
      | zero => exact ⟨0, one_begins _⟩
      | succ n =>
        obtain ⟨m, _, rest', begins⟩ := repeats n rest
        obtain ⟨periods, more⟩ := ih m (by omega) rest'
        exact ⟨periods + 1, begins.trans (more.after period)⟩
  obtain ⟨m, _, rest, begins⟩ := enters n []
  obtain ⟨periods, more⟩ := bounded m rest
  exact ⟨periods, wins.extend (by simpa using begins.trans (more.after lead))⟩

private theorem finite_wins {c : Core} {n : Nat} (returns : Returns program program.main (c.mainEffect g))
    (wins : (trace g program n program.main).Wins) : c.Wins g := by
  obtain ⟨m, _, begins⟩ := returns n []
  exact ⟨0, wins.extend (by simpa [trace_nil, times] using begins)⟩

private theorem first_call (blocks : List Block) :
    (∀ p, .call p ∉ blocks) ∨ ∃ u p after, blocks = u ++ .call p :: after ∧ ∀ q, .call q ∉ u := by
  induction blocks with
  | nil => simp
  | cons block blocks ih =>
    by_cases call : ∃ p, block = .call p
    · exact call.elim fun p h => .inr ⟨[], p, blocks, by simp [h]⟩
    · rcases ih with free | ⟨u, p, after, rfl, free⟩
      · left; grind
      · exact .inr ⟨block :: u, p, after, rfl, by grind⟩

/-- The program keeps to the room. -/
structure Room.Holds (room : Room) (program : Program) : Prop where
  main : program.main.length ≤ room.main
  first : program.p1.length ≤ room.first
  second : program.p2.length ≤ room.second
  size : program.size ≤ room.limit

variable {room : Room}

private theorem Room.Holds.fits (h : room.Holds program) (p : Procedure) :
    room.fits program.main.length (program.body p).length (program.body p.other).length := by
  obtain ⟨_, _, _, size⟩ := h
  simp only [Program.size, Program.blocks, List.length_append] at size
  cases p <;> (left; simp only [Program.body, Procedure.other]; omega)

/-- The second procedure is written out in MAIN or in the first, less the call. -/
private theorem Room.Holds.fits_joined (h : room.Holds program) (p : Procedure) {m b : Nat}
    (joined : (m ≤ program.main.length ∧ b < (program.body p).length + (program.body p.other).length) ∨
      (m < program.main.length + (program.body p).length ∧ b ≤ (program.body p.other).length)) :
    room.fits m b 0 := by
  obtain ⟨_, _, _, size⟩ := h
  simp only [Program.size, Program.blocks, List.length_append] at size
  right; left
  cases p <;> (simp only [Program.body, Procedure.other] at joined; omega)

private theorem core_with_helper {n : Nat} (holds : room.Holds program) (wins : (trace g program n program.main).Wins)
    (body : Procedure) (free : ∀ p, .call p ∉ program.body body.other) : ∃ c : Core, c.Wins g ∧ c.Fits room := by
  let helper := items body (program.body body.other)
  have returns : ∀ (b : Effect g) blocks, (.call body ∈ blocks → Returns program (program.body body) b) →
      Returns program blocks (effectOf b (effectOf 1 1 helper) (items body blocks)) := by
    refine fun b blocks called => returns_of_calls body _ _ blocks fun p mem => ?_
    split
    · subst p; exact called mem
    · obtain rfl := (body.eq_or_other p).resolve_left ‹_›
      exact returns_without_calls body 1 1 free
  have fits := holds.fits body
  by_cases enters : .call body ∈ program.main
  · by_cases repeats : .call body ∈ program.body body
    · obtain ⟨lead, _, mainSplit, leadFree⟩ := List.eq_append_cons_of_mem enters
      obtain ⟨period, _, bodySplit, periodFree⟩ := List.eq_append_cons_of_mem repeats
      refine ⟨⟨true, items body lead, items body period, helper⟩, ?_, fits.mono ?_ ?_ ?_⟩
      · exact loop_wins ((returns 1 lead (absurd · leadFree)).leads mainSplit)
          ((returns 1 period (absurd · periodFree)).leads bodySplit) wins
      all_goals simp [mainSplit, bodySplit, helper]
    · refine ⟨⟨false, items body program.main, items body (program.body body), helper⟩, finite_wins ?_ wins, ?_⟩
      · exact returns _ _ fun _ => returns 1 _ (absurd · repeats)
      · simpa [Core.Fits, helper] using fits
  · refine ⟨⟨false, items body program.main, [], helper⟩, finite_wins (returns _ _ (absurd · enters)) wins, ?_⟩
    apply fits.mono <;> simp [helper]

theorem every_winner_has_a_core {n : Nat} (holds : room.Holds program) (wins : (trace g program n program.main).Wins) :
    ∃ c : Core, c.Wins g ∧ c.Fits room := by
  have plain := fun {blocks} => returns_without_calls (g := g) (program := program) (blocks := blocks) .p1 1 1
  rcases first_call program.main with free | ⟨lead, p, _, mainSplit, leadFree⟩
  · refine ⟨⟨false, items .p1 program.main, [], []⟩, finite_wins (plain free) wins, ?_⟩
    apply (holds.fits .p1).mono <;> simp
  rcases first_call (program.body p) with free | ⟨one, q, _, oneSplit, oneFree⟩
  · exact core_with_helper holds wins p.other (by cases p <;> exact free)
  rcases first_call (program.body p.other) with free | ⟨two, r, _, twoSplit, twoFree⟩
  · exact core_with_helper holds wins p free
  have enters := (plain leadFree).leads mainSplit
  have first := (plain oneFree).leads oneSplit
  have second := (plain twoFree).leads twoSplit
  rcases p.eq_or_other q with rfl | rfl
  · refine ⟨⟨true, items .p1 lead, items .p1 one, []⟩, loop_wins enters first wins, ?_⟩
    apply (holds.fits q).mono <;> simp [mainSplit, oneSplit]
  rcases p.eq_or_other r with rfl | rfl
  · refine ⟨⟨true, items .p1 lead, items .p1 one ++ items .p1 two, []⟩, ?_, holds.fits_joined r (.inl ?_)⟩
    · simpa [Core.Wins, Core.mainEffect, Core.periodEffect, Core.callEffect, Core.bodyEffect, Core.helperEffect,
        effectOf]
        using loop_wins enters (first.trans second) wins
    · simp [mainSplit, oneSplit, twoSplit]; omega
  · refine ⟨⟨true, items .p1 lead ++ items .p1 one, items .p1 two, []⟩, ?_, holds.fits_joined p (.inr ?_)⟩
    · simpa [Core.Wins, Core.mainEffect, Core.periodEffect, Core.callEffect, Core.bodyEffect, Core.helperEffect,
        effectOf]
        using loop_wins (enters.trans first) second wins
    · simp [mainSplit, oneSplit, twoSplit]; omega

end Lightproof
