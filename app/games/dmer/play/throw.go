package play

import (
	"slices"
	"strings"

	"mainmatch/app/games/dmer/words"

	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/prose"
)

// rollerKey throws a roller, or first asks how if a power gives a say in it.
type rollerKey struct {
	Roller      dmer.Roller
	Name, Shows string
	// Reach is the span of squares that its faces lead to.
	Reach  tonedText
	InHand bool
	Does   action
}

func throwPanel(s situation) panel {
	v := s.view
	p := panel{Title: "Throw a roller", Focus: s.focus("throw"), SetLine: setLine(v), Lines: lastOf(words.News(v), sceneLines)}
	throws := v.Throws()
	where := func(keep func(dmer.Throw) bool) []dmer.Throw {
		return slices.DeleteFunc(slices.Clone(throws), func(t dmer.Throw) bool { return !keep(t) })
	}
	for roller := range dmer.RollerKinds {
		p.Rollers = append(p.Rollers, rollerKeyOf(v, roller, where(func(t dmer.Throw) bool { return !t.Spare && len(t.Rollers) == 1 && t.Rollers[0] == roller })))
	}
	offer := func(power dmer.Power, text, whyNot string) {
		if ways := where(func(t dmer.Throw) bool { return t.Powers().Has(power) }); len(ways) > 0 {
			p.Ready = append(p.Ready, powerRow{power, text, throwSheet{power.Name(), ways}})
		} else if v.Me().Powers.Has(power) {
			p.Idle = append(p.Idle, powerRow{Power: power, Text: whyNot})
		}
	}
	double := "Throw two rollers"
	if set := v.Set(); set.LacksLie() && set.Throws <= 2 {
		double += ". That ends the set without its lie, and costs " + words.Garnets(dmer.LiesFine)
	}
	offer(dmer.Double, double, "It needs two rollers in your hand")
	offer(dmer.Reserve, "Throw a spare", "Every spare has been used")
	return withOrders(s, p)
}

func rollerKeyOf(v *dmer.View, roller dmer.Roller, ways []dmer.Throw) rollerKey {
	key := rollerKey{Roller: roller, Name: RollerCount(roller, v.Own.Hand), Shows: words.FaceList(v.Own.Pool(v.Me(), roller).List()), InHand: len(ways) > 0}
	if key.InHand {
		key.Reach = reachOf(v, v.Own.Pool(v.Me(), roller).List())
	}
	switch {
	case len(ways) == 1:
		key.Does = play(ways[0])
	case len(ways) > 1:
		key.Does = open(throwSheet{"Throw the " + roller.Name(), ways})
	case v.Me().Owned.Has(roller):
		key.Shows = "back after this set"
	default:
		key.Shows = "removed"
	}
	return key
}

// reachOf says between which squares true claims of some faces would end.
func reachOf(v *dmer.View, faces []dmer.Face) tonedText {
	low, high := v.Finish(), dmer.Square(0)
	for _, face := range faces {
		end := v.Walk(v.Seat, face).End
		low = min(low, end)
		high = max(high, end)
	}
	reach := tonedText{kit.Info, "→" + words.Number(high)}
	if high == v.Finish() {
		reach = tonedText{kit.Warn, "→finish"}
	}
	if low < high {
		reach.Text = "→" + words.Number(low) + "–" + strings.TrimPrefix(reach.Text, "→")
	}
	return reach
}

// RollerCount names a roller, with its copies if there are several.
func RollerCount(roller dmer.Roller, among dmer.Rollers) string {
	if among[roller] > 1 {
		return roller.Name() + " ×" + words.Number(among[roller])
	}
	return roller.Name()
}

// throwSheet asks which of several ways to throw.
type throwSheet struct {
	Title string
	Ways  []dmer.Throw
}

func (sh throwSheet) menu(s situation) menu {
	v, m := s.view, menu{Title: sh.Title}
	for _, t := range sh.Ways {
		pools := prose.Each(t.Rollers, func(r dmer.Roller) string { return words.OneOf(v.Own.Pool(v.Me(), r).List()) })
		preview := "Shows " + strings.Join(pools, " plus ")
		switch {
		case t.Pick != nil && len(t.Rollers) == 1:
			preview = "Lands " + words.Landing(v.Race, v.Walk(v.Seat, *t.Pick))
		case t.Call != nil:
			preview = "If you are right, you may make a rival discard a roller"
		}
		m.Options = append(m.Options, option{Label: words.Capital(words.Thrown(t)), Preview: preview, Icon: kit.IconName(t.Rollers[0].String()), Does: play(t)})
	}
	return m
}

// setLine says whether this set's lie is still owed.
func setLine(v *dmer.View) tonedText {
	set := v.Set()
	if set.OwesLie() && set.Throws <= 1 && len(v.Claims()) == 1 {
		return tonedText{kit.Bad, "This throw must be claimed truly and ends the set, so the fine of " + words.Garnets(dmer.LiesFine) + " is due."}
	}
	tone, text := words.LiesOwed(set)
	return tonedText{tone, text}
}
