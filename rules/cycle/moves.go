package cycle

import (
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// Agree offers a duel, or accepts one.
type Agree struct {
	Target match.Seat `json:"target"`
}

// Decline clears both players' agreement and the decliner's own choice.
type Decline struct {
	Target match.Seat `json:"target"`
}

// Submit seals a choice for a duel, or replaces the one sealed before.
type Submit struct {
	Target match.Seat `json:"target"`
	Choice Choice     `json:"choice"`
}

// Vote names one of the lowest scorers, or replaces an earlier vote.
type Vote struct {
	Target match.Seat `json:"target"`
}

// Do implements [match.Move].
func (Agree) Do() string { return "agree" }

// Do implements [match.Move].
func (Decline) Do() string { return "decline" }

// Do implements [match.Move].
func (Submit) Do() string { return "submit" }

// Do implements [match.Move].
func (Vote) Do() string { return "vote" }

const errDuelsOver match.Refusal = "the duels are over"

// Check implements [match.View]. Legality rests only on what the mover knows, so the state asks this too,
// and lets pass only an answer to a proposal that has lapsed.
func (v *View) Check(move match.Move) error {
	if err := match.CheckShared(v.Phase, len(v.Players), v.Seat, move); err != nil {
		return err
	}
	switch move := move.(type) {
	case match.Start, match.Close, match.Pass, match.Adjust:
		return nil
	case match.Give:
		return v.checkGive(move)
	case Agree:
		return v.checkAgree(move)
	case Decline:
		return v.checkDecline(move)
	case Submit:
		return v.checkSubmit(move)
	case Vote:
		return v.checkVote(move)
	case Talk:
		return v.checkTalk(move)
	case Announce:
		return v.checkAnnounce(move)
	case deal.Remember:
		return move.Check(len(v.Players), v.Seat)
	case Note:
		return v.checkNote(move)
	case deal.Temper:
		return v.checkTemper(move)
	}
	return match.ErrOtherGame
}

func (v *View) tooLate(move match.Move) bool { return v.Own != nil && v.Own.offers.Late(v.Seat, move) }

func (v *View) checkGive(move match.Give) error {
	switch {
	case v.Phase != PhaseDuels:
		return match.Refusal("garnets can be given only while duels are open")
	case move.Garnets > v.Own.Garnets:
		return match.Refusal("the gift is more garnets than the giver has")
	}
	return nil
}

func (v *View) openDuel(opponent match.Seat) (Duel, error) {
	if v.Phase != PhaseDuels {
		return Duel{}, errDuelsOver
	}
	if err := match.CheckOther(len(v.Players), v.Seat, opponent); err != nil {
		return Duel{}, err
	}
	if !v.Meets(opponent) {
		return Duel{}, match.Refusal("this duel belongs to a later round")
	}
	if v.Own.Duels[opponent].Played {
		return Duel{}, match.Refusal("these two have already played their duel")
	}
	return v.Own.Duels[opponent], nil
}

func (v *View) checkAgree(move Agree) error {
	duel, err := v.openDuel(move.Target)
	if err == nil && duel.Agreed {
		return match.Refusal("this duel has already been agreed to")
	}
	return err
}

func (v *View) checkDecline(move Decline) error {
	duel, err := v.openDuel(move.Target)
	if err == nil && duel == (Duel{}) {
		return match.Refusal("there is no offer or choice to decline")
	}
	return err
}

func (v *View) checkSubmit(move Submit) error {
	duel, err := v.openDuel(move.Target)
	if err != nil {
		return err
	}
	if move.Choice.cost() > v.Own.Garnets+duel.Choice.cost() {
		return match.Refusal("there is no garnet left to pay for Insurance")
	}
	return move.Choice.check()
}

func (v *View) checkVote(move Vote) error {
	switch {
	case v.Phase != PhaseVote:
		return match.Refusal("no vote is open")
	case !v.Result.Tokens.Has(v.Seat):
		return match.Refusal("only those who won a Token of Life vote")
	case !v.HasSeat(move.Target) || !v.Result.Lowest.Has(move.Target):
		return match.Refusal("a vote must be for one of the lowest scorers")
	}
	return nil
}
