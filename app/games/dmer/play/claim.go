package play

import (
	"slices"

	"mainmatch/app/games/dmer/board"
	"mainmatch/app/games/dmer/words"

	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
)

// claimKey seals a claim.
type claimKey struct {
	Claim dmer.Face
	Label string
	Lands tonedText
	// Blatant says that none of the viewer's rollers could show the claim.
	True, Blatant bool
	Does          action
}

func claimPanel(s situation) panel {
	v, turn := s.view, &s.view.Own.Turn
	p := panel{
		Rolled: turn.Thrown.List(), Title: "You rolled " + words.Face(turn.Roll) + ". Claim what?", Focus: s.focus("claim"), SetLine: setLine(v),
	}
	if turn.Called {
		p.Footnote = "You called the Coin right: Coin Plus is ready for the bluff phase."
	}
	claims := v.Claims()
	slices.SortStableFunc(claims, func(a, b dmer.Face) int { return rank(a) - rank(b) })
	for _, claim := range claims {
		p.Claims = append(p.Claims, claimKeyOf(v, claim))
	}
	return withOrders(s, p)
}

// rank puts the everyday claims first, then Bust, then the negative ones.
func rank(claim dmer.Face) int {
	switch {
	case claim == dmer.Bust:
		return 1
	case claim < 0:
		return 1 - int(claim)
	}
	return 0
}

func claimKeyOf(v *dmer.View, claim dmer.Face) claimKey {
	move := dmer.Claim{Value: claim}
	trip, kind := v.Course(move), "a lie"
	key := claimKey{Claim: claim, Lands: destination(v.Race, trip), Does: unlessFirst(v, trip, "This claim", finish(move))}
	switch {
	case claim == v.Own.Turn.Roll:
		key.True, kind = true, "the truth"
	case !anyShows(v.Me(), claim):
		key.Blatant, kind = true, "a lie that none of your rollers shows"
	}
	key.Label = "Claim " + words.Face(claim) + ", " + kind + ": land " + words.Landing(v.Race, trip)
	return key
}

// destination is a trip's end in a few characters.
func destination(t *dmer.Race, trip dmer.Trip) tonedText {
	switch {
	case t.WouldBeFirst(trip):
		return tonedText{kit.Bad, "first!"}
	case trip.End == t.Finish():
		return tonedText{kit.Warn, "finish"}
	case trip.End > trip.Stop:
		return tonedText{kit.Warn, "▲" + words.Number(trip.End)}
	case trip.End < trip.Stop:
		return tonedText{kit.Bad, "▼" + words.Number(trip.End)}
	}
	return tonedText{kit.Neutral, "→" + words.Number(trip.End)}
}

// marksFor tags the squares that the viewer's decision is about.
func marksFor(s situation) (marks []board.Mark) {
	v := s.view
	if !s.deciding() || v.Turn == 0 || !v.Own.Turn.Acted() {
		return nil
	}
	add := func(q dmer.Square, label string, tone kit.Tone) {
		if m := board.MarkOn(v, q, label, tone); !slices.ContainsFunc(marks, func(other board.Mark) bool { return other.At == m.At }) {
			marks = append(marks, m)
		}
	}
	if s.Looking {
		add(v.Course().End, "you", kit.Good)
		return marks
	}
	if v.Phase == dmer.PhaseBluff || !v.Own.Turn.Threw() {
		add(v.Course().End, "you", kit.Good)
	} else if roll := v.Own.Turn.Roll; roll != dmer.Bust {
		add(v.Course(dmer.Claim{Value: roll}).Stop, words.Face(roll), kit.Good)
	}
	for _, claim := range v.Claims() {
		if trip := v.Course(dmer.Claim{Value: claim}); trip.Moves() {
			add(trip.Stop, words.Face(claim), kit.Warn)
		}
	}
	if trip := v.Penalty(v.Seat); trip.Moves() {
		add(trip.End, "caught", kit.Bad)
	}
	return marks
}
