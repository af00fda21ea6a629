package show

import (
	"mainmatch/app/solo/season"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// appeal is what turning to one backer would be.
type appeal struct {
	label, about string
	lean         feeling
	// effect is "" unless they waver.
	effect string
}

func appealTo(c *season.Climax, backer season.Who) appeal {
	names := c.Names()
	name, rival := names.Object(backer), names.Object(c.Against(c.Me).Who)
	deed, _ := c.Appeal(c.Me, backer)
	a := appeal{label: "Remind " + name, about: names.Tell(deed), lean: feeling{"Wavering", kit.Warn, kit.Calm}}
	if deed.Kind == "" {
		a.label = "Ask " + name
		a.about = nothingYet
	} else if season.Weight(deed) < 0 {
		a.label = "Apologise to " + name
	}
	switch lean := c.LeanOf(backer); {
	case !lean.Wavers() && lean.Now == c.Me:
		a.lean = feeling{"For you", kit.Good, kit.Pleased}
	case !lean.Wavers():
		a.lean = feeling{"For " + rival, kit.Bad, kit.Cross}
	case lean.Now == c.Me:
		a.effect = "Leans to you, but " + rival + " could change that."
	case lean.Now == match.NoSeat:
		a.effect = "Undecided. This would win them over."
	case lean.IfAsked == c.Me:
		a.effect = "Leans to " + rival + ". This would win them over."
	default:
		a.effect = "Leans to " + rival + ". This would keep them out of it."
	}
	return a
}
