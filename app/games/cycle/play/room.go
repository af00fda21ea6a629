package play

import (
	"strconv"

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
	Mood           kit.Mood
	Target, Played bool
	Unread         int
	// Status says how the duel stands, and Known the weightiest thing that the notebook knows.
	Status, Known badgeLook
	Focus         string
}

// room lists some opponents by seat, so that nobody ever moves.
func (p *handState) room(seats match.Group) (guests []guest) {
	for seat := range seats.All() {
		t, own := &p.threads[seat], p.view.Own
		g := guest{
			player: playerOf(p.view, seat), Mood: p.moodOf(t), Target: seat == own.Target, Played: t.duel.Played,
			Unread: t.unread(p.read(seat)), Focus: p.focusAfterTalk(seat),
		}
		if tags := tagsOf(p.dossiers[seat]); tags != nil {
			g.Known = tags[0]
		}
		switch _, tone := t.status(); {
		case own.Asking.Has(seat):
			g.Status = badgeLook{label: "A deal?", tone: kit.Warn}
		case tone != kit.Warn && t.asks(p.view):
			g.Status = badgeLook{label: "Asks you", tone: kit.Warn}
		case !t.duel.Played && !p.view.Meets(seat) && p.view.RoundOf(p.view.Seat, seat) > p.view.Stage:
			g.Status = badgeLook{label: "Round " + strconv.Itoa(p.view.RoundOf(p.view.Seat, seat)), tone: kit.Neutral}
		default:
			g.Status = badgeLook{label: [...]string{needsChoice: "Choose", offered: "Duel?", waiting: "Waiting", refused: "Declined", played: "Duelled"}[t.Standing()], tone: tone}
		}
		guests = append(guests, g)
	}
	return guests
}

const mostTags = 2

// tagsOf says what the notebook knows of a player, the weightiest first.
func tagsOf(known cycle.Dossier) (tags []badgeLook) {
	add := func(holds bool, label string, tone kit.Tone) {
		if holds && len(tags) < mostTags {
			tags = append(tags, badgeLook{label: label, tone: tone})
		}
	}
	add(known.Proved(), "Traitor", kit.Bad)
	add(known.Plea == cycle.Confessed && !known.Proved() && !known.Cleared(), "Confessed", kit.Bad)
	add(known.Debt() > 0, "Owes "+strconv.Itoa(known.Debt()), kit.Info)
	add(known.Suspected() && known.Verdict != cycle.Unreported, "Suspect", kit.Warn)
	add(known.Suspected() && known.Verdict == cycle.Unreported, "Watched", kit.Warn)
	add(known.Verdict == cycle.BetrayedOrInsured, "Hit back", kit.Bad)
	add(known.Cleared(), "Cleared", kit.Good)
	add(known.Accusers != match.Nobody && !known.Cleared() && !known.Proved(), "Accused", kit.Warn)
	add(known.Promised == cycle.Cooperate && known.Verdict == cycle.Unreported, "Promised", kit.Info)
	add(known.Promised == cycle.Cooperate && known.Proved(), "Lied to you", kit.Bad)
	add(known.Mark == cycle.Hunter || known.Mark == cycle.Trusted, markLooks[known.Mark].label, markLooks[known.Mark].tone)
	return tags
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
			mood = kit.Sly
			if move.About == p.view.Seat {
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
	return h.Li("", h.Button("guest", func() { p.openTalk(g.Seat) }, h.Int("data-with", int(g.Seat)), h.Focus(g.Focus),
		h.ClassIf(g.Status.tone == kit.Warn, "calling"), h.ClassIf(g.Played, "duelled"), h.ClassIf(g.Target, "is-target"),
		kit.Hidden("Talk to "), kit.Piece(int(g.Seat), g.Mood.Face()), kit.Name(g.Name),
		h.Span("guest-status "+string(g.Status.tone), g.Status.label),
		h.Span("guest-known "+string(g.Known.tone), g.Known.label, h.Shown(g.Known.label != "")),
		h.Span("guest-target", "", h.Shown(g.Target), kit.Icon(kit.IconTarget), kit.Hidden("your target")),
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
