import Lightproof.Proof.Unfolding
/-!
# The pose graph, and effects on it

No block tests anything. So all that blocks do, from a pose, is to end in some pose and to press some lights in order:
their *effect*. Whether a run wins depends only on its presses.
-/
namespace Lightproof

/-- The reachable poses of a level, numbered. So are its lights. -/
structure Graph where
  size : Nat
  start : Fin size
  next : Fin size → Action → Fin size
  /-- The light that an `X` presses in this pose. -/
  light : Fin size → Option Nat
  lights : Nat
  sticky : Bool

abbrev Graph.Pose (g : Graph) := Fin g.size

def Action.all : List Action := [.forward, .jump, .left, .right]

@[simp] theorem Action.mem_all (a : Action) : a ∈ Action.all := by cases a <;> simp [Action.all]

@[ext] structure Effect (g : Graph) where
  pose : g.Pose → g.Pose
  presses : g.Pose → List Nat

namespace Effect
variable {g : Graph}

instance : One (Effect g) := ⟨⟨id, fun _ => []⟩⟩

/-- One effect and then another. -/
instance : Mul (Effect g) := ⟨fun a b => ⟨fun p => b.pose (a.pose p), fun p => a.presses p ++ b.presses (a.pose p)⟩⟩

def times (a : Effect g) : Nat → Effect g
  | 0 => 1
  | n + 1 => a * a.times n

def act (a : Action) : Effect g := ⟨(g.next · a), fun _ => []⟩

def press : Effect g := ⟨id, fun p => (g.light p).toList⟩

variable (a b c : Effect g) (p : g.Pose)

@[simp] theorem pose_one : (1 : Effect g).pose p = p := rfl
@[simp] theorem presses_one : (1 : Effect g).presses p = [] := rfl
@[simp] theorem pose_mul : (a * b).pose p = b.pose (a.pose p) := rfl
@[simp] theorem presses_mul : (a * b).presses p = a.presses p ++ b.presses (a.pose p) := rfl
@[simp] theorem pose_act (a : Action) : (act a).pose p = g.next p a := rfl
@[simp] theorem presses_act (a : Action) : (act a).presses p = [] := rfl
@[simp] theorem pose_press : press.pose p = p := rfl
@[simp] theorem presses_press : press.presses p = (g.light p).toList := rfl

theorem ext' {a b : Effect g} (h : ∀ p, a.pose p = b.pose p ∧ a.presses p = b.presses p) : a = b :=
  Effect.ext (funext fun p => (h p).1) (funext fun p => (h p).2)

@[simp] theorem one_mul : 1 * a = a := ext' (by simp)
@[simp] theorem mul_one : a * 1 = a := ext' (by simp)
theorem mul_assoc : a * b * c = a * (b * c) := ext' (by simp)

theorem times_succ (n : Nat) : a.times (n + 1) = a.times n * a := by
  induction n with
  | zero => simp [times]
  | succ n ih => rw [times, ih, ← mul_assoc, ← times, ih]

/-- `b` begins with `a`. -/
def Begins (a b : Effect g) : Prop := ∃ rest, b = a * rest

theorem one_begins : Begins 1 a := ⟨a, by simp⟩

theorem Begins.trans {a b c : Effect g} : Begins a b → Begins b c → Begins a c
  | ⟨x, hx⟩, ⟨y, hy⟩ => ⟨x * y, by rw [hy, hx, mul_assoc]⟩

theorem Begins.after {a b : Effect g} (first : Effect g) : Begins a b → Begins (first * a) (first * b)
  | ⟨x, hx⟩ => ⟨x, by rw [hx, mul_assoc]⟩

end Effect

/-- The effect of some presses and at most this many actions. -/
inductive Walk {g : Graph} : Nat → Effect g → Prop
  | stay (k) : Walk k 1
  | press {k e} : Walk k e → Walk k (.press * e)
  | act {k e} (a) : Walk k e → Walk (k + 1) (.act a * e)

theorem Walk.mono {g : Graph} {k k' : Nat} {e : Effect g} (h : Walk k e) (more : k ≤ k') : Walk k' e := by
  induction h generalizing k' with
  | stay => exact .stay _
  | press _ ih => exact (ih more).press
  | act a _ ih =>
    obtain ⟨j, rfl⟩ : ∃ j, k' = j + 1 := ⟨k' - 1, by omega⟩
    exact (ih (by omega)).act a

theorem Walk.mul {g : Graph} {j k : Nat} {a b : Effect g} (first : Walk j a) (second : Walk k b) :
    Walk (j + k) (a * b) := by
  induction first with
  | stay => simpa using second.mono (by omega)
  | press _ ih => rw [Effect.mul_assoc]; exact ih.press
  | act a _ ih => rw [Effect.mul_assoc]; exact (ih.act a).mono (by omega)

namespace Graph
variable (g : Graph)

/-- The lights that are off are the bits of a number. -/
def allDark : Nat := 2 ^ g.lights - 1

/-- Lean's own shift goes through big numbers every time. -/
private def smallPowers : Array Nat := .ofFn (n := 62) (1 <<< ·.val)

def press (dark light : Nat) : Nat :=
  if g.sticky && !dark.testBit light then dark
  else dark ^^^ if small : light < smallPowers.size then smallPowers[light] else 1 <<< light

theorem testBit_press (dark light i : Nat) :
    (g.press dark light).testBit i = if i = light then !g.sticky && !dark.testBit i else dark.testBit i := by
  simp only [press, smallPowers, Array.getElem_ofFn, dite_eq_ite, ite_self]
  have := Nat.testBit_two_pow (n := light) (m := i)
  grind [Nat.one_shiftLeft]

/-- At some instant of these presses, no light is dark. -/
def lightsUp (dark : Nat) : List Nat → Bool
  | [] => dark == 0
  | light :: rest => dark == 0 || lightsUp (g.press dark light) rest

theorem lightsUp_zero (presses : List Nat) : g.lightsUp 0 presses := by cases presses <;> simp [lightsUp]

theorem lightsUp_append (dark : Nat) (first second : List Nat) :
    g.lightsUp dark (first ++ second) = (g.lightsUp dark first || g.lightsUp (first.foldl g.press dark) second) := by
  induction first generalizing dark with
  | nil => by_cases h : dark = 0 <;> simp [lightsUp, h, lightsUp_zero]
  | cons light rest ih => simp [lightsUp, ih, Bool.or_assoc]

end Graph

def Effect.Wins {g : Graph} (e : Effect g) : Prop := g.lightsUp g.allDark (e.presses g.start)

theorem Effect.Wins.extend {g : Graph} {a b : Effect g} (h : a.Wins) : a.Begins b → b.Wins
  | ⟨_, hb⟩ => by simp_all [Wins, Graph.lightsUp_append]

theorem Graph.dark_light_is_pressed {g : Graph} {light : Nat} :
    ∀ {presses dark}, g.lightsUp dark presses → dark.testBit light → light ∈ presses := by
  intro presses
  induction presses with
  | nil => simp +contextual [Graph.lightsUp]
  | cons first rest ih =>
    intro dark
    have := @ih (g.press dark first)
    have := g.testBit_press dark first light
    have := Nat.zero_testBit light
    grind [Graph.lightsUp]

theorem Effect.Wins.presses_every_light {g : Graph} {e : Effect g} (h : e.Wins) {light : Nat}
    (real : light < g.lights) : light ∈ e.presses g.start :=
  g.dark_light_is_pressed h (by simpa [Graph.allDark] using real)

/-- Of blocks that are neither calls nor repeats. -/
def Effect.along (g : Graph) : List Block → Effect g
  | [] => 1
  | .act a :: rest => .act a * along g rest
  | .press :: rest => .press * along g rest
  | _ :: rest => along g rest

theorem Effect.along_append {g : Graph} (u v : List Block) : along g (u ++ v) = along g u * along g v := by
  fun_induction along g u <;> simp_all [along, Effect.mul_assoc]

theorem Effect.along_repeated {g : Graph} (blocks : List Block) (n : Nat) :
    along g (repeated blocks n) = (along g blocks).times n := by
  induction n with
  | zero => rfl
  | succ n ih => rw [repeated_succ, along_append, ih, times]

theorem Effect.Wins.of_prefix {g : Graph} {u v : List Block} (wins : (along g u).Wins) : u <+: v → (along g v).Wins
  | ⟨rest, eq⟩ => wins.extend ⟨along g rest, by rw [← eq, along_append]⟩

end Lightproof
