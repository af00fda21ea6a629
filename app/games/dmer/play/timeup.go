package play

import (
	"mainmatch/app/games/dmer/words"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func (c *screen) TimeUp() (string, []match.Move) {
	v, done := c.now.view, finish().Moves
	switch {
	case v.Own == nil:
		return "No more challenges. The verdicts follow.", []match.Move{match.Close{}}
	case v.Phase == dmer.PhaseDraft && v.Own.Bid.Power == dmer.NoPower:
		return "You sealed no bid, so a free power is dealt to you.", done
	case v.Phase == dmer.PhaseChoices:
		return "Your choices are sealed as they stand on the screen, with the default for any that you left.", choicesOf(c.now, c.picks).Confirm.Moves
	case v.Phase == dmer.PhaseRoll && !v.Own.Turn.Acted():
		return "You made no throw, so a random roller is thrown for you, and its result is your claim.", done
	case v.Phase == dmer.PhaseRoll && v.Own.Turn.Threw() && !v.Own.Turn.Claimed:
		return "You made no claim, so the truth stands: " + words.Face(v.Own.Turn.Roll) + ".", done
	case v.Phase == dmer.PhaseBluff && c.now.Solo() && v.Me().Challenging == match.NoSeat:
		return "You made no challenge, so you challenge nobody this turn.", done
	}
	return "What you have done stands, and your turn is over.", done
}
