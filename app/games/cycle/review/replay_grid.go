package review

import (
	"strconv"

	"mainmatch/app/games/cycle/board"
	"mainmatch/app/games/cycle/play"
	"mainmatch/app/games/cycle/words"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// deed is what a story knows of one side of a duel. The first four are the choices.
type deed int8

const (
	noDeed      = deed(cycle.NoChoice)
	unknownDeed = deed(cycle.Insure) + iota
	// fairDeed and hostileDeed are what a report proves where Insurance would have scored the same.
	fairDeed
	hostileDeed
)

var deedLooks = [...]struct {
	letter, words string
	tone          kit.Tone
}{
	noDeed:          {"", "no duel", kit.Neutral},
	cycle.Cooperate: {"C", "cooperated", kit.Good},
	cycle.Betray:    {"B", "betrayed", kit.Bad},
	cycle.Insure:    {"I", "insured", kit.Info},
	unknownDeed:     {"?", "not known", kit.Neutral},
	fairDeed:        {"C?", "cooperated or insured", kit.Good},
	hostileDeed:     {"B?", "betrayed or insured", kit.Warn},
}

// deedOf returns what one side did in a duel, as far as the story and the viewer's notebook say.
func deedOf(b bout, side int, book cycle.Notebook) deed {
	if b.chose[side] != cycle.NoChoice {
		return deed(b.chose[side])
	}
	if seat := int(b.pair[side]); seat < len(book.Verdicts) {
		switch verdict := book.Verdicts[seat]; {
		case verdict == cycle.Betrayed:
			return deed(cycle.Betray)
		case verdict == cycle.BetrayedOrInsured:
			return hostileDeed
		case verdict == cycle.Cooperated && b.chose[1-side] == cycle.Betray:
			return deed(cycle.Cooperate)
		case verdict == cycle.Cooperated:
			return fairDeed
		}
	}
	return unknownDeed
}

// Stage draws the grid of who did what to whom. The public knows none of that, and gets the ring.
func (r *reel) Stage(step int) h.Node {
	v := r.viewAt(step)
	if !r.story.Open() && v.Own == nil {
		return part.Keyed("ring", publicStage(v))
	}
	rows := make([]*gridRow, len(v.Players))
	scores := make([]int, len(rows))
	for i := range rows {
		rows[i] = &gridRow{Seat: i, Seats: len(rows), Name: v.Players[i].Name, Target: -1, Latest: -1}
	}
	for _, e := range v.History {
		if f, ok := e.Fact.(cycle.Targeted); ok {
			rows[f.Seat].Target = int(f.Target)
		}
	}
	book := v.Notebook()
	for i, b := range r.boutsBy(step) {
		for side, seat := range b.pair {
			rows[seat].Deeds[b.pair[1-side]] = deedOf(b, side, book)
			scores[seat] += b.points[side]
			if i+1 == step {
				rows[seat].Latest = int(b.pair[1-side])
			}
		}
	}
	for i, row := range rows {
		switch seat := match.Seat(i); {
		case v.Result != nil:
			row.Score = kit.Number(v.Result.Scores[i])
			row.Token = v.Result.Tokens.Has(seat)
			row.Target = int(play.TargetOf(v, seat))
		case r.story.Open():
			row.Score = kit.Number(scores[i])
		case seat == v.Seat && len(v.Own.Reports) > 0:
			row.Score = kit.Number(v.Own.Reports[len(v.Own.Reports)-1].Score)
		}
	}
	key := deedLooks[cycle.Cooperate:]
	if r.story.Open() {
		key = deedLooks[cycle.Cooperate:unknownDeed]
	}
	return part.Keyed("grid", h.Div("felt stack grid-stage", h.Style("--seats", strconv.Itoa(len(rows))),
		h.Table("deed-grid",
			h.El("caption", "eyebrow", h.Text("What each row did to each column")),
			h.El("thead", "", h.Tr("", h.Th("", "", kit.Hidden("Player")), h.Range(len(rows), func(i int) h.Node {
				return h.Th("", "", h.Attrs("scope", "col", "title", rows[i].Name), kit.Piece(i), kit.Hidden(rows[i].Name))
			}), h.Th("grid-score", "", kit.Hidden("Score")))),
			h.El("tbody", "", h.Range(len(rows), func(i int) h.Node { return rows[i] }))),
		h.P("grid-key hint", "", h.Range(len(key), func(i int) h.Node {
			return h.Span("", "", h.Span("deed is-done "+string(key[i].tone), key[i].letter), h.Text(key[i].words))
		}), h.Span("", "", h.Span("deed is-target", ""), h.Text("target"))),
		h.If(!r.story.Open(), h.P("hint center", "Duels between others are secret, so their cells stay empty until all secrets are opened."))))
}

func publicStage(v *cycle.View) h.Node {
	if v.Result == nil {
		return h.Div("felt stack center", kit.GameArt(v.Game), h.P("hint", "Every duel is private. The public learns nothing until they end."))
	}
	return h.Div("felt stack reveal-stage", board.Ring(play.LinksOf(v), play.DrawVerdict(play.VerdictOf(v))), h.P("hint center", "Each arrow points at a player's target."))
}

// gridRow is redrawn only when one of its fields changes.
type gridRow struct {
	app.Compo
	Seat, Seats int
	Name, Score string
	Token       bool
	Deeds       [match.MaxSeats]deed
	// Target and Latest, the opponent in this step's duel, are columns or -1.
	Target, Latest int
}

func (r *gridRow) Render() app.UI {
	return h.Tr("", h.Th("", "", h.Attrs("scope", "row", "title", r.Name), kit.Piece(r.Seat), kit.Hidden(r.Name)),
		h.Range(r.Seats, func(i int) h.Node {
			look := deedLooks[r.Deeds[i]]
			return h.Td("deed "+string(look.tone), h.Aria("label", look.words), h.Text(look.letter), h.ClassIf(r.Deeds[i] != noDeed, "is-done"),
				h.ClassIf(r.Deeds[i] > unknownDeed, "is-unsure"),
				h.ClassIf(i == r.Seat, "is-self"), h.ClassIf(i == r.Target, "is-target"), h.ClassIf(i == r.Latest, "is-latest"))
		}),
		h.Td("grid-score", h.Text(r.Score), h.If(r.Token, kit.Icon(kit.IconToken), kit.Hidden(" and a token"))))
}

// pledge is one promise, beside what its maker did.
type pledge struct {
	step     int
	from, to match.Seat
	said     cycle.Choice
	did      deed
}

// outcome says whether the promise was kept. Cooperating and insuring are both fair play, so one for the other is a bluff.
func (p pledge) outcome() (kit.Tone, string) {
	switch {
	case p.did == deed(p.said), p.did == fairDeed && p.said == cycle.Cooperate:
		return kit.Good, "Kept"
	case p.did == deed(cycle.Betray):
		return kit.Bad, "Broken"
	case p.did < unknownDeed, p.did == fairDeed && p.said == cycle.Betray:
		return kit.Warn, "Bluff"
	}
	return kit.Neutral, "Unclear"
}

func (r *reel) promisesPanel(step int, seek func(int)) h.Node {
	v := r.viewAt(step)
	if !r.story.Open() && v.Own == nil {
		return kit.Notice(kit.Info, "Promises are private. Look through a seat for those that it gave and got, or open all secrets.")
	}
	book := v.Notebook()
	var listed []pledge
	made, broken := 0, 0
	for i, b := range r.boutsBy(step) {
		for side, said := range b.promised {
			if said == cycle.NoChoice {
				continue
			}
			p := pledge{i + 1, b.pair[side], b.pair[1-side], said, deedOf(b, side, book)}
			tone, _ := p.outcome()
			made++
			if tone == kit.Bad {
				broken++
			}
			if p.from == r.speaker || p.to == r.speaker || r.speaker == match.NoSeat && tone == kit.Bad {
				listed = append(listed, p)
			}
		}
	}
	choices := []string{"The broken ones"}
	for _, p := range v.Players {
		choices = append(choices, "By and to "+p.Name)
	}
	return h.Group(
		h.Div("row spread", h.P("", kit.Count(made, "promise", "promises")+" so far, "+kit.Number(broken)+" known to be broken."),
			h.If(r.story.Open(), kit.Select("Which promises", choices, int(r.speaker)+1, func(i int) { r.speaker = match.Seat(i - 1) }))),
		h.Ul("pledges", h.Range(len(listed), func(i int) h.Node {
			p := listed[i]
			tone, verdict := p.outcome()
			return h.Li("", h.Button("pledge", func() { seek(p.step) },
				h.Span("pledge-who", "", kit.Player(int(p.from), v.Name(p.from)), h.Span("hint", " to "), kit.Player(int(p.to), v.Name(p.to))),
				h.Span("pledge-what hint", " said "+words.ChoiceLooks[p.said].Label+" · ",
					h.Strong("toned "+string(deedLooks[p.did].tone), deedLooks[p.did].words)),
				kit.Badge(tone, verdict)))
		})))
}
