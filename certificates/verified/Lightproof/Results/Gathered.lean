import Lightproof.Evidence
/-! # Evidence made on the spot, so that a theorem needs no certificate. Like all evidence, it is not trusted. -/
namespace Lightproof

private def reachable (level : Level) : Array Pose := Id.run do
  let mut poses := #[level.start]
  for number in [0:4 * level.heights.flatten.length] do
    let some pose := poses[number]? | break
    for action in Action.all do
      if .act action ∈ level.commands ∧ level.act pose action ∉ poses then poses := poses.push (level.act pose action)
  return poses

private def commonRules : List Rule :=
  [⟨[.jump], []⟩, ⟨[.left, .right], []⟩, ⟨[.right, .left], []⟩, ⟨[.right, .right], [.left, .left]⟩,
    ⟨[.left, .left, .left], [.right]⟩]

def Evidence.gathered (level : Level) : Evidence :=
  let evidence : Evidence := { poses := reachable level, watched := List.range (min 16 level.lights.length) }
  { evidence with rules := commonRules.filter (·.valid (evidence.graph level)) }

end Lightproof
