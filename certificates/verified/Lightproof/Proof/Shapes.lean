import Lightproof.Proof.Core
/-!
# Lemma `every_winner_has_a_core`

This is for programs without P3, P4 or repeats. Nothing follows a call that does not return. If some procedure calls
nothing, it is the helper, and the other is the body, which returns or ends by calling itself. If both make calls,
neither returns, and they join into one loop.
-/
namespace Lightproof
open Effect

variable {g : Graph} {program : Program}

/-- P1 and P2, in either order. -/
private def Pair (p q : Procedure) : Prop := (p = .p1 ∧ q = .p2) ∨ (p = .p2 ∧ q = .p1)

private theorem Pair.swap {p q : Procedure} (pair : Pair p q) : Pair q p := by unfold Pair at *; grind

def Block.KeepsToTwo (block : Block) : Prop := block.isPlain ∨ block = .call .p1 ∨ block = .call .p2

private theorem Pair.one_of {p q r : Procedure} (pair : Pair p q) (two : (Block.call r).KeepsToTwo) :
    r = p ∨ r = q := by
  simp only [Pair, Block.KeepsToTwo, Block.isPlain] at *; grind

/-- A routine's blocks as items, where `body` is the body. -/
private def items (body : Procedure) (blocks : List Block) : Routine := blocks.map fun
  | .act a => .ofAction a
  | .call p => if p = body then .body else .helper
  | _ => .press

@[simp] private theorem length_items (body : Procedure) (blocks : List Block) :
    (items body blocks).length = blocks.length := List.length_map _

/-- These blocks have the effect `e`, whatever follows them. -/
private def Does (program : Program) (blocks : List Block) (e : Effect g) : Prop :=
  ∃ acts, along g acts = e ∧ ∀ rest, program.Passes (blocks ++ rest) acts rest

private theorem does_of_calls (body : Procedure) (b h : Effect g) (blocks : List Block)
    (each : ∀ block ∈ blocks, block.isPlain ∨
    ∃ p, block = .call p ∧ Does program (program.body p) (if p = body then b else h)) :
    Does program blocks (effectOf b h (items body blocks)) := by
  induction blocks with
  | nil => exact ⟨[], rfl, fun _ => .refl⟩
  | cons block blocks ih =>
    obtain ⟨later, same, passes⟩ := ih fun _ mem => each _ (.tail _ mem)
    unfold items at same
    obtain plain | ⟨p, rfl, acts, effect, called⟩ := each block (.head _)
    · refine ⟨[block] ++ later, ?_, fun rest => (Program.passes_plain plain).trans (passes rest)⟩
      cases block <;> simp_all [along, items, effectOf, Block.isPlain]; rfl
    · have returns : program.Returns (program.body p) acts := by simpa using (called []).returns Program.returns_nil
      refine ⟨acts ++ later, ?_, fun rest => returns.called.trans (passes rest)⟩
      by_cases isBody : p = body <;> simp_all [along_append, items, effectOf, Item.effect]

private theorem does_without_calls (body : Procedure) (b h : Effect g) {blocks : List Block}
    (plain : ∀ block ∈ blocks, block.isPlain) : Does program blocks (effectOf b h (items body blocks)) :=
  does_of_calls body b h blocks fun block mem => .inl (plain block mem)

/-- These blocks have the effect `e` and then call `p`, never to come back. -/
private def Leads (program : Program) (blocks : List Block) (e : Effect g) (p : Procedure) : Prop :=
  ∃ acts rest, along g acts = e ∧ program.Enters blocks acts (.call p :: rest)

private theorem Does.leads {u after blocks : List Block} {e : Effect g} {p : Procedure} (h : Does program u e)
    (split : blocks = u ++ .call p :: after) : Leads program blocks e p :=
  let ⟨acts, effect, passes⟩ := h
  ⟨acts, after, effect, split ▸ (passes _).enters⟩

private theorem Leads.trans {blocks : List Block} {a b : Effect g} {p q : Procedure} :
    Leads program blocks a p → Leads program (program.body p) b q → Leads program blocks (a * b) q
  | ⟨_, _, one, first⟩, ⟨_, rest, two, second⟩ => ⟨_, rest, by rw [along_append, one, two], first.call.trans second⟩

private abbrev WinsBy (g : Graph) (program : Program) (n : Nat) :
    Prop := (along g (program.unfolded n [program.main])).Wins

private theorem loop_wins {lead period : Effect g} {p : Procedure} {n : Nat}
    (enters : Leads program program.main lead p)
    (repeats : Leads program (program.body p) period p) (wins : WinsBy g program n) :
    ∃ periods, (lead * period.times periods).Wins := by
  obtain ⟨lead, rest, rfl, enters⟩ := enters
  obtain ⟨period, _, rfl, again⟩ := repeats
  obtain ⟨callers, goes⟩ := enters []
  obtain ⟨m, _, begins⟩ := goes n
  obtain ⟨periods, more⟩ := again.loops m rest callers
  exact ⟨periods, by
    rw [← along_repeated, ← along_append]; exact wins.of_prefix (begins.trans (by simpa using more))⟩

private theorem finite_wins {c : Core} {n : Nat} (does : Does program program.main (c.mainEffect g))
    (wins : WinsBy g program n) : c.Wins g := by
  obtain ⟨acts, effect, passes⟩ := does
  obtain ⟨m, _, begins⟩ := (passes []).returns Program.returns_nil [] n
  exact ⟨0, by simpa [times, effect] using wins.of_prefix (v := acts) (by simpa using begins)⟩

private theorem first_call {blocks : List Block} (two : ∀ block ∈ blocks, block.KeepsToTwo) :
    (∀ block ∈ blocks, block.isPlain) ∨ ∃ u p after, blocks = u ++ .call p :: after ∧ ∀ block ∈ u, block.isPlain := by
  induction blocks with
  | nil => simp
  | cons block blocks ih =>
    obtain plain | rfl | rfl := two block (.head _)
    · rcases ih fun _ mem => two _ (.tail _ mem) with free | ⟨u, p, after, rfl, free⟩
      · left; grind
      · exact .inr ⟨block :: u, p, after, rfl, by grind⟩
    all_goals exact .inr ⟨[], _, blocks, rfl, nofun⟩

/-- The program keeps to the room. -/
structure Room.Holds (room : Room) (program : Program) : Prop where
  main : program.main.length ≤ room.main
  first : program.p1.length ≤ room.first
  second : program.p2.length ≤ room.second
  size : program.main.length + program.p1.length + program.p2.length ≤ room.limit
  blocks : ∀ block ∈ program.routines.flatten, block.KeepsToTwo

variable {room : Room} {p q : Procedure}

private theorem Room.Holds.fits (h : room.Holds program) (pair : Pair p q) :
    room.fits program.main.length (program.body p).length (program.body q).length := by
  obtain ⟨_, _, _, _, _⟩ := h
  obtain ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ := pair <;> (left; simp only [Program.body]; omega)

/-- The second procedure is written out in MAIN or in the first, less the call. -/
private theorem Room.Holds.fits_joined (h : room.Holds program) (pair : Pair p q) {m b : Nat}
    (joined : (m ≤ program.main.length ∧ b < (program.body p).length + (program.body q).length) ∨
      (m < program.main.length + (program.body p).length ∧ b ≤ (program.body q).length)) : room.fits m b 0 := by
  obtain ⟨_, _, _, _, _⟩ := h
  right; left
  obtain ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ := pair <;> (simp only [Program.body] at joined; omega)

/-- The core wins and fits, and loops only if the program has recursion. -/
def Core.StandsFor (c : Core) (g : Graph) (room : Room) (program : Program) : Prop :=
  c.Wins g ∧ c.Fits room ∧ (c.loops → ∃ p, program.LeadsTo p p)

private theorem core_with_helper {n : Nat} (holds : room.Holds program) (wins : WinsBy g program n)
    {body other : Procedure}
    (pair : Pair body other) (free : ∀ block ∈ program.body other, block.isPlain) : ∃ c :
    Core, c.StandsFor g room program := by
  let helper := items body (program.body other)
  have does : ∀ (b : Effect g) blocks, blocks ⊆ program.routines.flatten →
      (.call body ∈ blocks → Does program (program.body body) b) →
      Does program blocks (effectOf b (effectOf 1 1 helper) (items body blocks)) := by
    refine fun b blocks part called => does_of_calls body _ _ blocks fun block mem => ?_
    have two := holds.blocks block (part mem)
    obtain ⟨p, rfl⟩ | plain : (∃ p, block = .call p) ∨ block.isPlain := by unfold Block.KeepsToTwo at two; grind
    · refine .inr ⟨p, rfl, ?_⟩
      split
      · subst p; exact called mem
      · obtain rfl := (pair.one_of two).resolve_left ‹_›
        exact does_without_calls body 1 1 free
    · exact .inl plain
  have fits := holds.fits pair
  by_cases enters : .call body ∈ program.main
  · by_cases repeats : .call body ∈ program.body body
    · obtain ⟨lead, _, mainSplit, leadFree⟩ := List.eq_append_cons_of_mem enters
      obtain ⟨period, _, bodySplit, periodFree⟩ := List.eq_append_cons_of_mem repeats
      refine ⟨⟨true, items body lead, items body period, helper⟩, ?_, fits.mono ?_ ?_ ?_, fun _ =>
        ⟨body, .single repeats⟩⟩
      · exact loop_wins ((does 1 lead (fun _ _ => program.main_mem (by simp [*])) (absurd · leadFree)).leads mainSplit)
          ((does 1 period (fun _ _ => program.body_mem body (by simp [*])) (absurd · periodFree)).leads bodySplit) wins
      all_goals simp [mainSplit, bodySplit, helper]
    · refine ⟨⟨false, items body program.main, items body (program.body body), helper⟩, finite_wins ?_ wins, ?_, nofun⟩
      · exact does _ _ (fun _ => program.main_mem) fun _ => does 1 _ (fun _ => program.body_mem body) (absurd · repeats)
      · simpa [Core.Fits, helper] using fits
  · refine ⟨⟨false, items body program.main, [], helper⟩,
      finite_wins (does _ _ (fun _ => program.main_mem) (absurd · enters)) wins, ?_, nofun⟩
    apply fits.mono <;> simp [helper]

theorem every_winner_has_a_core {n : Nat} (holds : room.Holds program)
    (wins : (along g (program.unfolded n [program.main])).Wins) : ∃ c : Core, c.StandsFor g room program := by
  have plain := fun {blocks} => does_without_calls (g := g) (program := program) (blocks := blocks) .p1 1 1
  have two := fun p block mem => holds.blocks block (program.body_mem p mem)
  rcases first_call fun block mem =>
    holds.blocks block (program.main_mem mem) with free | ⟨lead, p, _, mainSplit, leadFree⟩
  · refine ⟨⟨false, items .p1 program.main, [], []⟩, finite_wins (plain free) wins, ?_, nofun⟩
    apply (holds.fits (.inl ⟨rfl, rfl⟩)).mono <;> simp
  obtain ⟨other, pair⟩ : ∃ other, Pair p other := by
    obtain rfl | rfl := Pair.one_of (.inl ⟨rfl, rfl⟩) (holds.blocks (.call p) (program.main_mem (by simp [mainSplit])))
    · exact ⟨_, .inl ⟨rfl, rfl⟩⟩
    · exact ⟨_, .inr ⟨rfl, rfl⟩⟩
  rcases first_call (two p) with free | ⟨one, q, _, oneSplit, oneFree⟩
  · exact core_with_helper holds wins pair.swap free
  rcases first_call (two other) with free | ⟨later, r, _, laterSplit, laterFree⟩
  · exact core_with_helper holds wins pair free
  have enters := (plain leadFree).leads mainSplit
  have first := (plain oneFree).leads oneSplit
  have second := (plain laterFree).leads laterSplit
  have callsQ : .call q ∈ program.body p := by simp [oneSplit]
  have callsR : .call r ∈ program.body other := by simp [laterSplit]
  rcases pair.one_of (two _ _ callsQ) with rfl | rfl
  · refine ⟨⟨true, items .p1 lead, items .p1 one, []⟩, loop_wins enters first wins, ?_, fun _ => ⟨q, .single callsQ⟩⟩
    apply (holds.fits pair).mono <;> simp [mainSplit, oneSplit]
  rcases pair.one_of (two _ _ callsR) with rfl | rfl
  · refine ⟨⟨true, items .p1 lead, items .p1 one ++ items .p1 later, []⟩, ?_, holds.fits_joined pair (.inl ?_),
      fun _ => ⟨r, .tail (.single callsQ) callsR⟩⟩
    · simpa [Core.Wins, Core.mainEffect, Core.periodEffect, Core.callEffect, Core.bodyEffect, Core.helperEffect,
        effectOf] using loop_wins enters (first.trans second) wins
    · simp [mainSplit, oneSplit, laterSplit]; omega
  · refine ⟨⟨true, items .p1 lead ++ items .p1 one, items .p1 later, []⟩, ?_, holds.fits_joined pair (.inr ?_),
      fun _ => ⟨r, .single callsR⟩⟩
    · simpa [Core.Wins, Core.mainEffect, Core.periodEffect, Core.callEffect, Core.bodyEffect, Core.helperEffect,
        effectOf] using loop_wins (enters.trans first) second wins
    · simp [mainSplit, oneSplit, laterSplit]; omega

end Lightproof
