import Lightproof.Proof.Distance
import Lightproof.Proof.Rules
import Lightproof.Proof.PressOrder
/-! # What the search of every case looks up -/
namespace Lightproof

structure Tables (g : Graph) where
  room : Room
  watch : Watch g
  forward : Table
  jump : Table
  left : Table
  right : Table
  far : Array Table
  /-- The rules' left sides. -/
  banned : List Routine
  /-- Those that are all turns, backwards. -/
  bannedTurns : List Routine

variable {g : Graph}

def Tables.of (room : Room) (watch : Watch g) (rules : List Rule) : Tables g :=
  let banned := (rules.filter (·.valid g)).map (·.word)
  { room, watch, banned, far := watch.farTables
    forward := watch.actionTable .forward, jump := watch.actionTable .jump
    left := watch.actionTable .left, right := watch.actionTable .right
    bannedTurns := (banned.filter (·.all fun item => item = .left ∨ item = .right)).map (·.reverse) }

@[inline] def Tables.action (t : Tables g) : Action → Table
  | .forward => t.forward | .jump => t.jump | .left => t.left | .right => t.right

structure Tables.Valid (t : Tables g) : Prop where
  watch : t.watch.Valid
  turnsStay : g.TurnsStay
  action : ∀ a, t.watch.Simulates (t.action a).step (.act a)
  far : t.far = t.watch.farTables
  banned : ∀ word ∈ t.banned, ∃ rule : Rule, rule.valid g ∧ rule.word = word
  bannedTurns : ∀ word ∈ t.bannedTurns, word.reverse ∈ t.banned

theorem Tables.valid_of (room : Room) {watch : Watch g} (valid : watch.Valid) (stay : g.TurnsStay) (rules : List Rule) :
    (Tables.of room watch rules).Valid where
  watch := valid
  turnsStay := stay
  action a := by cases a <;> exact valid.simulates_action _
  far := rfl
  banned word mem := by
    obtain ⟨rule, kept, same⟩ := List.mem_map.1 mem
    exact ⟨rule, (List.mem_filter.1 kept).2, same⟩
  bannedTurns word mem := by
    obtain ⟨turns, kept, rfl⟩ := List.mem_map.1 mem
    rw [List.reverse_reverse]
    exact (List.mem_filter.1 kept).1

end Lightproof
