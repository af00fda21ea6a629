package show

import (
	"strconv"

	"mainmatch/app/solo/cast"
	"mainmatch/app/solo/season"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// faceOff sets the two side by side, each above what under gives.
func faceOff(c *season.Climax, under func(who season.Who) h.Node) h.Node {
	return h.Div("show-pair", h.Range(len(c.Sides), func(i int) h.Node {
		who := c.Sides[i].Who
		return h.Div("show-side", face(who, kit.Calm), h.Strong("", c.Names().Subject(who)), under(who))
	}))
}

func leadWords(c *season.Climax, who season.Who) string {
	if c.Leads[who] == 0 {
		return ""
	}
	return "a lead of " + strconv.Itoa(c.Leads[who])
}

// assets shows what one of the two has to plead with.
func assets(c *season.Climax, who season.Who) h.Node {
	return h.Group(drawHolding(c.Held[who], true), kit.Text("hint", leadWords(c, who)))
}

func (s *screen) drawBilling() h.Node {
	c := s.climax
	heading, label := "You are safe. Two are not.", "Hear the pleas"
	steps := []string{"Both may put up what they hold." + worthsIn(c), backingRule, "The one with more stays. " + tieRule(c)}
	if c.SideOf(c.Me) != nil {
		heading = "You are at risk"
		label = "Make your plea"
	}
	if c.Form == season.ByJury {
		heading = "The last plea"
		steps = []string{finalRule + worthsIn(c), "All the others are the jury. Each may back one, and counts 1.", "The one with more wins the season. " + tieRule(c)}
	}
	return h.Div("stack",
		stage(episodeName(c.Episode), heading,
			faceOff(c, func(who season.Who) h.Node { return assets(c, who) }),
			h.P("center label", c.Billing()),
			h.Ol("show-rules", h.Range(len(steps), func(i int) h.Node { return h.Li("", h.Text(steps[i])) })),
			houseRuling()),
		lead(label, func() { s.cutTo(question) }))
}

func (s *screen) drawQuestion() h.Node {
	switch s.climax.Asks {
	case season.AskOpponent:
		return s.askOpponent()
	case season.AskAppeal:
		return s.askAppeal()
	case season.AskStake:
		return s.askStake()
	}
	return s.askBacking()
}

func (s *screen) answer(change func(choices *match.Plea), nodes ...h.Node) h.Node {
	return h.Button("show-row show-answer", func() { s.choose(change) }, nodes...)
}

func (s *screen) askOpponent() h.Node {
	c := s.climax
	return stage(episodeName(c.Episode), "Whom do you face?",
		h.P("", c.Billing()+" You and your opponent will plead for backing, and one leaves. An opponent starts with their lead in points, and will remember being picked. "+tieRule(c)+" ", kit.HouseRuling()),
		h.Div("show-rows", h.Range(len(c.Rivals), func(i int) h.Node {
			rival := c.Rivals[i]
			feels, member := feelingOf(c.Deeds.Between(c.Me, rival).Warmth()), c.Member(rival)
			return s.answer(func(choices *match.Plea) { choices.Opponent = &rival },
				person(rival, feels.mood, h.Span("row", "", h.Strong("", "Pick "+member.Name), feels.badge()),
					h.Span("hint", "Starts with a lead of "+strconv.Itoa(c.Leads[rival])+".")),
				drawKnown(member))
		})))
}

func (s *screen) askAppeal() h.Node {
	c := s.climax
	backers := c.Backers().Seats()
	return stage(episodeName(c.Episode), "Whom do you turn to?",
		h.P("", "Each backs whoever treated them better, you or "+c.Names().Object(c.Against(c.Me).Who)+
			". You have time for one: a reminder counts a favour twice, and an apology undoes a wrong."),
		h.Div("show-rows", h.Range(len(backers), func(i int) h.Node {
			backer := backers[i]
			about, gain := c.Appeal(c.Me, backer)
			feels, verb, why := feelingOf(c.Deeds.Between(c.Me, backer).Warmth()), "Remind ", c.Names().Tell(about)
			if about.Kind == "" {
				verb = "Ask "
				why = nothingYet
			} else if season.Weight(about) < 0 {
				verb = "Apologise to "
			}
			return s.answer(func(choices *match.Plea) { choices.Appeal = &backer },
				person(backer, feels.mood, h.Span("row", "", h.Strong("", verb+c.Names().Object(backer)), feels.badge()), h.Span("hint", why)),
				h.Span("show-count", kit.Signed(gain), kit.Hidden(" warmer")))
		})))
}

func (s *screen) askStake() h.Node {
	c := s.climax
	rival, held := c.Against(c.Me).Who, c.Held[c.Me]
	stakes := held.Stakes()
	return stage(episodeName(c.Episode), "What do you put up?",
		h.Div("show-row", s.saying(rival, kit.Sly, cast.Plead), h.Span("show-count", strconv.Itoa(c.Own(rival)))),
		h.P("", c.Names().Subject(rival)+" has "+strconv.Itoa(c.Own(rival))+" before anyone backs either of you. What you put up is gone, even if you stay. "+tieRule(c)),
		h.Div("show-rows", h.Range(len(stakes), func(i int) h.Node {
			put := held.Part(stakes[i])
			own := strconv.Itoa(c.Leads[c.Me] + put.Worth())
			return s.answer(func(choices *match.Plea) { choices.Stake = stakes[i] },
				h.Span("show-lines", "", h.Strong("", "Put up "+holdingWords(put)), h.Span("hint", "You start with "+own+".")),
				drawHolding(put, put.Garnets > 0))
		})))
}

func holdingWords(held season.Holding) string {
	var parts []string
	add := func(n int, one, many string) {
		if n > 0 {
			parts = append(parts, kit.Count(n, one, many))
		}
	}
	add(held.Garnets, "garnet", "garnets")
	add(held.Tokens, "token", "tokens")
	add(held.Opals, "opal", "opals")
	add(held.ClearOpals, "clear opal", "clear opals")
	if len(parts) == 0 {
		return "nothing"
	}
	return prose.List(parts, "and")
}

func (s *screen) askBacking() h.Node {
	c := s.climax
	amounts := []string{"0"}
	for n := 1; n <= c.MayAdd(c.Me); n++ {
		amounts = append(amounts, strconv.Itoa(n))
	}
	back := func(backing match.Backing) func() {
		return func() { s.choose(func(choices *match.Plea) { choices.Backing = &backing }) }
	}
	note := "Both will remember, and whoever leaves joins the final's jury. "
	if c.Form == season.ByJury {
		note = "You are on the jury. "
	}
	return stage(episodeName(c.Episode), "Whom do you back?",
		faceOff(c, func(who season.Who) h.Node {
			return h.Group(h.P("show-quote", s.line(who, cast.Plead)), h.P("hint", c.Case(who)),
				h.P("show-foot", "Has "+strconv.Itoa(c.Own(who))+" so far"))
		}),
		h.If(len(amounts) > 1, kit.Setting("You count 1. Add garnets?", kit.Segmented("Garnets to add", amounts, s.added, func(i int) { s.added = i }))),
		h.Div("show-pair", h.Range(len(c.Sides), func(i int) h.Node {
			who := c.Sides[i].Who
			return kit.Button("Back "+c.Names().Object(who), back(match.Backing{Seat: who, Garnets: s.added}), kit.Primary)
		})),
		kit.Button("Back neither", back(match.Backing{Seat: match.NoSeat}), kit.Quiet),
		h.P("hint center", note+tieRule(c)))
}
