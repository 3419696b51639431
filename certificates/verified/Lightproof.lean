import Lightproof.Check
import Lightproof.Results.CodeHour
import Lightproof.Results.LightsOut
import Lightproof.Results.Periods
