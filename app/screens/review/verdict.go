package review

import (
	"strconv"

	"mainmatch/app/ui/chart"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

// leastCost is the added chance of losing from which an answer is no longer sound.
const leastCost = 0.01

const mistakeCost = 0.03

// grade is a name for decisions that cost at least so much.
type grade struct {
	least     float64
	one, many string
	tone      kit.Tone
}

var grades = []grade{{0.1, "blunder", "blunders", kit.Bad}, {mistakeCost, "mistake", "mistakes", kit.Warn}, {leastCost, "inaccuracy", "inaccuracies", kit.Info}}

func isCostly(v study.Verdict) bool { return v.Cost >= leastCost }

// gradeOf returns the zero grade for a sound decision.
func gradeOf(v study.Verdict) grade {
	for _, g := range grades {
		if v.Cost >= g.least {
			return g
		}
	}
	return grade{}
}

func points(cost float64) string { return "+" + strconv.FormatFloat(100*cost, 'f', 1, 64) + "%" }

// sumUp gives one verdict on all the parts of an answer. Its tone is kit.Good only for a sound one.
func sumUp(words *game.Review, then match.View, verdicts []study.Verdict) (string, kit.Tone) {
	var worst study.Verdict
	priced := 0
	costly := 0
	cost := 0.0
	for _, v := range verdicts {
		if v.Chance == nil {
			continue
		}
		if priced == 0 || v.Cost > worst.Cost {
			worst = v
		}
		if v.Cost > 0 {
			costly++
		}
		priced++
		cost += v.Cost
	}
	if priced == 0 {
		return "The coach puts no price on that. Make the decision itself.", kit.Info
	}
	const sound = " sound: the coach finds nothing clearly better, whatever the luck would have been."
	deed := "To " + words.Deed(then, worst.Played.Move)
	price := deed + " adds " + chart.Percent(worst.Cost, 0) + " to your chance of " + words.Stake + ". " + worst.Why
	switch {
	case cost < leastCost && priced == 1:
		return deed + " is" + sound, kit.Good
	case cost < leastCost:
		return "Your " + kit.Number(priced) + " choices are" + sound, kit.Good
	case priced == 1:
		return price, kit.Warn
	case costly == 1:
		return "One of your " + kit.Number(priced) + " choices has a cost. " + price, kit.Warn
	}
	return kit.Number(costly) + " of your " + kit.Number(priced) + " choices have a cost, and this one the most. " + price, kit.Warn
}
