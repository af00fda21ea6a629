package play

import (
	"strconv"

	"mainmatch/app/games/cycle/words"

	"mainmatch/app/table"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// dock is the bar pinned to the bottom of the screen, with any alert and the way to end the turn.
type dock struct {
	Alert alert
	// Wait offers to let time pass while a bot owes an answer, since bots move only between the viewer's moves.
	Wait, Finishing bool
	Exit            exit
	// Unchosen warns of the duels that a round would go without.
	Unchosen string
}

// alert is a new report, or else an accusation made to the viewer's face. Without a Title there is none.
type alert struct {
	Tone                kit.Tone
	Title, Text, Action string
	// Accuser is NoSeat for a report.
	Accuser match.Seat
	// Faces are those whom a report covers.
	Faces []dossier
}

// exit hands the device on among friends, and ends the duels for someone alone. Without a Move it asks first.
type exit struct {
	Label string
	Icon  kit.IconName
	Move  match.Move
	// Due pins it to the bottom of the screen. It is false while a lone player still has opponents to approach or answer.
	Due bool
}

func (p *handState) dock() dock {
	if !p.live() {
		return dock{Finishing: p.Busy}
	}
	d := dock{Alert: p.alert(), Exit: exit{Label: "End the duels", Icon: kit.IconFlag, Due: true}}
	for _, seat := range p.order {
		t := &p.threads[seat]
		if _, tone := t.status(); tone == kit.Warn || t.Standing() == Untouched {
			d.Exit.Due = false
		}
		d.Wait = d.Wait || !inRounds(p.view) && p.Bots[seat] != "" && t.Standing() == waiting && (p.waited || !p.Thinking)
	}
	if rest := p.unsealed(); inRounds(p.view) && rest != nil {
		d.Unchosen = "No choice yet for " + words.ListOf(p.view, rest, "or") + ", so no duel."
	}
	switch {
	case p.Relayed:
		d.Exit = exit{"Tell the host I'm done", kit.IconFlag, match.Pass{}, false}
	case !p.Solo():
		d.Exit = exit{"Done: pass it on", kit.IconLock, match.Pass{}, d.Exit.Due || !inRounds(p.view)}
	case inRounds(p.view):
		d.Exit = exit{"Play the round", kit.IconDuel, match.Pass{}, d.Exit.Due}
	case len(p.view.Own.Opponents) == len(p.order):
		d.Exit = exit{"Reveal the ring", kit.IconEye, match.Close{}, true}
	}
	return d
}

func (p *handState) alert() alert {
	if pages := p.book.Pages; p.reportsRead() < len(pages) {
		last := pages[len(pages)-1]
		tone, reading := ReadPage(p.view, last)
		// With several reports at once, good news in the last must not hide a betrayal before it.
		for _, earlier := range pages[p.reportsRead() : len(pages)-1] {
			if t, r := ReadPage(p.view, earlier); t == kit.Bad && tone != kit.Bad {
				tone, reading = t, "Earlier: "+r
			}
		}
		a := alert{Tone: tone, Title: "Report: " + words.Points(last.Score) + " after " + words.Duels(last.Duels) + ".", Text: reading, Action: "See notebook", Accuser: match.NoSeat}
		for _, seat := range last.Opponents {
			a.Faces = append(a.Faces, dossier{player: playerOf(p.view, seat), Verdict: verdictLooks[p.book.Verdicts[seat]]})
		}
		return a
	}
	for _, seat := range p.order {
		for _, l := range p.threads[seat].lines {
			if accuse, ok := l.Move.(cycle.Accuse); ok && accuse.About == p.view.Seat && l.Index >= p.read(seat) {
				return alert{kit.Warn, words.NameOf(p.view, seat) + ":", "“" + l.Text + "”", "Answer", seat, nil}
			}
		}
	}
	return alert{}
}

func (p *handState) wait() {
	p.newsFrom, p.waited = len(p.view.History), true
	p.ask(table.Wait{})
}

func (c *screen) drawDock(d dock) h.Node {
	p, a := &c.hand, d.Alert
	open, dismiss := func() { p.showTab(notebookTab) }, func() { p.readReports(len(p.book.Pages)) }
	if a.Accuser != match.NoSeat {
		open, dismiss = func() { p.openTalk(a.Accuser) }, func() { p.markRead(a.Accuser) }
	}
	leave := func() { c.ending = true }
	if d.Exit.Move != nil {
		leave = c.sends(d.Exit.Move)
	}
	wayOut := func(due bool) h.Node {
		return h.If(d.Exit.Label != "" && d.Exit.Due == due, kit.Button(d.Exit.Label, leave, h.Class("hand-exit"), h.If(due, kit.Primary), kit.Icon(d.Exit.Icon)))
	}
	return h.Div("hand-foot", kit.Text("hint center", d.Unchosen), wayOut(false),
		h.Div("dock hand-dock",
			h.If(a.Title != "", h.Div("hand-alert "+string(a.Tone),
				h.Button("grow", open, h.Strong("", a.Title+" "), h.Text(a.Text+" "), h.Span("hand-alert-more", a.Action),
					h.Span("report-faces", "", h.Picture, h.Range(len(a.Faces), func(i int) h.Node {
						f := a.Faces[i]
						return h.Span(string(f.Verdict.tone), "", h.Style("--i", strconv.Itoa(i)), kit.Piece(int(f.Seat)), kit.Icon(f.Verdict.icon))
					}))),
				kit.IconButton(kit.IconClose, "Dismiss", dismiss))),
			h.If(d.Wait, kit.Button("Wait", p.wait, h.Aria("label", "Wait for answers"), kit.Icon(kit.IconClock))),
			h.If(d.Finishing, finishing()), wayOut(true)))
}
