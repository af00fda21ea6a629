package cycle

import "mainmatch/rules/match"

// Rounds are a house ruling for friends around one screen. Each is a duels phase of its own. It opens the duels
// between those who sit a few places further apart, and its close plays all that are ready at once.

// maxRounds bounds [Settings.Rounds].
const maxRounds = 5

// RoundEnded tells everyone how many duels a round held, and how many of the choices in them were Betray.
type RoundEnded struct {
	Duels     int `json:"duels"`
	Betrayals int `json:"betrayals"`
}

// Kind implements [match.Fact].
func (RoundEnded) Kind() string { return "round_ended" }

// RoundsAt returns how many rounds a table has: those that are set, unless it is too small for so many.
func (s Settings) RoundsAt(seats int) int { return min(s.Rounds, seats/2) }

// RoundOf returns the round, from 1, that opens a pair's duel. Without rounds it is 1.
func (v *View) RoundOf(a, b match.Seat) int {
	n := len(v.Players)
	apart := int(max(a-b, b-a))
	return (min(apart, n-apart)-1)*v.Settings.RoundsAt(n)/(n/2) + 1
}

// Meets reports whether the viewer's duel with another player has been opened.
func (v *View) Meets(other match.Seat) bool { return v.RoundOf(v.Seat, other) <= v.Stage }

func (s *state) closeRound() {
	var ended RoundEnded
	for a := range match.Seat(len(s.own)) {
		for b := a + 1; int(b) < len(s.own); b++ {
			if s.playIfReady(a, b) {
				ended.Duels++
				for _, choice := range [...]Choice{s.own[a].Duels[b].Choice, s.own[b].Duels[a].Choice} {
					if choice == Betray {
						ended.Betrayals++
					}
				}
			}
		}
	}
	s.tell(match.Everyone, ended)
	if s.clerk.Stage() < s.settings.RoundsAt(len(s.own)) {
		s.clerk.Begin(PhaseDuels)
	} else {
		s.endDuels()
	}
}
