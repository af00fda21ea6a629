package play

import (
	"strings"

	"mainmatch/app/games/dmer/words"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/dmer"
	"mainmatch/rules/prose"
)

// stripRoom is how many claims of a plain set come before its last.
const stripRoom = int(dmer.RollerKinds) - 1

func (c *screen) drawCards(cards []card) h.Node {
	return part.List("ul", "racer-cards", cards, 0, c.drawCard)
}

func (c *screen) drawCard(r card) h.Node {
	return h.Li("", h.Button("racer-card", c.does(r.Does), h.Aria("haspopup", "dialog"), h.Data("tone", string(r.Read.Tone)),
		h.ClassIf(r.Me, "is-me"), h.ClassIf(r.Open, "is-open"), h.ClassIf(r.Speaks, "speaks"), h.ClassIf(r.Claim.Number != "" && !r.Me && r.Head.Powers == nil, "says"), kit.Hidden(r.Label),
		h.Span("racer-card-face", "", h.AriaBool("hidden", true),
			part.Of(r.Head, drawCardHead),
			h.Span("strip", "", h.Shown(r.Head.Started),
				part.List("span", "strip-earlier", r.Earlier, stripRoom, drawStripClaim),
				part.If(r.Claim.Number != "", r.Claim, drawStripClaim),
				h.Span("strip-where", r.Where, drawDestination(r.Lands))),
			h.Span("read", "", h.Shown(r.Head.Started), h.Strong("", r.Read.Text), h.Span("read-why", r.Read.Why)),
			h.Span("claim-tag", r.Pledge, h.Shown(r.Pledge != "")),
			h.When(len(r.Doubters) > 0, func() h.Node {
				return h.Span("doubters", "", kit.Icon(kit.IconChallenge), h.Range(len(r.Doubters), func(i int) h.Node { return kit.Piece(int(r.Doubters[i])) }))
			}),
			h.If(r.Stamp.Text != "", h.Strong("stamp "+string(r.Stamp.Tone), r.Stamp.Text)))))
}

func drawCardHead(head cardHead) h.Node {
	return h.Span("racer-card-head", "", kit.Piece(int(head.Seat), head.Mood.Face()), kit.Name(head.Name),
		words.DrawPowerChips(head.Powers, 0), h.Span("racer-card-lives", "", h.Shown(head.Started), h.Int("data-lives", head.Lives)))
}

// drawStripClaim leaves the rollers to the stylesheet, as backgrounds, which spares each card a dozen elements.
func drawStripClaim(c stripClaim) h.Node {
	pictures := prose.Each(c.Rollers, func(r dmer.Roller) string { return "var(--" + r.String() + ")" })
	return h.Span("strip-claim", c.Number, h.Data("mark", string(c.Mark)), h.Style("--sources", words.Number(len(pictures))),
		h.If(len(pictures) > 0, h.Style("--rollers", strings.Join(pictures, ","))))
}

// cardsSheet shows the cards on a phone, in the steps that have no room for them.
type cardsSheet struct{}

func (cardsSheet) draw(c *screen) h.Node {
	return c.dialog("Racers", c.drawCards(cardsOf(c.now, c.evidence(c.now.view), false)))
}

// drawEvidence spells a card out.
func drawEvidence(r card) h.Node {
	claims := r.Earlier
	if r.Claim.Number != "" {
		claims = append(claims[:len(claims):len(claims)], r.Claim)
	}
	return h.Div("evidence", h.Shown(len(claims) > 0),
		h.Ol("", h.Aria("label", "Claims in this set"), h.Range(len(claims), func(i int) h.Node {
			mark := string(claims[i].Mark)
			if claims[i].Mark == markOpen {
				mark = "this turn"
			}
			return h.Li("", drawStripClaim(claims[i]), h.Span("", mark), h.Span("", claims[i].sources()))
		})),
		h.If(r.Read.Text != "", h.P("set-line "+string(r.Read.Tone), strings.TrimSuffix(r.Read.Text+". "+r.Read.Why, ". ")+".")))
}
