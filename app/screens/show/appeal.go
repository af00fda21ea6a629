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
	a := appeal{label: "Remind " + name, about: names.Tell(deed), effect: "Wavering: you can win them."}
	if deed.Kind == "" {
		a.label = "Ask " + name
		a.about = nothingYet
	} else if season.Weight(deed) < 0 {
		a.label = "Apologise to " + name
	}
	switch lean := c.LeanOf(backer); {
	case !lean.Wavers() && lean.Now == c.Me:
		a.lean = feeling{"Firmly yours", kit.Good, kit.Pleased}
		a.effect = ""
	case !lean.Wavers():
		a.lean = feeling{"Firmly " + rival + "'s", kit.Bad, kit.Cross}
		a.effect = ""
	case lean.Now == c.Me:
		a.lean = feeling{"Leans to you", kit.Good, kit.Calm}
		a.effect = "Wavering: you could lose them."
	case lean.Now == match.NoSeat:
		a.lean = feeling{"Undecided", kit.Neutral, kit.Calm}
	default:
		a.lean = feeling{"Leans to " + rival, kit.Warn, kit.Sly}
		if lean.IfAsked != c.Me {
			a.effect = "Wavering: they would stay out."
		}
	}
	return a
}
