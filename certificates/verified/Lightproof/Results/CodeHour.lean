import Lightproof.Check
import Lightproof.Results.Gathered
import Lightproof.Text.Level
/-!
# The twenty levels of Lightbot: Code Hour take 173 blocks

Here alone, `native_decide` runs compiled code in place of the kernel. That adds Lean's compiler to what is trusted.
-/
namespace Lightproof

/-- The text of each level's file, and a program. -/
def codeHour : List (String × String) := [
  (include_str "../../../../levels/codehour/1-1.level", "FFX"),
  (include_str "../../../../levels/codehour/1-2.level", "FFLFFLFFX"),
  (include_str "../../../../levels/codehour/1-3.level", "JRJRJX"),
  (include_str "../../../../levels/codehour/1-4.level", "FFLJJJJX"),
  (include_str "../../../../levels/codehour/1-5.level", "XLJFXRFFRJX"),
  (include_str "../../../../levels/codehour/1-6.level", "JLFJXLFFRJFX"),
  (include_str "../../../../levels/codehour/1-7.level", "FLJXJXLJXLJX"),
  (include_str "../../../../levels/codehour/1-8.level", "JJRFLJXLFXJX"),
  (include_str "../../../../levels/codehour/2-1.level", "1/XRFFF1"),
  (include_str "../../../../levels/codehour/2-2.level", "1/XLFRF1"),
  (include_str "../../../../levels/codehour/2-3.level", "L1/XJRJFFF1"),
  (include_str "../../../../levels/codehour/2-4.level", "22R2R1/22L1/XFXF"),
  (include_str "../../../../levels/codehour/2-5.level", "1/XJLL221/FR"),
  (include_str "../../../../levels/codehour/2-6.level", "1/J22R1/LJXF"),
  (include_str "../../../../levels/codehour/3-1.level", "1/XF1"),
  (include_str "../../../../levels/codehour/3-2.level", "1/XJ1"),
  (include_str "../../../../levels/codehour/3-3.level", "1/JJXLJF1"),
  (include_str "../../../../levels/codehour/3-4.level", "1/LFXRF1"),
  (include_str "../../../../levels/codehour/3-5.level", "1/2X22L1/FXJ"),
  (include_str "../../../../levels/codehour/3-6.level", "1/XJJJFLF1")]

def readAnswer (texts : String × String) : Option (Level × Program) := do
  let level ← (Text.readLevelFile texts.1.toUTF8).toOption
  let program ← ((Text.readProgram texts.2.toList).run' { rest := [] }).toOption
  return (level, program)

theorem code_hour_173 : ∃ answers : List (Level × Program), codeHour.map readAnswer = answers.map some ∧
    (∀ answer ∈ answers, Optimal answer.1 answer.2) ∧ (answers.map (·.2.size)).sum = 173 := by
  let answers := codeHour.filterMap readAnswer
  have checked : (codeHour.map readAnswer).all (·.isSome) ∧ (answers.map (·.2.size)).sum = 173 ∧
      answers.all fun (level, program) => check level (.optimal program.size program) (.gathered level) := by
    native_decide
  refine ⟨answers, ?_, fun answer mem => (check_sound _ _ _ (List.all_eq_true.1 checked.2.2 answer mem)).1, checked.2.1⟩
  rw [List.map_filterMap_some_eq_filter_map_isSome, List.filter_eq_self.2 (List.all_eq_true.1 checked.1)]

end Lightproof
