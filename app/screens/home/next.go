package home

import (
	"slices"

	"mainmatch/app/games"
	"mainmatch/app/screens/saves"
	"mainmatch/app/store"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// errand is something to do, and where.
type errand struct {
	href, verb, title, details string
}

// nextErrand picks the one thing for a returning player: the match in progress, the next episode, today's match, or a season.
// Only the first needs no summary, so until that is read the errand may be blank.
func nextErrand(items []store.Stub, s summary) errand {
	if i := slices.IndexFunc(items, resumable); i >= 0 {
		entry := device.Library.Item(items[i].ID).Entry
		return errand{saves.ItemHref(entry), "Continue", saves.Title(entry), saves.Details(entry)}
	}
	switch {
	case !s.daysRead:
		return errand{}
	case s.nextEpisode == "" && !s.doneToday && !s.deletedToday:
		return dailyErrand(s)
	}
	return seasonErrand(s)
}

// resumable leaves out another player's episode or daily match, which would pass for the player's own.
func resumable(stub store.Stub) bool {
	if stub.Over {
		return false
	}
	item := device.Library.Item(stub.ID)
	foreign := item.Owner == store.Guest && item.Kind != match.KindFree
	return item.Damage == nil && !item.Over && !item.Record && !foreign && !saves.Progress.DayIsDone(item.Entry)
}

func dailyErrand(s summary) errand {
	details := "Today it is " + games.Solo().Daily(device.Today()).Rules.Title + ", the same for everyone."
	if s.doneToday {
		details = "Done for today."
	} else if s.deletedToday {
		details = "You deleted today's attempt, so another is practice."
	}
	if s.streak > 0 {
		details += " Streak: " + kit.Number(s.streak) + "."
	}
	return errand{"#/daily", "Next", "Daily match", details}
}

func seasonErrand(s summary) errand {
	if s.nextEpisode != "" {
		return errand{"#/season", "Continue", "Your season", s.nextEpisode}
	}
	return errand{"#/season", "Next", "Season", "Six episodes against a cast that remembers."}
}

// lead draws the errand that heads the page. A blank one holds its place, so that nothing moves under a finger.
func (e errand) lead() h.Node {
	if e.href == "" {
		return h.Div("home-resume card")
	}
	return h.A("home-resume card", e.href,
		h.Div("grow", h.P("eyebrow", e.verb), h.H2("", "", kit.Name(e.title)), h.P("hint", e.details)),
		h.Span("btn btn-primary btn-icon", "", kit.Icon(kit.IconPlay)))
}

// unless draws the errand as a plain link, but not if it heads the page already.
func (e errand) unless(lead errand, icon kit.IconName) h.Node {
	return h.If(e != lead, linkCard(e.href, icon, e.title, e.details))
}

func linkCard(href string, icon kit.IconName, title, pitch string) h.Node {
	return h.A("card home-study", href, kit.Icon(icon), h.Div("grow", h.H2("", title), h.P("hint", pitch)), kit.Icon(kit.IconNext))
}
