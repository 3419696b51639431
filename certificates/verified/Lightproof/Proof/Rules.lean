import Lightproof.Proof.First
/-!
# Lemma `rule_keeps_the_run`

Both sides of a rule end in the same pose, and each gap of the left side has a gap of the right, in order, that is
always on the same light. The `X`s move to those gaps, and the core comes earlier. So the first winner holds no left
side.
-/
namespace Lightproof

structure Rule where
  lhs : List Action
  rhs : List Action

variable {g : Graph} {room : Room} {c : Core}

/-- From any pose `p`, the two sides have so far come to `old p` and `new p`. -/
def gapsCarryOver (g : Graph) (old new : g.Pose → g.Pose) (lhs rhs : List Action) : Bool :=
  (decide (∀ p, g.light (old p) = g.light (new p)) &&
    match lhs with
    | [] => decide (∀ p, old p = rhs.foldl g.next (new p))
    | a :: rest => gapsCarryOver g (fun p => g.next (old p) a) new rest rhs) ||
  match rhs with
  | [] => false
  | a :: rest => gapsCarryOver g old (fun p => g.next (new p) a) lhs rest
termination_by lhs.length + rhs.length

def Rule.word (rule : Rule) : Routine := rule.lhs.map .ofAction

def Rule.valid (g : Graph) (rule : Rule) : Bool :=
  rule.rhs.length ≤ rule.lhs.length && rank (rule.rhs.map .ofAction) < rank rule.word &&
    gapsCarryOver g id id rule.lhs rule.rhs

theorem skeleton_action (a : Action) (r : Routine) : skeleton (.ofAction a :: r) = .ofAction a :: skeleton r := by
  cases a <;> rfl

private theorem effectOf_actions (b h : Effect g) (word : List Action) (p : g.Pose) :
    skeleton (word.map .ofAction) = word.map .ofAction ∧
    (effectOf b h (word.map .ofAction)).pose p = word.foldl g.next p ∧
    (effectOf b h (word.map .ofAction)).presses p = [] := by
  induction word generalizing p with
  | nil => simp [effectOf]
  | cons a word ih => simpa [effectOf, skeleton_action] using ih _

private theorem presses_carry_over (b h : Effect g) (rhs : List Action) : ∀ (r : Routine) old new lhs,
    gapsCarryOver g old new lhs rhs → skeleton r = lhs.map .ofAction →
    ∃ r', skeleton r' = rhs.map .ofAction ∧ r'.length + lhs.length = r.length + rhs.length ∧ ∀ p,
      (effectOf b h r').pose (new p) = (effectOf b h r).pose (old p) ∧
      (effectOf b h r').presses (new p) = (effectOf b h r).presses (old p) := by
  intro r
  induction size : r.length + rhs.length using Nat.strongRecOn generalizing r rhs with
  | _ n ih =>
  intro old new lhs carries shape
  have whole := carries
  unfold gapsCarryOver at carries
  rw [Bool.or_eq_true, Bool.and_eq_true, decide_eq_true_eq] at carries
  rcases carries with ⟨same, carries⟩ | carries
  · match r with
    | [] =>
      obtain rfl : lhs = [] := by simpa using shape
      have ends := of_decide_eq_true carries
      exact ⟨rhs.map .ofAction, (effectOf_actions b h rhs g.start).1, by simpa using size,
        fun p => by simp [effectOf_actions b h rhs (new p), effectOf, ends p]⟩
    | item :: r =>
      by_cases press : item = .press
      · subst press
        obtain ⟨r', shape', length, agree⟩ := ih _ (by simp at size; omega) rhs r rfl old new lhs whole shape
        exact ⟨.press :: r', shape', by simp at size ⊢; omega, fun p => by
          simp [effectOf, Item.effect, agree p, same p]⟩
      · rw [skeleton_cons press] at shape
        match lhs with
        | a :: lhs =>
          obtain ⟨rfl, later⟩ := List.cons.inj shape
          obtain ⟨r', shape', length, agree⟩ := ih _ (by simp at size; omega) rhs r rfl _ new lhs carries later
          exact ⟨r', shape', by simp at size ⊢; omega, fun p => by simp [effectOf, agree p]⟩
  · match rhs with
    | a :: rhs =>
      obtain ⟨r', shape', length, agree⟩ := ih _ (by simp at size; omega) rhs r rfl old _ lhs carries shape
      exact ⟨.ofAction a :: r', by simp [skeleton_action, shape'], by simp at size ⊢; omega,
        fun p => by simp [effectOf, agree p]⟩

private theorem rank_append (u v : Routine) : rank (u ++ v) = rank u * 8 ^ v.length + rank v := by
  induction u with
  | nil => simp [rank]
  | cons item u ih => simp [rank, ih, Nat.pow_add, Nat.add_mul, Nat.mul_assoc, Nat.add_assoc]

private theorem rewritten {rule : Rule} (valid : rule.valid g) {r : Routine} (holds : rule.word <:+: skeleton r)
    (b h : Effect g) : ∃ edited, effectOf b h edited = effectOf b h r ∧ Earlier edited r := by
  simp only [Rule.valid, Bool.and_eq_true, decide_eq_true_eq] at valid
  obtain ⟨⟨shorter, earlier⟩, carries⟩ := valid
  obtain ⟨_, _, split⟩ := holds
  obtain ⟨front, v, rfl, inFront, rfl⟩ := List.filter_eq_append_iff.1 split.symm
  obtain ⟨u, middle, rfl, rfl, shape⟩ := List.filter_eq_append_iff.1 inFront
  obtain ⟨middle', shape', length, agree⟩ := presses_carry_over b h rule.rhs middle id id rule.lhs carries shape
  refine ⟨u ++ middle' ++ v, by simp only [effectOf_append, Effect.ext' agree], ?_⟩
  by_cases same : rule.rhs.length = rule.lhs.length
  · refine .inr ⟨by simp; omega, ?_⟩
    simp only [skeleton_append, rank_append, shape', show skeleton middle = _ from shape]
    refine Nat.add_lt_add_right (Nat.mul_lt_mul_of_pos_right ?_ (Nat.pow_pos (by omega))) _
    simp only [Rule.word, List.length_map, same] at *
    omega
  · exact .inl (by simp; omega)

theorem rule_keeps_the_run (first : First g room c) {rule : Rule} (valid : rule.valid g) :
    ¬ rule.word <:+: skeleton c.main ∧ ¬ rule.word <:+: skeleton c.body ∧ ¬ rule.word <:+: skeleton c.helper := by
  refine ⟨fun holds => ?_, fun holds => ?_, fun holds => ?_⟩
  · obtain ⟨_, same, earlier⟩ := rewritten valid holds (c.callEffect g) (c.helperEffect g)
    exact first.main_is_first (by rw [same]; rfl) (by rw [same]; rfl) earlier
  · obtain ⟨_, same, earlier⟩ := rewritten valid holds 1 (c.helperEffect g)
    exact first.body_is_first same earlier
  · obtain ⟨_, same, earlier⟩ := rewritten valid holds 1 1
    exact first.helper_is_first same earlier

/-- `List.isPrefixOf`, without a call for each comparison. -/
def beginsWith : (word beginning : Routine) → Bool
  | _, [] => true
  | .forward :: word, .forward :: rest | .jump :: word, .jump :: rest | .left :: word, .left :: rest
  | .right :: word, .right :: rest | .press :: word, .press :: rest | .body :: word, .body :: rest
  | .helper :: word, .helper :: rest => beginsWith word rest
  | _, _ => false

private theorem beginsWith_iff (beginning : Routine) : ∀ word, beginsWith word beginning ↔ beginning <+: word := by
  induction beginning with
  | nil => simp [beginsWith]
  | cons first rest ih =>
    rintro (_ | ⟨item, word⟩)
    · simp [beginsWith]
    · cases first <;> cases item <;> simp [beginsWith, ih]

def beginsWithAny (banned : List Routine) (word : Routine) : Bool := banned.any (beginsWith word)

theorem beginsWithAny_iff {banned : List Routine} {word : Routine} :
    beginsWithAny banned word ↔ ∃ w ∈ banned, w <+: word := by
  simp [beginsWithAny, beginsWith_iff]

end Lightproof
