import Lightproof.Check
