import Lightproof.Written.Search
/-! # Lemma `no_written_program_wins`: the search comes to each program, up to the names of its procedures -/
namespace Lightproof
open Program

variable {g : Graph} {w : Writer g} {program : Program}

private def Loses (w : Writer g) (program : Program) (s : Spot g) (stack : Stack) : Prop :=
  ∀ n, (w.terrain.play s (program.unfolded n stack)).isSome

private theorem Loses.after {s s' : Spot g} {stack stack' : Stack} {acts : List Block}
    (later : Loses w program s' stack')
    (goes : program.Goes stack acts stack') (played : w.terrain.play s acts = some s') :
    Loses w program s stack := fun n =>
  let ⟨m, _, begins⟩ := goes n
  Terrain.play_of_prefix (by simpa [Terrain.play_append, played] using later m) begins

private theorem loop_loses {s : Spot g} {period rest : List Block} {p : Procedure} {callers : Stack}
    (checked : w.terrain.loopLoses s period) (again : program.Enters (program.body p) period (.call p :: rest)) :
    Loses w program s ((.call p :: rest) :: callers) := fun n => by
  have rounds : ∀ k s, afterRounds (w.terrain.play · period) (k + 1) s = w.terrain.play s
    (repeated period (k + 1)) := by
    intro k
    induction k with
    | zero => simp [afterRounds]
    | succ k ih => intro s; rw [afterRounds, repeated_succ, Terrain.play_append, funext ih]
  obtain ⟨periods, begins⟩ := again.loops n rest callers
  exact Terrain.play_of_prefix (rounds periods s ▸ orbit_survives checked nofun)
    (begins.trans ⟨_, (repeated_add ..).symm⟩)

/-- The writer can write this block. -/
def Writer.Offers (w : Writer g) (procedures : List Procedure) : Block → Prop
  | .call p => p ∈ procedures
  | .repeats count _ => 2 ≤ count ∧ count ≤ w.largestCount
  | block => block ∈ w.plain

/-- The program is one of those that the writer is to try. -/
structure Writer.Tries (w : Writer g) (program : Program) (procedures : List Procedure) (room : Procedure →
  Nat) : Prop where
  blocks : ∀ p, ∀ block ∈ program.body p, w.Offers procedures block
  room : ∀ p, (program.body p).length ≤ room p
  recursion : ∀ p, program.LeadsTo p p → w.recursion

variable {procedures : List Procedure} {room : Procedure → Nat}

/-- Each procedure is being written, has returned, or is uncalled. The budget covers the last kind, and `owed` more. -/
private def Accounts (program : Program) (procedures : List Procedure) (room : Procedure → Nat)
    (writing : List Procedure) (known : Known) (owed budget : Nat) : Prop := ∃ uncalled : List Procedure,
  known.uncalled.Perm (uncalled.map room) ∧ owed + (uncalled.map fun p => (program.body p).length).sum ≤ budget ∧
  ∀ p ∈ procedures, p ∈ writing ∨ (∃ acts ∈ known.returned, program.Returns (program.body p) acts) ∨ p ∈ uncalled

private theorem Accounts.spend {writing known owed owed' budget}
    (h : Accounts program procedures room writing known owed budget) (less : owed' < owed) :
    Accounts program procedures room writing known owed' (budget - 1) :=
  let ⟨uncalled, rooms, _, each⟩ := h
  ⟨uncalled, rooms, by omega, each⟩

private theorem Accounts.returned {writing known owed budget} {p : Procedure} {acts : List Block}
    (h : Accounts program procedures room (p :: writing) known owed budget)
    (returns : program.Returns (program.body p) acts) :
    Accounts program procedures room writing { known with returned := acts :: known.returned } owed budget :=
  let ⟨uncalled, rooms, covered, each⟩ := h
  ⟨uncalled, rooms, covered, by grind⟩

private theorem Accounts.call {writing known owed budget} {p : Procedure}
    (h : Accounts program procedures room writing known (owed + 1) budget) (offered : p ∈ procedures) :
    p ∈ writing ∨ (∃ acts ∈ known.returned, program.Returns (program.body p) acts) ∨ room p ∈ known.uncalled ∧
      Accounts program procedures room (p :: writing) { known with uncalled := known.uncalled.erase (room p) }
        ((program.body p).length + owed) (budget - 1) := by
  obtain ⟨uncalled, rooms, covered, each⟩ := h
  refine (each p offered).imp_right (.imp_right fun mem => ?_)
  have moved := List.perm_cons_erase mem
  have rooms := rooms.trans (moved.map room)
  have := (moved.map fun p => (program.body p).length).sum_nat
  refine ⟨rooms.mem_iff.2 (.head _), uncalled.erase p, by simpa using rooms.erase (room p), by
    grind, fun q offered => ?_⟩
  have := moved.mem_iff (a := q)
  grind

private theorem guided {length : Nat} {block : Block} {holds : List Block → Bool} (offered : block ∈ w.plain)
    (all : ∀ guide ∈ w.guides length, guide.head?.any (· != block) || holds guide.tail) :
    ∀ guide ∈ w.guides (length - 1), holds guide := fun guide mem => by
  cases length with
  | zero => obtain rfl := List.mem_singleton.1 mem; simpa using all [] mem
  | succ length => simpa using all (block :: guide) (List.mem_flatMap.2 ⟨_, offered, List.mem_map_of_mem mem⟩)

private theorem some_guide (some : w.plain ≠ []) : ∀ length, ∃ guide, guide ∈ w.guides length
  | 0 => ⟨[], .head _⟩
  | length + 1 =>
    let ⟨guide, mem⟩ := some_guide some length
    ⟨_ :: guide, List.mem_flatMap.2 ⟨_, List.head_mem some, List.mem_map_of_mem mem⟩⟩

/-- Where the search stands in the routine `whole`, of which `rest` is left. -/
private structure At (w : Writer g) (program : Program) (procedures writing : List Procedure)
    (outer : List (List Block)) (whole done rest : List Block) (slots : Nat) : Prop where
  passes : program.Passes whole done.reverse rest
  fits : rest.length ≤ slots
  offered : ∀ block ∈ rest, w.Offers procedures block
  entered : ∀ p ∈ writing, ∃ before ∈ outer, program.Enters (program.body p) before whole
  leads : ∀ p ∈ writing, ∀ q, .call q ∈ rest → program.LeadsTo p q

private theorem At.next {writing outer whole done done' rest rest' slots acts block}
    (h : At w program procedures writing outer whole done (block :: rest) slots)
    (passes : program.Passes (block :: rest) acts rest') (part : rest'.Sublist rest)
    (longer : done'.reverse = done.reverse ++ acts) :
    At w program procedures writing outer whole done' rest' (slots - 1) :=
  ⟨longer ▸ h.passes.trans passes, Nat.le_sub_one_of_lt (Nat.lt_of_le_of_lt part.length_le h.fits),
    fun _ mem => h.offered _ (.tail _ (part.mem mem)), h.entered, fun p open' q mem =>
      h.leads p open' q (.tail _ (part.mem mem))⟩

private theorem At.enter {writing outer whole done rest inner slots}
    (h : At w program procedures writing outer whole done rest slots)
    (enters : program.Enters whole done.reverse inner) :
    ∀ p ∈ writing, ∃ before ∈ outer.map (· ++ done.reverse), program.Enters (program.body p) before inner :=
      fun p mem =>
  let ⟨_, listed, first⟩ := h.entered p mem
  ⟨_, List.mem_map_of_mem listed, first.trans enters⟩

private theorem write_sound (tries : w.Tries program procedures room) (some : w.plain ≠ []) (fuel : Nat) :
    ∀ {length budget slots s done outer known next writing whole rest owed callers},
    (∀ guide ∈ w.guides length, w.write fuel guide budget slots s done outer known next) →
    At w program procedures writing outer whole done rest slots →
    Accounts program procedures room writing known (rest.length + owed) budget →
    (∀ length budget s done known, (∀ guide ∈ w.guides length, next guide budget s done known) →
      program.Returns whole done.reverse → Accounts program procedures room writing known owed budget →
      Loses w program s callers) →
    Loses w program s (rest :: callers) := by
  induction fuel with
  | zero => intro length; have ⟨guide, mem⟩ := some_guide some length; intros; simp_all [Writer.write]
  | succ fuel ih =>
  intro length budget slots s done outer known next writing whole rest owed callers checked here accounts later
  -- After the first block and those that it holds, the rest of the routine loses.
  have goOn : ∀ {length budget s acts done' known rest'},
      (∀ guide ∈ w.guides length, (w.terrain.play s acts).any fun s =>
        w.write fuel guide budget (slots - 1) s done' outer known next) →
      At w program procedures writing outer whole done' rest' (slots - 1) →
      Accounts program procedures room writing known (rest'.length + owed) budget →
      ∀ {stack}, program.Goes stack acts (rest' :: callers) → Loses w program s stack := by
    intro length _ _ _ _ _ _ checked here accounts _ goes
    obtain ⟨guide, mem⟩ := some_guide some length
    obtain ⟨s', played, _⟩ := (Option.any_eq_true ..).1 (checked guide mem)
    exact (ih (by simpa [played] using checked) here accounts later).after goes played
  have begins : ∀ {stack stack'}, Loses w program s stack' → program.Goes stack [] stack' → Loses w program s stack :=
    fun loses goes n => let ⟨m, _, begins⟩ := goes n; Terrain.play_of_prefix (loses m) begins
  simp only [Writer.write, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq, List.all_eq_true] at checked
  obtain _ | ⟨block, rest⟩ := rest
  · exact begins (later _ _ _ _ _ (fun guide mem =>
      (checked guide mem).1) (by simpa using here.passes.returns returns_nil)
      (by simpa using accounts)) (returns_nil _)
  have checked := fun guide mem => (checked guide mem).2.resolve_left (by
    obtain ⟨_, _, covered, _⟩ := accounts
    have := here.fits
    grind)
  have offered := here.offered block (.head _)
  rw [List.length_cons, Nat.add_right_comm] at accounts
  have plain : block.isPlain → block ∈ w.plain → Loses w program s ((block :: rest) :: callers) := fun plain offered =>
    goOn (guided offered fun guide mem => Bool.or_eq_true_iff.2 ((checked guide mem).1.1.1.1 block offered))
      (here.next (passes_plain plain) (.refl _) (by simp)) (accounts.spend (by omega)) (passes_plain plain _)
  cases block with
  | act _ | press => exact plain rfl offered
  | call p =>
    obtain open' | ⟨acts, listed, returns⟩ | ⟨listed, accounts⟩ := accounts.call offered
    · obtain ⟨guide, mem⟩ := some_guide some length
      obtain ⟨before, listed, enters⟩ := here.entered p open'
      have recursion := tries.recursion p (here.leads p open' p (.head _))
      exact loop_loses ((checked guide mem).1.1.2.resolve_left (by simp [recursion]) before listed)
        (enters.trans here.passes.enters)
    · exact goOn (fun guide mem => (checked guide mem).1.1.1.2 acts listed)
        (here.next returns.called (.refl _) (by simp [List.reverseAux_eq])) (accounts.spend (by omega))
          (returns.called _)
    · refine begins (ih (fun guide mem => (checked guide mem).1.2 _ (List.mem_eraseDups.2 listed))
        ⟨.refl, tries.room p, tries.blocks p, List.forall_mem_cons.2 ⟨⟨[], .head _, Passes.refl.enters⟩, fun q mem =>
          ?_⟩,
          List.forall_mem_cons.2 ⟨fun _ call => .single call, fun q mem _ =>
            (here.leads q mem p (.head _)).tail⟩⟩ accounts
        fun _ _ _ _ _ checked returns accounts => ?_) goes_into_call
      · exact (here.enter here.passes.enters.call q mem).imp fun _ => .imp_left (.tail _)
      · exact goOn checked (here.next returns.called (.refl _) (by simp)) (accounts.returned returns) .refl
  | repeats count held =>
    obtain ⟨more, rfl⟩ := Nat.exists_eq_add_of_le' offered.1
    have fewer : more + 2 ≤ w.largestCount := offered.2
    have inside := List.take_sublist held rest
    refine begins (ih (owed := (rest.drop held).length + owed)
      (fun guide mem => (checked guide mem).2.resolve_left (by omega))
      ⟨.refl, Nat.le_trans inside.length_le (Nat.le_of_succ_le here.fits), fun _ mem =>
        here.offered _ (.tail _ (inside.mem mem)),
        here.enter (by simpa using here.passes.enters.trans (inner := rest.take held) fun _ => ⟨_, goes_into_repeat⟩),
        fun p open' q mem => here.leads p open' q (.tail _ (inside.mem mem))⟩
      (accounts.spend (by simp; omega)) fun _ _ _ _ _ checked returns accounts => ?_) goes_into_repeat
    exact goOn (fun guide mem => List.all_eq_true.1 (checked guide mem) more (List.mem_range.2 (by omega)))
      (here.next returns.repeats (List.drop_sublist ..) (by simp [List.reverseAux_eq, repeated_succ])) accounts
      (returns.rounds (more + 1))

theorem no_written_program_wins {limit mainRoom length : Nat} (tries : w.Tries program procedures room)
    (some : w.plain ≠ []) (main : ∀ block ∈ program.main, w.Offers procedures block)
    (fits : program.main.length ≤ mainRoom)
    (size : program.main.length + (procedures.map fun p => (program.body p).length).sum ≤ limit)
    (checked : ∀ guide ∈ w.guides length, w.noProgramWins limit mainRoom (procedures.map room) guide) (n : Nat) :
    (w.terrain.play w.terrain.start (program.unfolded n [program.main])).isSome := by
  refine write_sound (writing := []) (owed := 0) tries some _ checked ⟨.refl, fits, main, nofun, nofun⟩
    ⟨procedures, .refl _, size, by grind⟩ (fun length _ s _ _ checked _ _ _ => ?_) n
  obtain ⟨guide, mem⟩ := some_guide some length
  simpa [Terrain.play] using checked guide mem

end Lightproof
