package play

import (
	"slices"
	"strconv"
	"strings"

	"mainmatch/app/games/cycle/words"

	"mainmatch/app/ui/deals"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

type badgeLook struct {
	label string
	icon  kit.IconName
	tone  kit.Tone
}

var markLooks = [...]badgeLook{
	cycle.Unmarked:  {label: "No mark"},
	cycle.Trusted:   {"Trusted", kit.IconCheck, kit.Good},
	cycle.Suspected: {"Suspect", kit.IconWarning, kit.Bad},
	cycle.Hunter:    {"Hunts me", kit.IconEye, kit.Warn},
}

var verdictLooks = [...]badgeLook{
	cycle.Unclear:           {"Unclear", kit.IconHelp, kit.Warn},
	cycle.Cooperated:        {"Played fair", kit.IconCheck, kit.Good},
	cycle.Betrayed:          {"Betrayed you", kit.IconBetray, kit.Bad},
	cycle.BetrayedOrInsured: {"Betrayed or insured", kit.IconInsure, kit.Bad},
}

// ReadPage says in a sentence or two what a report proves: first what is certain, then what is not.
func ReadPage(v *cycle.View, page cycle.Page) (kit.Tone, string) {
	fewest, most := page.Betrayals()
	switch {
	case len(page.Outcomes) == 0:
		return kit.Neutral, "No choices fit this score."
	case most == 0:
		return kit.Good, words.ListOf(v, page.Opponents, "and") + " did not betray you."
	}
	var culprits, suspects []match.Seat
	for _, opponent := range page.Opponents {
		if against := page.Against(opponent); against == len(page.Outcomes) {
			culprits = append(culprits, opponent)
		} else if against > 0 {
			suspects = append(suspects, opponent)
		}
	}
	charge := func(seats []match.Seat) string {
		// Insurance hits back only at those whom the viewer betrayed.
		wronged := slices.DeleteFunc(slices.Clone(seats), func(s match.Seat) bool { return v.Own.Duels[s].Choice != cycle.Betray })
		switch named := words.ListOf(v, seats, "and"); len(wronged) {
		case 0:
			return named + " betrayed you."
		case len(seats):
			return named + " betrayed you or insured."
		default:
			return named + " betrayed you, unless " + words.ListOf(v, wronged, "or") + " insured."
		}
	}
	var sentences []string
	if len(culprits) > 0 {
		sentences = append(sentences, charge(culprits))
	}
	if others := fewest - len(culprits); others > 0 {
		count := [...]string{1: "One", "Two", "Three", "Four"}[others]
		if most > fewest {
			count += " or more"
		}
		sentences = append(sentences, count+" of "+charge(suspects))
	} else if len(suspects) > 0 {
		sentences = append(sentences, "It proves nothing about "+words.ListOf(v, suspects, "or")+".")
	}
	if fewest == 0 {
		return kit.Warn, strings.Join(sentences, " ")
	}
	return kit.Bad, strings.Join(sentences, " ")
}

// report is one report, with every outcome that fits it.
type report struct {
	Title, Reading string
	Tone           kit.Tone
	Duels          []dossier
	Fits           []string
}

// dossier is what the viewer knows of one opponent.
type dossier struct {
	player
	Mark    cycle.Mark
	Verdict badgeLook
	Note    string
}

// reportsOf lists the newest first.
func reportsOf(v *cycle.View, book cycle.Notebook, threads []thread) (reports []report) {
	for _, page := range slices.Backward(book.Pages) {
		tone, reading := ReadPage(v, page)
		r := report{Title: "After " + words.Duels(page.Duels), Tone: tone, Reading: kit.Signed(page.Points) + " from " + words.Duels(len(page.Opponents)) + ". " + reading}
		if page.Final {
			r.Title = "Final score"
		}
		r.Title += ": " + words.Points(page.Score)
		for _, seat := range page.Opponents {
			note := "You " + words.ChoiceLooks[v.Own.Duels[seat].Choice].Past + ". " + promiseNote(&threads[seat], book.Verdicts[seat])
			r.Duels = append(r.Duels, dossier{player: playerOf(v, seat), Verdict: verdictLooks[book.Verdicts[seat]], Note: note})
		}
		for _, against := range page.Outcomes {
			if against == match.Nobody {
				r.Fits = append(r.Fits, "Nobody went against you.")
			} else {
				r.Fits = append(r.Fits, "Only "+words.ListOf(v, against.Seats(), "and")+" went against you.")
			}
		}
		reports = append(reports, r)
	}
	return reports
}

// promised returns the last promise before the duel: the viewer's if mine, or else the other player's.
func (t *thread) promised(mine bool) (choice cycle.Choice) {
	for _, l := range t.lines {
		if l.Move == nil {
			break // the duel itself
		}
		if promise, ok := l.Move.(cycle.Promise); ok && l.Mine == mine {
			choice = promise.Choice
		}
	}
	return choice
}

func promiseNote(t *thread, verdict cycle.Verdict) string {
	switch choice := t.promised(false); {
	case choice == cycle.NoChoice:
		return ""
	case choice != cycle.Betray && verdict == cycle.Betrayed:
		return "They promised to " + choice.String() + ", and lied."
	default:
		return "They promised to " + choice.String() + "."
	}
}

type notebook struct {
	Pending   string
	Reports   []report
	Opponents []dossier
	Promises  []deals.Row
	Live      bool
}

func (p *handState) notebook() notebook {
	v, said := p.view, hearsay(p.view, p.threads)
	n := notebook{Reports: reportsOf(v, p.book, p.threads), Live: p.live(), Promises: words.DealWords(v).Rows(p.ledger.Between(match.NoSeat, match.NoSeat))}
	if len(p.book.Pending) > 0 {
		n.Pending = "No report covers " + words.ListOf(v, p.book.Pending, "and") + " yet."
	} else if n.Reports == nil {
		n.Pending = "Your first report will show here, with all that it proves."
	}
	for seat := range match.AllSeats(len(v.Players)).Without(v.Seat).All() {
		n.Opponents = append(n.Opponents, p.dossierOf(seat, said))
	}
	return n
}

func (p *handState) dossierOf(seat match.Seat, said [][]string) dossier {
	return dossier{playerOf(p.view, seat), p.view.Own.Marks[seat], verdictLooks[p.book.Verdicts[seat]], strings.Join(said[seat], " ")}
}

// hearsay lists, for each seat, what the viewer has been told by it and about it.
func hearsay(v *cycle.View, threads []thread) [][]string {
	said := make([][]string, len(threads))
	note := func(about match.Seat, text string) {
		if v.HasSeat(about) && !slices.Contains(said[about], text) {
			said[about] = append(said[about], text)
		}
	}
	object := func(seat match.Seat) string {
		if seat == v.Seat {
			return "you"
		}
		return words.NameOf(v, seat)
	}
	for _, t := range threads {
		for _, l := range t.lines {
			if promise, ok := l.Move.(cycle.Promise); ok && l.Mine {
				note(t.with, "You promised them to "+promise.Choice.String()+".")
			}
			if l.Mine {
				continue
			}
			switch talk := l.Move.(type) {
			case cycle.Promise:
				note(t.with, "Promised to "+talk.Choice.String()+".")
			case cycle.TellTarget:
				note(t.with, "Claims to be hunting "+object(talk.About)+".")
			case cycle.ShareReport:
				note(t.with, "Claims "+words.Points(talk.Score)+" after "+words.Duels(talk.Duels)+".")
			case cycle.Accuse:
				note(t.with, "Accuses "+object(talk.About)+".")
				note(talk.About, "Accused by "+words.NameOf(v, t.with)+".")
			case cycle.Vouch:
				note(t.with, "Vouches for "+object(talk.About)+".")
				note(talk.About, "Vouched for by "+words.NameOf(v, t.with)+".")
			case cycle.OfferGarnets:
				note(t.with, "Offered "+words.Garnets(talk.Garnets)+".")
			case match.Give:
				note(t.with, "Gave you "+words.Garnets(talk.Garnets)+".")
			}
		}
	}
	return said
}

func (p *handState) drawNotebook(n notebook) h.Node {
	return h.Div("stack", kit.Text("hint", n.Pending), drawReports(n.Reports),
		h.If(n.Promises != nil, kit.Card("Deals", deals.DrawRows(n.Promises))),
		kit.Card("Who said what",
			h.P("hint", "Only the badges are certain. Your marks are for your eyes alone."),
			h.Range(len(n.Opponents), func(i int) h.Node {
				d := n.Opponents[i]
				return h.Div("dossier", kit.Piece(int(d.Seat)), h.Div("grow",
					h.Div("row", kit.Name(d.Name, h.Class("label")), p.drawMarkPicker(d.player, d.Mark, n.Live)), drawBadge(d.Verdict), h.P("hint", d.Note)))
			})))
}

func drawReports(reports []report) h.Node {
	return part.List("div", "stack", reports, 0, func(r report) h.Node {
		return kit.Card(r.Title, kit.Notice(r.Tone, r.Reading),
			h.Ul("report-duels", h.Range(len(r.Duels), func(i int) h.Node {
				return h.Li("", drawPlayer(r.Duels[i].player), drawBadge(r.Duels[i].Verdict), h.P("hint", r.Duels[i].Note))
			})),
			h.If(len(r.Fits) > 1, kit.Disclosure("The "+strconv.Itoa(len(r.Fits))+" outcomes that fit",
				h.Ul("report-fits", h.Range(len(r.Fits), func(i int) h.Node { return h.Li("", h.Text(r.Fits[i])) })))))
	})
}

func (p *handState) drawMarkPicker(who player, mark cycle.Mark, live bool) h.Node {
	labels := prose.Each(markLooks[:], func(look badgeLook) string { return look.label })
	return kit.Select("Mark for "+who.Name, labels, int(mark), func(i int) {
		p.act(match.NoSeat, cycle.Note{Target: who.Seat, Mark: cycle.Mark(i)})
	}, h.Class("mark-picker"), h.Disabled(!live))
}
