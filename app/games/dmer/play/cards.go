package play

import (
	"strings"

	"mainmatch/app/games/dmer/words"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// card is one racer: who they are, where they stand, and what their claims give away.
// The cards are also the text form of the pieces on the board.
type card struct {
	Head cardHead
	// Label is all of it in words.
	Label   string
	Me      bool
	Earlier []stripClaim
	// Claim has no Number until this turn's is published.
	Claim stripClaim
	// Where is the square or the place, and Lands where the claim leads from there.
	Where    string
	Lands    tonedText
	Read     read
	Doubters []match.Seat
	// Pledge is what the viewer has promised about challenging the claim.
	Pledge string
	Stamp  tonedText
	// Open says that the claim can be challenged.
	Open bool
	// Speaks says that its owner is saying the claim aloud.
	Speaks bool
	Does   action
}

type cardHead struct {
	player
	Mood    kit.Mood
	Started bool
	Lives   int
	Powers  []words.PowerChip
}

// cardsOf keeps the order of the seats, so that a card is always in one place.
func cardsOf(s situation, evidence *trails, challenging bool) []card {
	v := s.view
	var promises []deal.Promise
	if v.Phase == dmer.PhaseBluff && v.Own != nil {
		promises = v.Deals().Between(v.Seat, match.NoSeat)
	}
	cards := make([]card, len(v.Racers))
	for seat := range match.Seat(len(cards)) {
		c := cardOf(s, seat, &evidence[seat])
		c.Pledge = pledgeOn(promises, seat)
		c.Open = challenging && c.Claim.Number != "" && seat != v.Seat
		if c.Open {
			c.Does = open(stakesSheet{seat})
		}
		c.Label = c.inWords(v)
		cards[seat] = c
	}
	return cards
}

func cardOf(s situation, seat match.Seat, trail *dmer.Trail) card {
	v := s.view
	r := &v.Racers[seat]
	c := card{
		Head: cardHead{player: s.player(seat), Started: v.Turn > 0, Lives: int(r.Lives), Powers: words.ChipsOf(r)},
		Me:   seat == v.Seat, Does: open(racerSheet{seat}),
	}
	if v.Turn == 0 {
		return c
	}
	if !r.Racing() {
		c.Where = "finished " + words.Ordinal(int(r.Place))
		return c
	}
	c.Where = "on " + words.Number(r.Square)
	c.Read = readOf(v, seat, trail)
	for _, claim := range trail.Claims {
		if claim.Turn < v.Turn {
			c.Earlier = append(c.Earlier, stripClaimOf(claim))
		}
	}
	if !r.HasClaim {
		return c
	}
	c.Claim = stripClaim{Number: words.Face(r.Claim), Mark: markOpen}
	if claim, known := openClaim(v, trail); known {
		c.Claim = stripClaimOf(claim)
	}
	c.Lands = destination(v.Race, v.Walk(seat, r.Claim))
	c.Doubters = v.Challengers(seat).Seats()
	return c
}

func (c card) inWords(v *dmer.View) string {
	seat := c.Head.Seat
	r := &v.Racers[seat]
	parts := []string{kit.Isolate(c.Head.Name)}
	if c.Open {
		parts[0] = "Challenge " + parts[0]
	}
	add := func(wanted bool, text string) {
		if wanted {
			parts = append(parts, text)
		}
	}
	add(c.Me, "you")
	if c.Claim.Number != "" {
		parts = append(parts, "claims "+c.Claim.Number+" and would land "+words.Landing(v.Race, v.Walk(seat, r.Claim)))
	}
	add(c.Read.Text != "", c.Read.Text)
	add(c.Read.Why != "", c.Read.Why)
	add(c.Earlier != nil, "earlier claims "+prose.Join(c.Earlier, func(e stripClaim) string { return e.Number + " " + string(e.Mark) }))
	add(v.Turn > 0 && r.Racing(), "on square "+words.Number(r.Square)+", "+kit.Count(c.Head.Lives, "life", "lives"))
	add(!r.Racing(), c.Where)
	if len(c.Doubters) > 0 {
		parts = append(parts, "challenged by "+words.NarratorOf(v).List(v.Challengers(seat)))
	}
	add(c.Pledge != "", c.Pledge)
	for _, chip := range c.Head.Powers {
		add(chip.Silenced, chip.Power.Name()+" (silenced)")
		add(!chip.Silenced, chip.Power.Name())
	}
	return strings.Join(parts, ", ")
}

// stamp puts a beat's showdowns on the cards.
func stamp(cards []card, showdowns []showdown) {
	for _, s := range showdowns {
		c := &cards[s.Seat]
		c.Stamp = s.verdict()
		c.Label += ", " + c.Stamp.Text
		for challenger := range s.Challengers.All() {
			cards[challenger].Head.Mood = s.challengersMood()
		}
	}
	for _, s := range showdowns {
		cards[s.Seat].Head.Mood = s.claimantsMood()
	}
}
