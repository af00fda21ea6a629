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

	"mainmatch/app/solo/cast"
	"mainmatch/app/store"
	"mainmatch/rules/match"
)

// Episodes is a season's length. One player leaves after each but the final, which is between three.
const (
	Episodes = 6
	players  = Episodes + 2
	// garnets is few, since a table that can insure every duel leaves the tokens to luck.
	garnets = 1
)

// Is reports whether a match is an episode of a season.
func Is(m *match.Match) bool {
	return m.Kind == match.KindEpisode && m.Series != nil && m.Series.Season != "" && Number(m) <= Episodes &&
		m.Setup().Humans().Len() == 1 && max(len(m.Series.Members), len(m.Setup().Seats)) <= players
}

// Number returns an episode's, from 1.
func Number(m *match.Match) int { return len(m.Series.Episodes) + 1 }

// IDOf returns the id of an episode. It is the same on every device, so that an episode begun on two is one match in two versions, and counts once.
func IDOf(season string, episode int) string { return "season-" + season + "-" + strconv.Itoa(episode) }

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
	s.Plea = &match.Plea{}
	number := len(s.Episodes) + 1
	plan := show.GameOf(number).Plan(match.EpisodeTable, len(seats))
	plan.HeadStart.Entries = slices.Concat(memories, plan.HeadStart.Entries)
	title := "Episode " + strconv.Itoa(number) + " of " + strconv.Itoa(Episodes)
	if number == Episodes {
		title = "The final"
	}
	return cast.Begin(plan, seats, match.Meta{ID: IDOf(s.Season, number), Title: title, Kind: match.KindEpisode, Series: s}, rng)
}

// Resume readies a match for play, and returns its season if it is an episode of one.
// An episode that has yet to end will end in a plea, whenever it began.
func Resume(m *match.Match) *match.Series {
	if m.Kind != match.KindEpisode || m.Series == nil {
		return nil
	}
	if m.Phase() != match.Over && m.Series.Plea == nil {
		m.Series.Plea = &match.Plea{}
	}
	return m.Series
}

// Next starts the episode after one whose climax has been played.
func (show Show) Next(m *match.Match, rng *rand.Rand) (*match.Match, error) {
	if m.Phase() != match.Over || Number(m) >= Episodes {
		return nil, errors.New("no episode follows this one now")
	}
	g, c := show.playedIn(m), show.Climax(m)
	if c.Asks != Settled {
		return nil, errors.New("the plea has yet to be heard")
	}
	seats, s, err := g.Series.Next(m, match.GroupOf(c.table.seatOf(c.Leaves)), nil)
	if err != nil {
		return nil, err
	}
	s.Episodes[len(s.Episodes)-1].Story = c.Story()
	s.Highlights = c.withHighlights(m.Series.Highlights)
	for who := range c.table.in().Without(c.Leaves).All() {
		member, held := &s.Members[who], c.heldAfter(who)
		seats[member.Seat].Garnets = held.Garnets
		held.writeTo(member)
	}
	// What was done to one who leaves is kept, for the jury.
	s.Deeds = slices.DeleteFunc(c.deedsAfter(), func(deed match.Deed) bool { return deed.By == c.Leaves })
	return show.begin(seats, s, memoriesAfter(m, g, c), rng)
}

// UpNext says what waits in a season that [Show.GoesOn].
func (show Show) UpNext(m *match.Match) string {
	switch pleads := show.Climax(m).Asks != Settled; {
	case pleads && Number(m) == Episodes:
		return "The last plea is next"
	case pleads:
		return "Who leaves after episode " + strconv.Itoa(Number(m)) + "?"
	}
	return "Episode " + strconv.Itoa(Number(m)+1) + " of " + strconv.Itoa(Episodes) + " is next"
}

// GoesOn reports whether an episode has ended with its human still to play: its climax, or another episode.
func (show Show) GoesOn(m *match.Match) bool {
	if m.Phase() != match.Over {
		return false
	}
	c := show.Climax(m)
	return c.Place(c.Me) == 0
}
