package season

import (
	"hash/crc32"
	"math/rand/v2"

	"mainmatch/rules/match"
)

// Standing is a season between two episodes, as its human knows it.
type Standing struct {
	Names
	// Members has everyone by [Who], with what they are known to hold.
	Members []match.Member
	// Deeds has only the human's own.
	Deeds Deeds
	// Moments has one for each episode after which somebody has left.
	Moments []Moment
	// Highlights has one of each kind at most, the oldest first.
	Highlights []match.Highlight
}

// Moment is how one player came to leave.
type Moment struct {
	Episode int
	Left    Who
	Story   string
}

// Standing returns the season after an episode's climax or, until that is settled, as the episode began.
func (show Show) Standing(m *match.Match) Standing {
	t := table(show.playedIn(m).Series.Standings(m.Prefix(0)).Members)
	s := Standing{Names: Names{t.profiles(m), t.human(m)}, Members: t, Highlights: m.Series.Highlights}
	deeds := deedsBefore(m, t)
	if s.Me != match.NoSeat {
		t[s.Me].Garnets = new(m.Setup().Seats[t.seatOf(s.Me)].Garnets)
	}
	for i, episode := range m.Series.Episodes {
		for who, member := range t {
			if member.Left == i+1 {
				s.Moments = append(s.Moments, Moment{i + 1, Who(who), episode.Story})
			}
		}
	}
	if m.Phase() == match.Over {
		c := show.Climax(m)
		if c.Asks == Settled {
			s.Highlights = c.withHighlights(s.Highlights)
		}
		if c.Asks == Settled && c.Episode < Episodes {
			s.follow(c)
			deeds = c.deedsAfter()
		}
	}
	for _, deed := range deeds {
		if deed.By == s.Me {
			s.Deeds = append(s.Deeds, deed)
		}
	}
	return s
}

func (s *Standing) follow(c *Climax) {
	for who := range c.table.in().All() {
		member, held := c.table[who], c.heldAfter(who)
		held.writeTo(&member)
		if who == c.Me {
			member.Garnets = &held.Garnets // their own are no secret to them
		}
		s.Members[who] = member
	}
	s.Members[c.Leaves].Seat = match.NoSeat
	s.Members[c.Leaves].Left = c.Episode
	s.Moments = append(s.Moments, Moment{c.Episode, c.Leaves, c.Story()})
}

// BestFriend returns the one still in who feels warmest towards the human, or NoSeat if none feels warm.
func (s *Standing) BestFriend() Who {
	best, most := match.NoSeat, 0
	for who, member := range s.Members {
		if warmth := s.Deeds.Between(s.Me, Who(who)).Warmth(); member.Seat != match.NoSeat && warmth > most {
			best = Who(who)
			most = warmth
		}
	}
	return best
}

// LuckAfter returns the chance with which the cast plays on once the human has left. It is the same at every asking.
func LuckAfter(m *match.Match) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(m.Series.Season))), uint64(Number(m))))
}
