package play

import (
	"slices"
	"strings"

	"mainmatch/app/games/dmer/words"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// notes are what a view tells of one player. An empty line is not shown.
type notes struct{ Claims, Gone, Lie, Rough string }

// likely is the chance from which the notes say "probably".
const likely = 0.62

var (
	// ownBlurs change their holder's hand, drum or roll unseen, and rivalBlurs anyone's hand.
	ownBlurs   = dmer.PowersOf(dmer.Single, dmer.Reserve, dmer.Double, dmer.LottoPlus, dmer.Receiver, dmer.Teleport, dmer.Sniper, dmer.Insurance, dmer.Return)
	rivalBlurs = dmer.PowersOf(dmer.Return, dmer.CoinPlus)
)

// notesOn leaves a claim that is still open out of its guesses, since they are what it is to be judged by.
func notesOn(v *dmer.View, seat match.Seat) notes {
	r, claims := &v.Racers[seat], claimsOf(v, seat)
	if claims == nil {
		return notes{Claims: "No claims yet."}
	}
	n := notes{Claims: "Claims, from the first: " + prose.Join(claims, pastClaim.String) + "."}
	if !r.Racing() || seat == v.Seat {
		return n
	}
	when := "Now "
	if v.Phase == dmer.PhaseBluff && r.HasClaim {
		claims, when = claims[:len(claims)-1], "Before this claim, "
	}
	all, rule := guessStock(r, claims), r.SetRule()
	var gone []string
	for roller := range dmer.RollerKinds {
		if r.Owned.Has(roller) && all.chance(func(g guess) bool { return !g.hand.Has(roller) }) > likely {
			gone = append(gone, "the "+roller.Name())
		}
	}
	switch {
	case all.chance(func(g guess) bool { return g.hand == r.Owned }) > likely:
		n.Gone = when + "probably a new set, with every roller in hand."
	case gone != nil:
		n.Gone = when + "probably gone: " + words.AndList(gone) + "."
	}
	balls := slices.DeleteFunc(slices.Clone(r.Faces[dmer.Lotto].List()), func(ball dmer.Face) bool {
		return !r.Owned.Has(dmer.Lotto) || all.chance(func(g guess) bool { return !g.drum.Has(ball) }) <= likely
	})
	if len(balls) > 0 {
		n.Gone = strings.TrimSpace(n.Gone + " Lotto balls probably out: " + words.FaceList(balls) + ".")
	}
	if v.Phase == dmer.PhaseBluff && r.HasClaim {
		n.Gone = strings.TrimSpace(sourcesOf(r) + " " + n.Gone)
	}
	switch owes := all.chance(func(g guess) bool { return g.lies == 0 }); {
	case !rule.Judged || rule.LeastLies == 0:
		n.Lie = "Need not lie at all."
	case owes > likely:
		n.Lie = "Probably still owes a lie."
	case owes < 1-likely:
		n.Lie = "Has probably told this set's lie."
	default:
		n.Lie = "May or may not still owe a lie."
	}
	blurs := r.Powers & ownBlurs
	for other := range v.Racers {
		if other != int(seat) {
			blurs |= v.Racers[other].Powers & rivalBlurs
		}
	}
	causes := prose.Each(blurs.List(), dmer.Power.Name)
	if r.Removed > 0 {
		causes = append(causes, "a removed roller")
	}
	if len(causes) > 0 {
		n.Rough = "A rough guess, because of " + words.AndList(causes) + "."
	}
	return n
}

func drawNotes(n notes) h.Node {
	return h.Div("notes", h.P("", n.Claims), kit.Text("", n.Gone), kit.Text("label", n.Lie), kit.Text("hint", n.Rough))
}

// notebookSheet sets the notes on each rival beside the way to challenge them.
type notebookSheet struct{}

var notebookButton = button{"Notebook", open(notebookSheet{})}

type notebookRow struct {
	claimTile
	Notes notes
}

func notebookRows(s situation) (rows []notebookRow) {
	for _, tile := range panelOf(s).Tiles {
		rows = append(rows, notebookRow{tile, notesOn(s.view, tile.Seat)})
	}
	return rows
}

func (notebookSheet) draw(c *screen) h.Node {
	rows := notebookRows(c.now)
	return c.dialog("Notebook", h.P("hint", "Guesses from the claims and verdicts, and from one lie a set."),
		h.Ul("notebook-rows", h.Range(len(rows), func(i int) h.Node {
			r := rows[i]
			return h.Li("", h.Div("row", kit.Player(int(r.Seat), r.Name, h.Class("grow")), h.If(r.Claim != "", h.Strong("says", r.Claim)),
				h.If(r.Open, kit.Button("Challenge", c.does(r.Does), h.Aria("label", r.Label)))), drawNotes(r.Notes))
		})))
}

// sourcesOf says which of a racer's rollers could have shown their open claim, and on how many faces.
func sourcesOf(r *dmer.Racer) string {
	var sources []string
	for _, roller := range r.Owned.List() {
		if faces := r.Faces[roller]; faces.Has(r.Claim) {
			sources = append(sources, "the "+roller.Name()+" (1 in "+words.Number(faces.Len())+")")
		}
	}
	if sources == nil {
		return "None of their rollers shows " + words.Face(r.Claim) + "."
	}
	return words.Face(r.Claim) + " is on " + words.AndList(sources) + "."
}
