package play

import (
	"strconv"

	"mainmatch/app/games/cycle/board"
	"mainmatch/app/games/cycle/words"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

func inRounds(v *cycle.View) bool { return v.Settings.Rounds > 0 && v.Phase == cycle.PhaseDuels }

// round is the shared screen's part while the duels go in rounds.
type round struct {
	Title, News, Prompt string
	Tone                kit.Tone
	Pairings            []pairing
}

// pairing is one player, and whom they meet in this round.
type pairing struct {
	player
	Meets string
}

func roundTitle(v *cycle.View) string {
	return "Round " + strconv.Itoa(v.Stage) + " of " + strconv.Itoa(v.Settings.RoundsAt(len(v.Players)))
}

// roundNews words the last round's public count, or returns "" in the first.
func roundNews(v *cycle.View) (news string, betrayals int) {
	for _, e := range v.History {
		if ended, ok := e.Fact.(cycle.RoundEnded); ok {
			betrayals = ended.Betrayals
			news = kit.Count(betrayals, "betrayal", "betrayals")
			if betrayals == 0 {
				news = "no betrayals"
			}
			news = "Last round: " + words.Duels(ended.Duels) + ", " + news + "."
		}
	}
	return news, betrayals
}

func roundOf(s situation) round {
	v := s.view
	all := match.AllSeats(len(v.Players))
	news, betrayals := roundNews(v)
	r := round{Title: roundTitle(v), News: news, Tone: kit.Good}
	if betrayals > 0 {
		r.Tone = kit.Bad
	}
	switch {
	case s.Briefing:
		r.Prompt = "First, each of you sees the player whom you must outscore."
	case v.Stage == 1:
		r.Prompt = "If all cooperate, nobody beats their target. Tell those you meet why they can trust you, and ask whom they are after."
	case v.Stage == v.Settings.RoundsAt(len(v.Players)):
		r.Prompt = "The last duels. Who has been betrayed, who do you think is hunting you, and who deserves to come last?"
	case betrayals == 0:
		r.Prompt = "All are playing nice, and nobody wins that way. Who will crack first? Name a suspect each."
	default:
		r.Prompt = "Somebody here lied. Go round the table: each says what they chose, and whom they suspect."
	}
	for seat := range all.All() {
		meets := all.Without(seat).Where(func(other match.Seat) bool { return v.RoundOf(seat, other) == v.Stage })
		r.Pairings = append(r.Pairings, pairing{playerOf(v, seat), "meets " + words.ListOf(v, meets.Seats(), "and")})
	}
	return r
}

func (c *screen) drawRound(r round) h.Node {
	return h.Div("lobby",
		h.Section("felt stack round", h.H2("", r.Title), kit.Text("figure toned round-news "+string(r.Tone), r.News), h.P("round-prompt", r.Prompt),
			h.Ul("pairings", h.Range(len(r.Pairings), func(i int) h.Node {
				return h.Li("", drawPlayer(r.Pairings[i].player), h.Span("muted", r.Pairings[i].Meets))
			}))),
		kit.Card("Points", board.PayoffCard(c.now.view.Settings.Payoff)))
}

func (c *screen) TimeUp() (string, []match.Move) {
	v, done := c.now.view, []match.Move{match.Pass{}}
	switch {
	case v.Phase == cycle.PhaseVote && v.Own.Vote == match.NoSeat:
		return "You picked nobody, so you have no vote.", done
	case v.Phase == cycle.PhaseVote:
		return "Your vote for " + words.NameOf(v, v.Own.Vote) + " stands.", done
	case c.now.Solo() && !inRounds(v):
		return "The duels end here. Your sealed choices stand, and a duel without one is not played.", []match.Move{match.Close{}}
	}
	return "Your sealed choices stand. A duel without one is not played, unless you choose on a later turn.", done
}
