// Package season runs an elimination show for one player and the cast. All of it is a house ruling.
//
// A season is a series, so each episode's file holds the whole season so far, and nothing else is stored.
package season

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"mainmatch/app/host/series"
	"mainmatch/app/solo/cast"
	"mainmatch/app/store"
	"mainmatch/rules/match"
)

// Episodes is a season's length. One player leaves after each but the final, which is between three.
const (
	Episodes = 6
	players  = Episodes + 2
	garnets  = 4
)

// Is reports whether a match is an episode of a season.
func Is(m *match.Match) bool {
	return m.Kind == match.KindEpisode && m.Series != nil && m.Series.Season != "" && Number(m) <= Episodes && m.Setup().Humans().Len() == 1
}

// Number returns an episode's, from 1.
func Number(m *match.Match) int { return len(m.Series.Episodes) + 1 }

// idOf is the same on every device, so that an episode begun on two is one match in two versions, and counts once.
func idOf(season string, episode int) string { return "season-" + season + "-" + strconv.Itoa(episode) }

// First starts a season against seven of the cast, played by bots of a level.
func (show Show) First(me match.Profile, level string, rng *rand.Rand) (*match.Match, error) {
	seats := []match.Player{{Name: cmp.Or(me.Name, cast.Nameless), Portrait: me.Portrait, Garnets: garnets}}
	for _, i := range rng.Perm(len(cast.All)) {
		if len(seats) < players && cast.All[i] != cast.Find(me.Name) && cast.All[i] != cast.Find(me.Portrait) {
			seats = append(seats, match.Player{Name: cast.All[i].Name, Garnets: garnets, Bot: level})
		}
	}
	return show.begin(seats, &match.Series{Season: store.NewID(), Episodes: []match.Episode{}, Members: []match.Member{}}, nil, rng)
}

func (show Show) begin(seats []match.Player, s *match.Series, memories []match.Entry, rng *rand.Rand) (*match.Match, error) {
	s.Ties = match.TiesByRing
	number := len(s.Episodes) + 1
	plan := show.GameOf(number).Plan(match.EpisodeTable, len(seats))
	plan.HeadStart.Entries = slices.Concat(memories, plan.HeadStart.Entries)
	title := "Episode " + strconv.Itoa(number) + " of " + strconv.Itoa(Episodes)
	if number == Episodes {
		title = "The final"
	}
	return cast.Begin(plan, seats, match.Meta{ID: idOf(s.Season, number), Title: title, Kind: match.KindEpisode, Series: s}, rng)
}

// Next starts the episode after one that has ended.
func (show Show) Next(m *match.Match, rng *rand.Rand) (*match.Match, error) {
	if m.Phase() != match.Over || Number(m) >= Episodes {
		return nil, errors.New("no episode follows this one now")
	}
	g, ruling := show.playedIn(m), show.Rule(m)
	seats, s, err := g.Series.Next(m, match.GroupOf(ruling.Leaves), nil)
	if err != nil {
		return nil, err
	}
	s.Episodes[len(s.Episodes)-1].Story = show.Story(m)
	if ruling.SpendsToken {
		s.Members[slices.IndexFunc(s.Members, func(member match.Member) bool {
			return member.Seat == series.SeatAfter(ruling.Stays, match.GroupOf(ruling.Leaves))
		})].Tokens--
	}
	return show.begin(seats, s, memoriesAfter(m, g, ruling.Leaves), rng)
}

// Place returns where a seat has finished the season once an episode has ended, or 0 if it plays on.
func (show Show) Place(m *match.Match, seat match.Seat) int {
	switch ruling := show.Rule(m); {
	case seat == ruling.Leaves:
		return len(m.Setup().Seats)
	case Number(m) < Episodes:
		return 0
	case seat == ruling.Stays:
		return 2
	}
	return 1
}

// GoesOn reports whether an episode has ended with its human still to play another.
func (show Show) GoesOn(m *match.Match) bool {
	return m.Phase() == match.Over && show.Place(m, m.Setup().Humans().First()) == 0
}

// Story tells an ended episode in two sentences, from what its human knew.
func (show Show) Story(m *match.Match) string {
	highlight := show.playedIn(m).Highlight(m.View(m.Setup().Humans().First()))
	return strings.TrimSpace(highlight + " " + show.Rule(m).Why)
}
