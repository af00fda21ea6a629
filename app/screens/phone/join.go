package phone

import (
	"strings"

	"mainmatch/app/browser"
	"mainmatch/app/party/phones"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// invitation is one friend's link, from the moment that it is uncovered.
type invitation struct {
	seat    match.Seat
	address string
	// copied says how copying it went, or is "".
	copied string
}

// joiner returns whose link is on the screen or behind its cover, or NoSeat.
func (t *Table) joiner() match.Seat {
	if t.invited != nil {
		return t.invited.seat
	}
	return t.awaited().Where(func(seat match.Seat) bool { return t.ring.Standing(seat) == phones.Unjoined }).First()
}

// Joining reports whether the screen is given over to a friend's link.
func (t *Table) Joining() bool {
	return t.ring != nil && !t.now.Private() && t.joiner() != match.NoSeat
}

// Hide puts a link that is showing back behind its cover.
func (t *Table) Hide() {
	if t.invited != nil {
		t.invited.address = ""
	}
}

func (t *Table) uncover(seat match.Seat) {
	t.invited = &invitation{seat: seat, address: browser.Address(t.ring.Link(seat))}
}

func (t *Table) scanned(seat match.Seat) {
	t.invited = nil
	t.ring.Scanned(seat)
	t.frame.Changed()
}

// DrawJoining draws the cover of a friend's link, and then the link.
func (t *Table) DrawJoining() h.Node {
	seat := t.joiner()
	name := t.name(seat)
	if t.invited == nil || t.invited.address == "" {
		return h.Section("card stack joining", kit.SeatColour(int(seat)), kit.Piece(int(seat)),
			h.H2("", name+", get your phone's camera ready", kit.Landing("cover "+name)),
			h.P("muted", "Everyone else, look away: whoever scans it sees "+name+"'s hand."),
			kit.Button("Show "+name+"'s QR code", func() { t.uncover(seat) }, kit.Primary, kit.Big, kit.Icon(kit.IconEye)),
			kit.Button(name+" plays on this device", func() { t.useTable(seat, true) }, kit.Quiet))
	}
	invited := t.invited
	return h.Section("card stack joining", kit.SeatColour(int(seat)),
		h.H2("", name+", scan this", kit.Landing("link "+name)),
		drawQR(invited.address),
		h.If(isLocal(invited.address), h.P("hint", "This address works only on this computer. For phones, open the site at one that they can reach.")),
		kit.Button("Done", func() { t.scanned(seat) }, kit.Primary, kit.Big, kit.Icon(kit.IconCheck)),
		kit.Button("Copy the link instead", func() { t.copyLink(invited) }, kit.Quiet, kit.Icon(kit.IconCopy)),
		h.P("hint", invited.copied, h.Role("status")))
}

func isLocal(address string) bool {
	return strings.HasPrefix(address, "http://localhost") || strings.HasPrefix(address, "http://127.")
}

func (t *Table) copyLink(invited *invitation) {
	browser.Copy(invited.address, func(err error) {
		t.frame.After(0, func() {
			invited.copied = "Copied. Send it to " + t.name(invited.seat) + " alone."
			if err != nil {
				invited.copied = "It could not be copied. Here it is: " + invited.address
			}
		})
	})
}
