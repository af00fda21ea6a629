package words

import (
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
)

// LiesOwed says whether a set's lie is still owed.
func LiesOwed(set dmer.Set) (kit.Tone, string) {
	fine := Garnets(dmer.LiesFine)
	switch {
	case !set.Judged:
		return kit.Neutral, "You have lost so many rollers that you may lie as you like."
	case set.Lies > set.MostLies:
		return kit.Bad, "Too many lies this set: the fine of " + fine + " is due, and more lies add nothing to it."
	case set.Lies == set.MostLies:
		return kit.Good, "No lie is owed. Another in this set costs " + fine + "."
	case !set.LacksLie():
		return kit.Good, "You may tell " + kit.Count(set.MostLies-set.Lies, "more lie", "more lies") + " in this set for free."
	case !set.OwesLie() && set.Powers:
		return kit.Good, "No lie is owed, unless a power ends this set before the race."
	case !set.OwesLie():
		return kit.Good, "No lie is owed: the race ends before this set. One is free."
	case set.Throws <= 1:
		return kit.Warn, "The set's last throw: lie, or pay " + fine + "."
	}
	return kit.Info, "Lie once in " + Number(set.Throws) + " throws, or pay " + fine + "."
}
