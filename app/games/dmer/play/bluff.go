package play

import (
	"mainmatch/app/games/dmer/words"
	"mainmatch/app/table"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// claimTile is one rival's published claim.
type claimTile struct {
	Seat               match.Seat
	Name, Claim, Label string
	Lives              int
	Lands              tonedText
	Doubters           []match.Seat
	// Pledge is what the viewer has promised about challenging it.
	Pledge string
	// Open says that the claim can be challenged.
	Open bool
	Does action
}

func bluffPanel(s situation) panel {
	v := s.view
	switch {
	case s.deciding() && s.Solo():
		return soloBluff(s)
	case s.live() && s.Private() && !s.Solo():
		return privateLook(s)
	case !s.live() || s.Next != match.NoSeat:
		return panel{Title: "The claims", Lead: racersThrow(v), Tiles: claimTiles(s, nil)}
	case s.Humans&v.Racing() == match.Nobody:
		return panel{
			Title: "Only bots are still racing", Focus: s.focus("watch"), Tiles: claimTiles(s, nil),
			Other: button{"Watch this turn", play(match.Close{})}, Next: button{"Skip to the result", ask(table.SkipToResult{})},
		}
	}
	var footnote string
	if home := s.Humans &^ v.Racing(); home != match.Nobody && s.Losers != match.Nobody {
		footnote = words.NarratorOf(v).List(home) + " can heckle, and predict who comes last."
	}
	return panel{
		Title: "Who is lying?", Focus: s.focus("together"), Footnote: footnote,
		Lead:  "Tap a claim to challenge it. A liar is penalised; if the claim is true, the challenger is.",
		Tiles: claimTiles(s, func(target match.Seat) action { return open(challengerSheet{target}) }),
		Other: notebookButton, Next: button{"Show the verdicts", play(match.Close{})}, Looks: lookers(s),
	}
}

// racersThrow is ownThrow for a viewer who may not be racing.
func racersThrow(v *dmer.View) string {
	if v.Own == nil || !v.Me().Racing() {
		return ""
	}
	return words.OwnThrow(v)
}

func privateLook(s situation) panel {
	v := s.view
	p := panel{
		Title: "Your private look", Focus: s.focus("look"), Lead: racersThrow(v), Lines: words.News(v), Tiles: claimTiles(s, nil),
		Next: button{"Done", finish()}, Footnote: "Challenges come next, together on the shared screen.",
	}
	if v.Lookers().Has(v.Seat) {
		p.Footnote += " Your power earns you this look every turn, usable or not, so that nobody can tell when you use it."
	}
	return withOrders(s, p)
}

func soloBluff(s situation) panel {
	v := s.view
	p := panel{
		Title: "Who is lying?", Focus: s.focus("bluff"), Lead: words.OwnThrow(v), Lines: words.News(v), Other: notebookButton, Next: button{"Done", finish()},
		Footnote: "A liar is penalised. If the claim was true, you " + words.Penalty(v.Table, v.Seat) + ".",
	}
	var challenge func(match.Seat) action
	if v.Me().Challenging == match.NoSeat {
		p.Aside, p.Next.Label = " Tap a claim to challenge it.", "Challenge nobody"
		challenge = func(target match.Seat) action {
			return unlessFirst(v, v.Penalty(v.Seat), "The penalty for a wrong challenge", finish(dmer.Challenge{Target: target}))
		}
	}
	p.Tiles = claimTiles(s, challenge)
	if doubters := v.Challengers(v.Seat); doubters != match.Nobody {
		p.Alarm = " You are challenged by " + words.NarratorOf(v).List(doubters) + "!"
	}
	if lifeWouldHelp(v) {
		p.Rescue = "You will be caught and " + words.Penalty(v.Table, v.Seat) + ", unless you have a life to lose."
	}
	return withOrders(s, p)
}

// claimTiles lists every other racer's claim, the leader first. They can be tapped if challenge is set.
func claimTiles(s situation, challenge func(target match.Seat) action) (tiles []claimTile) {
	v := s.view
	promises := v.Deals().Between(v.Seat, match.NoSeat)
	for _, seat := range v.Standings() {
		r := &v.Racers[seat]
		if seat == v.Seat || !r.Racing() {
			continue
		}
		tile := claimTile{Seat: seat, Name: v.Name(seat), Lives: int(r.Lives), Lands: tonedText{kit.Neutral, "no claim"}, Label: "no claim"}
		if r.HasClaim {
			trip := v.Walk(seat, r.Claim)
			tile.Claim, tile.Lands = words.Face(r.Claim), destination(v.Table, trip)
			tile.Label = "claims " + tile.Claim + " and would land " + words.Landing(v.Table, trip)
		}
		tile.Label = s.name(seat) + ", " + tile.Label + ", " + kit.Count(tile.Lives, "life", "lives")
		if doubters := v.Challengers(seat); doubters != match.Nobody {
			tile.Doubters = doubters.Seats()
			tile.Label += ", challenged by " + words.NarratorOf(v).List(doubters)
		}
		if tile.Pledge = pledgeOn(promises, seat); tile.Pledge != "" {
			tile.Label += ", " + tile.Pledge
		}
		if challenge != nil && r.HasClaim {
			tile.Open, tile.Does, tile.Label = true, challenge(seat), "Challenge "+tile.Label
		}
		tiles = append(tiles, tile)
	}
	return tiles
}

// challengerSheet asks the friends at the shared screen which of them challenges a claim.
type challengerSheet struct{ Target match.Seat }

func (sh challengerSheet) menu(s situation) menu {
	v, name := s.view, s.name(sh.Target)
	m := menu{
		Title: "Who challenges " + name + "?",
		Text:  "The claim is " + words.Face(v.Racers[sh.Target].Claim) + ". If it is a lie, " + name + " will " + words.Penalty(v.Table, sh.Target) + ".",
	}
	for seat := range (s.Humans & v.Racing()).Without(sh.Target).All() {
		o := option{Label: s.name(seat), Who: new(s.player(seat))}
		if other := v.Racers[seat].Challenging; other != match.NoSeat {
			o.Preview = "Has challenged " + s.name(other)
		} else {
			o.Preview, o.Does = "If it is true: "+words.Penalty(v.Table, seat), ask(table.Openly{Seat: seat, Move: dmer.Challenge{Target: sh.Target}})
			if v.WouldBeFirst(v.Penalty(seat)) {
				o.Preview += " in first place, and lose"
			}
		}
		m.Options = append(m.Options, o)
	}
	if m.Options == nil {
		m.Hint = "No other friend is still racing."
	}
	return m
}
