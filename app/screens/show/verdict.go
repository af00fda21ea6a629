package show

import (
	"strconv"

	"mainmatch/app/solo/cast"
	"mainmatch/app/solo/season"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// drawVerdict has the backers stand up one by one, and then says what came of it.
func (s *screen) drawVerdict() h.Node {
	c := s.climax
	var backers []season.Who
	abstentions := ""
	if c.Form != season.ByWealth {
		backers = c.Backers().Where(func(backer season.Who) bool { return c.BackingOf(backer).Seat != match.NoSeat }).Seats()
		abstentions = c.Abstentions()
	}
	heading, end := "Who leaves?", len(backers)+1
	if c.Form == season.ByJury {
		heading = "Who wins?"
	}
	return h.Div("stack",
		stage(episodeName(c.Episode), heading, h.Class("show-verdict"),
			faceOff(c, func(who season.Who) h.Node {
				return h.When(c.Form != season.ByWealth, func() h.Node {
					return h.P("show-foot", strconv.Itoa(c.Own(who)), h.Span("", " + "+strconv.Itoa(c.Total(who)-c.Own(who))+" = ", beat(end),
						h.Span("show-count", strconv.Itoa(c.Total(who)))))
				})
			}),
			h.Ul("show-rows show-small", h.Range(len(backers), func(i int) h.Node { return drawBacker(c, backers[i], i+1) })),
			h.If(abstentions != "", h.P("hint", abstentions, beat(end))),
			h.Div("stack show-outcome", beat(end), h.P("label", c.Verdict()), s.lastWord())),
		lead("Continue", s.moveOn, kit.Icon(kit.IconNext)))
}

func drawBacker(c *season.Climax, backer season.Who, turn int) h.Node {
	backing, mood := c.BackingOf(backer), kit.Calm
	if c.SideOf(c.Me) != nil {
		mood = kit.Cross
		if backing.Seat == c.Me {
			mood = kit.Pleased
		}
	}
	return h.Li("show-row", beat(turn), person(backer, mood, h.Strong("", c.Stand(backer)), h.Span("hint", c.Reason(backer))),
		h.Span("show-for", "", h.Span("show-count", kit.Signed(season.BackerWeight+backing.Garnets)), face(backing.Seat, kit.Calm)))
}

// lastWord goes to whoever saved the human, or else to the one of the cast who leaves.
func (s *screen) lastWord() h.Node {
	c := s.climax
	if c.Leaves == c.Me {
		return nil
	}
	if c.Form != season.ByWealth && c.Stays == c.Me {
		if deed, found := c.DecidingDeed(); found && c.BackingOf(deed.To).Seat == c.Me {
			return h.Div("show-row", s.saying(deed.To, kit.Pleased, cast.Back))
		}
	}
	return h.Div("show-row", s.saying(c.Leaves, kit.Cross, cast.Farewell))
}
