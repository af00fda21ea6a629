package play

import (
	"strconv"

	"mainmatch/app/games/cycle/words"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// mostCards is how many opponents fit on a phone with their choices beside them. More stand in the room as portraits.
const mostCards = 5

// guest is one opponent in the room.
type guest struct {
	player
	Mood                      kit.Mood
	Target, Played, Suspected bool
	Unread                    int
	Status                    badgeLook
}

// room lists the opponents by seat, so that nobody ever moves.
func (p *handState) room() (guests []guest) {
	for seat := range match.GroupOf(p.order...).All() {
		t, own := &p.threads[seat], p.view.Own
		verdict := p.book.Verdicts[seat]
		g := guest{
			player: playerOf(p.view, seat), Mood: p.moodOf(t), Target: seat == own.Target, Played: t.duel.Played, Unread: t.unread(p.read(seat)),
			Suspected: verdict >= cycle.Betrayed || own.Marks[seat] >= cycle.Suspected || own.Marks[seat] == cycle.Unmarked && t.accusers != match.Nobody && verdict != cycle.Cooperated,
		}
		switch _, tone := t.status(); {
		case own.Asking.Has(seat):
			g.Status = badgeLook{label: "A deal?", tone: kit.Warn}
		case t.duel.Played:
			g.Status = [...]badgeLook{
				cycle.Unreported: {label: "Duelled", tone: kit.Neutral}, cycle.Unclear: {label: "Unclear", tone: kit.Neutral}, cycle.Cooperated: {label: "Fair", tone: kit.Good},
				cycle.Betrayed: {label: "Traitor", tone: kit.Bad}, cycle.BetrayedOrInsured: {label: "Hit back", tone: kit.Bad},
			}[verdict]
		default:
			g.Status = badgeLook{label: [...]string{needsChoice: "Choose", offered: "Duel?", waiting: "Waiting", refused: "Declined", played: ""}[t.Standing()], tone: tone}
		}
		guests = append(guests, g)
	}
	return guests
}

// moodOf follows the last thing that a player said or did to the viewer, and so gives nothing away.
func (p *handState) moodOf(t *thread) (mood kit.Mood) {
	for _, l := range t.lines {
		if l.Mine {
			continue
		}
		switch move := l.Move.(type) {
		case deal.Accept, cycle.Vouch, match.Give, cycle.Promise:
			mood = kit.Pleased
		case deal.Refuse, cycle.Decline, cycle.Deny:
			mood = kit.Cross
		case deal.Propose:
			mood = kit.Sly
		case cycle.Accuse:
			if mood = kit.Sly; move.About == p.view.Seat {
				mood = kit.Cross
			}
		}
	}
	if p.book.Verdicts[t.with] == cycle.Betrayed {
		return kit.Sly
	}
	return mood
}

func (p *handState) drawGuest(g guest) h.Node {
	sign := func(class string, shown bool, icon kit.IconName, spoken string) h.Node {
		return h.Span("guest-sign "+class, "", h.Shown(shown), kit.Icon(icon), kit.Hidden(spoken))
	}
	return h.Li("", h.Button("guest", func() { p.openTalk(g.Seat) }, h.Int("data-with", int(g.Seat)),
		h.ClassIf(g.Status.tone == kit.Warn, "calling"), h.ClassIf(g.Played, "duelled"), h.ClassIf(g.Target, "is-target"),
		kit.Hidden("Talk to "), kit.Piece(int(g.Seat), g.Mood.Face()), kit.Name(g.Name),
		h.Span("guest-status "+string(g.Status.tone), g.Status.label),
		sign("guest-target", g.Target, kit.IconTarget, "your target"), sign("guest-suspect", g.Suspected, kit.IconWarning, "suspected"),
		h.Span("duel-count", "", h.Shown(g.Unread > 0), h.Text(strconv.Itoa(g.Unread)), kit.Hidden(" unread"))))
}

// nextInLine returns who most needs the viewer, apart from one player, or NoSeat.
func (p *handState) nextInLine(after match.Seat) match.Seat {
	next := match.NoSeat
	for _, seat := range p.order {
		if s := p.threads[seat].Standing(); seat != after && s <= Untouched && (next == match.NoSeat || s < p.threads[next].Standing()) {
			next = seat
		}
	}
	return next
}

// faceOff is the top of a conversation: the two players, and the card that each has put down.
type faceOff struct {
	Me, Them player
	Mood     kit.Mood
	// Mine and Theirs have no label until they are down. Theirs stays face down until a report proves it.
	Mine, Theirs badgeLook
	Known        string
}

func (p *handState) faceOff(t *thread) faceOff {
	v := p.view
	f := faceOff{Me: playerOf(v, v.Seat), Them: playerOf(v, t.with), Mood: p.moodOf(t), Known: p.dossierOf(t.with, hearsay(v, p.threads)).Note}
	if look := words.ChoiceLooks[t.duel.Choice]; t.duel.Choice != cycle.NoChoice {
		f.Mine = badgeLook{look.Label, look.Icon, look.Tone}
	}
	if f.Theirs = verdictLooks[p.book.Verdicts[t.with]]; t.duel.Played && f.Theirs.label == "" {
		f.Theirs = badgeLook{"Face down", kit.IconHelp, kit.Neutral}
	}
	return f
}

func drawFaceOff(f faceOff) h.Node {
	card := func(look badgeLook) h.Node {
		return h.Span("duel-card "+string(look.tone), "", h.ClassIf(look.label != "", "down"), h.When(look.icon != "", func() h.Node { return kit.Icon(look.icon) }), h.Text(look.label))
	}
	return h.Div("stack", h.Div("face-off felt", kit.Piece(int(f.Me.Seat)), card(f.Mine), card(f.Theirs), kit.Piece(int(f.Them.Seat), f.Mood.Face())), kit.Text("hint", f.Known))
}
