package play

import (
	"strings"

	"mainmatch/app/games/dmer/words"

	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// closeCalls says what parted each loser from the player next to them, if the two were placed in one turn.
func closeCalls(s situation) string {
	placings := s.view.Placings()
	var text strings.Builder
	for i := 1; i < len(placings); i++ {
		if i == 1 || i == len(s.view.Players)-1 {
			text.WriteString(whyAhead(s, placings[i-1], placings[i]))
		}
	}
	return text.String()
}

// whyAhead puts the engine's ground into words, after a space. Finishing in an earlier turn needs none.
func whyAhead(s situation, ahead, behind dmer.Placing) string {
	first, second := s.object(ahead.Seat), s.object(behind.Seat)
	level := " " + s.subject(ahead.Seat) + " and " + second + " reached the finish together in turn " + words.Number(ahead.Turn)
	if ahead.Way == dmer.Lifted {
		level = " " + s.subject(ahead.Seat) + " and " + second + " both stood on " + words.Number(ahead.Square) + " when the last row fell"
	}
	put := " put " + first + " before " + second + "."
	switch ahead.Ahead {
	case dmer.ByWay:
		return whyByWay(s, ahead, behind)
	case dmer.BySquare:
		return " When the last row fell, " + first + " stood on " + words.Number(ahead.Square) + " and " + second + " on " + words.Number(behind.Square) + "."
	case dmer.ByTiePower:
		return level + ", so their powers in column 1" + put
	case dmer.ByTieOrder:
		return level + ", so the random tie order" + put
	case dmer.ByPowerAndOrder:
		return level + ", so one's power in column 1, set against the other's place in the tie order," + put
	case dmer.BySeat:
		return level + ", so with nothing else between them the seating" + put
	default:
		return ""
	}
}

func whyByWay(s situation, ahead, behind dmer.Placing) string {
	second := s.object(behind.Seat)
	arrival := " " + s.subject(ahead.Seat) + " reached the finish in turn " + words.Number(ahead.Turn)
	switch behind.Way {
	case dmer.ArrivedLate:
		return arrival + ", and so did " + second + ", but " + dmer.Slow.Name() + " moves last."
	case dmer.Lifted:
		return arrival + ", just before the last row fell and lifted " + second + " from " + words.Number(behind.Square) + "."
	default:
		return arrival + ", which left " + second + " alone on " + words.Number(behind.Square) + "."
	}
}

// subject names a player at the start of a sentence, and object within one.
func (s situation) subject(seat match.Seat) string {
	if seat == s.view.Seat {
		return "You"
	}
	return s.name(seat)
}

func (s situation) object(seat match.Seat) string {
	if seat == s.view.Seat {
		return "you"
	}
	return s.name(seat)
}
