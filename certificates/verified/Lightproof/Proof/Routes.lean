import Std.Data.HashSet.Lemmas
import Lightproof.Proof.Budget
import Lightproof.Proof.Tables
import Lightproof.Proof.Tours
/-!
# Lemma `no_route_is_short_enough`

A core without procedures has an `X` for each light, and its other blocks are a route that stands on them all. The
states of routes are listed by length, leaving out those that cannot finish in time.
-/
namespace Lightproof

variable {g : Graph} {t : Tables g}

/-- The pose, the same as a `Reach`, and all the lights not yet stood on. -/
abbrev RouteState (g : Graph) := g.Pose × Reach × List Nat

def Graph.arrive (g : Graph) (p : g.Pose) (unvisited : List Nat) : List Nat :=
  (g.light p).elim unvisited unvisited.erase

def hopeless (t : Tables g) (tours : Tours) (actions : Nat) (s : RouteState g) : Bool :=
  actions < s.2.2.length || tooFar t.far actions s.2.1 || tours.tooLong actions s.2.1

def Tables.onward (t : Tables g) (s : RouteState g) (a : Action) : RouteState g :=
  (g.next s.1 a, (t.action a).step s.2.1, g.arrive (g.next s.1 a) s.2.2)

def noRoute (t : Tables g) (tours : Tours) (actions : Nat) (layer : List (RouteState g)) : Bool :=
  layer.all (!·.2.2.isEmpty) &&
  match actions with
  | 0 => true
  | actions + 1 => noRoute t tours actions <| Std.HashSet.toList <| .ofList <|
    layer.flatMap fun s => (Action.all.map (t.onward s)).filter (!hopeless t tours actions ·)

def longestRoute (g : Graph) (room : Room) : Option Nat := greatest (fun n => room.fits (n + g.lights) 0 0) room.limit

/-- Tours pay only on long routes, as their table doubles with each light. -/
def noRouteIsShortEnough (t : Tables g) (watched : Nat) (stops : List Stop) : Bool :=
  (longestRoute g t.room).all fun longest =>
    let lights := min watched (if longest ≤ 16 then 0 else longest / 3)
    let stops := stops.filter (·.watched < lights)
    decide (t.watch.HasStops lights stops) &&
      noRoute t (.of lights stops) longest [(g.start, t.watch.stay.at g.start, g.arrive g.start (List.range g.lights))]

private def Unvisited (g : Graph) (lights : List Nat) (p : g.Pose) (presses : List Nat) : Prop :=
  lights.Nodup ∧ ∀ l ∈ lights, l < g.lights ∧ l ∉ presses ∧ g.light p ≠ some l

private theorem unvisited_arrive {lights presses : List Nat} (p : g.Pose) (distinct : lights.Nodup)
    (dark : ∀ l ∈ lights, l < g.lights ∧ l ∉ presses) : Unvisited g (g.arrive p lights) p presses := by
  unfold Graph.arrive Unvisited
  cases g.light p with
  | none => exact ⟨distinct, by simpa using dark⟩
  | some light => exact ⟨distinct.erase _, fun l mem => by have := distinct.mem_erase_iff.1 mem; grind⟩

private theorem Unvisited.press {lights presses : List Nat} {p : g.Pose} (h : Unvisited g lights p presses) :
    Unvisited g lights p (presses ++ (g.light p).toList) := ⟨h.1, fun l mem => by simpa [and_assoc] using h.2 l mem⟩

private theorem Unvisited.move {lights presses : List Nat} {p : g.Pose} (h : Unvisited g lights p presses)
    (q : g.Pose) :
    Unvisited g (g.arrive q lights) q presses := unvisited_arrive q h.1 fun l mem => ⟨(h.2 l mem).1, (h.2 l mem).2.1⟩

/-- Each action comes to at most one new light. -/
private theorem lights_le_actions {k : Nat} {e : Effect g} (walk : Walk k e) : ∀ {lights presses p},
    Unvisited g lights p presses → (∀ l < g.lights, l ∈ presses ++ e.presses p) → lights.length ≤ k := by
  induction walk with
  | stay =>
    intro lights presses p h all
    cases lights with
    | nil => simp
    | cons l _ => exact absurd (by simpa using all l (h.2 l (.head _)).1) (h.2 l (.head _)).2.1
  | press _ ih => exact fun h all => ih h.press (by simpa using all)
  | act a _ ih =>
    intro lights presses p h all
    have := ih (h.move (g.next p a)) all
    unfold Graph.arrive at this
    cases found : g.light (g.next p a) <;> simp only [found, Option.elim] at this <;> grind

private theorem noRoute_sound {toured : Nat} {stops : List Stop} (valid : t.Valid)
    (toursValid : t.watch.HasStops toured stops) {k : Nat} {e : Effect g} (walk : Walk k e) :
    ∀ {layer presses} {s : RouteState g}, noRoute t (.of toured stops) k layer → s ∈ layer →
      t.watch.Tracks s.2.1 s.1 presses → Unvisited g s.2.2 s.1 presses →
      ¬ ∀ l < g.lights, l ∈ presses ++ e.presses s.1 := by
  induction walk with
  | stay =>
    intro layer presses s none mem _ unvisited all
    unfold noRoute at none
    have left := List.all_eq_true.1 (Bool.and_eq_true_iff.1 none).1 s mem
    have := lights_le_actions (.stay 0) unvisited all
    simp_all
  | press _ ih =>
    exact fun none mem tracks unvisited all => ih none mem tracks.press unvisited.press (by simpa using all)
  | @act k e a walk ih =>
    intro layer presses s none mem tracks unvisited all
    have tracks : t.watch.Tracks (t.onward s a).2.1 (g.next s.1 a) presses := by
      simpa [Tables.onward] using valid.action a _ _ _ tracks
    have unvisited := unvisited.move (g.next s.1 a)
    have hopeful : hopeless t (.of toured stops) k (t.onward s a) = false := by
      simp only [hopeless, Bool.or_eq_false_iff, decide_eq_false_iff_not, Nat.not_lt, valid.far]
      refine ⟨⟨lights_le_actions walk unvisited all, Bool.eq_false_iff.2 fun far => ?_⟩,
        Bool.eq_false_iff.2 fun long => tour_is_too_long toursValid long tracks walk all⟩
      obtain ⟨l, real, unpressed⟩ := light_is_too_far valid.watch far tracks walk
      exact unpressed (all l real)
    refine ih (s := t.onward s a) (Bool.and_eq_true_iff.1 none).2 ?_ tracks unvisited all
    rw [Std.HashSet.mem_toList, Std.HashSet.mem_ofList, List.contains_iff_mem]
    exact List.mem_flatMap.2 ⟨s, mem, List.mem_filter.2 ⟨List.mem_map.2 ⟨a, a.mem_all, rfl⟩, by simp [hopeful]⟩⟩

theorem no_route_is_short_enough {c : Core} {watched : Nat} {stops : List Stop} (valid : t.Valid)
    (first : First g t.room c)
    (none : noRouteIsShortEnough t watched stops) : c.HasProcedure := fun finite noBody => by
  have noHelper := first.no_helper_alone finite noBody
  have presses := first.wins.each_light_takes_a_press finite
  simp only [noBody, noHelper, List.count_nil, Nat.mul_zero, Nat.add_zero] at presses
  have := length_eq_skeleton c.main
  have := first.fits.size_le
  obtain ⟨longest, found, short⟩ :=
    le_greatest (passes := fun n => t.room.fits (n + g.lights) 0 0) (bound := t.room.limit)
    (n := (skeleton c.main).length) (decide_eq_true (by apply first.fits.mono <;> omega)) (by omega)
  simp only [noRouteIsShortEnough, longestRoute, found, Option.all_some, Bool.and_eq_true, decide_eq_true_eq] at none
  have walk : Walk longest (c.mainEffect g) := by
    simp only [Core.mainEffect, Core.callEffect, Core.bodyEffect, Core.helperEffect, noBody, noHelper, effectOf,
      ite_self]
    exact (walk_of_routine (stride := 1) (helper := 0) (by omega) (.stay _) (.stay _) c.main).mono (by simpa using
      short)
  exact noRoute_sound valid none.1 walk none.2 (.head _) (valid.watch.tracks g.start)
    (unvisited_arrive g.start List.nodup_range (by simp)) fun _ => (first.wins.finite finite).presses_every_light

end Lightproof
