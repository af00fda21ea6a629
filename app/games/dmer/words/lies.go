package words

import (
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
)

// LiesOwed says whether a set's lie is still owed, after so many lies and with so many throws left.
func LiesOwed(rule dmer.SetRule, lies, left int) (kit.Tone, string) {
	fine := Garnets(dmer.LiesFine)
	switch {
	case !rule.Judged:
		return kit.Neutral, "You have lost so many rollers that you may lie as you like."
	case lies > rule.MostLies:
		return kit.Bad, "Too many lies this set: the fine of " + fine + " is due, and more lies add nothing to it."
	case lies == rule.MostLies:
		return kit.Good, "No lie is owed. Another in this set costs " + fine + "."
	case lies >= rule.LeastLies:
		return kit.Good, "You may tell " + kit.Count(rule.MostLies-lies, "more lie", "more lies") + " in this set for free."
	case left <= 1:
		return kit.Warn, "The set's last throw: lie, or pay " + fine + "."
	}
	return kit.Info, "Lie once in " + Number(left) + " throws, or pay " + fine + "."
}
