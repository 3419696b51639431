import Lightproof.Jobs.Claims
/-!
# The checker, and its theorem

`Claim.Holds` is defined in `Statement.lean`. Nothing under `Proof/` has to be read or trusted.
-/
namespace Lightproof

def check (level : Level) (claim : Claim) (evidence : Evidence) : Bool := allHold (jobs level claim evidence)

theorem check_sound (level : Level) (claim : Claim) (evidence : Evidence) :
    check level claim evidence = true → claim.Holds level := jobs_sound

end Lightproof
