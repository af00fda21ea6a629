// Package phone is a party on own phones: the screen of a player's phone, and the table's list of who is still to give a code.
package phone

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/games"
	"mainmatch/app/party/codes"
	"mainmatch/app/party/phones"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/app/ui/rulebook"
)

// Screen opens what follows "#/phone/": a link to join by, or nothing to go on where the phone was.
func Screen(text string) h.Node {
	if text == "" {
		return &screen{phone: phones.Resume(device.Notes, games.Phones)}
	}
	s := &screen{}
	_, s.refusal = phones.Join(device.Notes, games.Phones, text)
	s.joined = s.refusal == nil
	return s
}

type screen struct {
	app.Compo
	phone  *phones.Phone
	joined bool
	stop   browser.Stop

	// starting says that the player has asked to type the number of another match.
	starting, readingRules bool
	typed                  string
	refusal                error
}

func (s *screen) OnMount(ctx app.Context) {
	if s.joined {
		browser.Redirect("#/phone") // takes the key out of the address bar
		return
	}
	// A second scan opens a second tab, and this one must not offer a throw that the other has made.
	s.stop = browser.Storage{}.OnChange(func(string) {
		ctx.Dispatch(func(app.Context) { s.phone = phones.Resume(device.Notes, games.Phones) })
	})
}

func (s *screen) OnDismount() {
	if s.stop != nil {
		s.stop()
	}
}

func (s *screen) Render() app.UI {
	if s.joined {
		return h.El("main", "boot")
	}
	if s.phone == nil {
		return s.unseated()
	}
	p, place := s.phone, s.phone.Place()
	home := games.Find(place.Settings.Game().ID)
	title := p.Hand().Title()
	if p.Done() || s.starting {
		title = ""
	}
	_, ready := p.Code()
	return h.El("main", "page phone stack", game.Faces(place.Profiles()),
		h.Header("match-header", kit.HomeLink(), h.H1("", "", kit.Player(int(place.Seat), place.Players[place.Seat].Name)), h.Strong("phone-step", title),
			kit.IconButton(kit.IconBook, "Rules", func() { s.readingRules = true })),
		h.If(device.Library.AnyUnsaved(), kit.Notice(kit.Warn, "This browser is not saving. Keep this page open.")),
		part.Keyed(title+strconv.Itoa(len(p.Picks()))+strconv.Itoa(p.Hand().Awaits()), h.Div("stack phone-now", s.now(home.Phone))),
		h.Div("row phone-foot",
			h.If(p.LastCode() != 0 && len(p.Picks()) <= p.Hand().Binding() && !s.starting, h.P("hint", "Your last code was "+p.LastCode().String()+".")),
			kit.Button(backLabel(ready), p.TakeBack, kit.Quiet, kit.Icon(kit.IconUndo), h.Shown(p.CanTakeBack() && !s.starting)),
			kit.Button("New match", func() { s.start(true) }, kit.Quiet, kit.Icon(kit.IconAgain), h.Shown(!s.starting && !p.Done())),
			kit.Button("Back to this match", func() { s.start(false) }, kit.Quiet, h.Shown(s.starting))),
		h.When(s.readingRules, func() h.Node { return rulebook.Dialog(home.Rulebook, func() { s.readingRules = false }) }))
}

func backLabel(codeShows bool) string {
	if codeShows {
		return "Not said yet? Change it"
	}
	return "Back"
}

func (s *screen) start(starting bool) {
	s.starting = starting
	s.typed = ""
	s.refusal = nil
}

// now draws the one thing that the phone asks or tells.
func (s *screen) now(parts *game.Phone) h.Node {
	p := s.phone
	code, ready := p.Code()
	switch {
	case s.starting || p.Done():
		return s.listen("Playing again?")
	case p.Hand().Awaits() > 0:
		return s.listen("Hear your report")
	case ready:
		return h.Group(
			h.H2("", "Say your code aloud", kit.Landing("code")),
			h.P("felt phone-code", code.String()),
			h.P("muted", "Someone types it at the table. It gives nothing away."),
			kit.Button(parts.Onward(p), p.GoOn, kit.Big, kit.Icon(kit.IconNext)))
	}
	return parts.Ask(p)
}

func (s *screen) listen(title string) h.Node {
	tone, advice := kit.Neutral, "Type the number that the table shows beside your name."
	if s.refusal != nil {
		tone, advice = kit.Bad, kit.Sentence(s.refusal.Error())
	}
	return h.Group(h.H2("", title, kit.Landing(title)), drawAdvice(tone, advice), kit.Keypad("Your number", s.typed, s.hear))
}

// drawAdvice keeps room for two lines, so that the keys under it stay where they are.
func drawAdvice(tone kit.Tone, advice string) h.Node {
	return h.P("keypad-advice toned "+string(tone), advice, h.Role("status"))
}

func (s *screen) hear(digits string) {
	s.typed = digits
	s.refusal = nil
	if number, whole := numberOf(digits); whole {
		s.typed = ""
		s.refusal = s.phone.Hear(number)
		s.starting = s.starting && s.refusal != nil
	}
}

// numberOf reads typed digits, once there are enough of them.
func numberOf(digits string) (n codes.Number, whole bool) {
	number, _ := strconv.Atoi(digits) // too many digits make a number that is nobody's
	return codes.Number(number), len(digits) >= codes.Digits
}

func (s *screen) unseated() h.Node {
	title, advice := "This phone has no seat", "Scan your QR code on the table's screen."
	if s.refusal != nil {
		title, advice = "This link can't be opened", kit.Sentence(s.refusal.Error())+" "+advice
	}
	return h.El("main", "boot", h.H1("", title), h.P("muted", advice), kit.LinkButton("Go to the home screen", "#/", kit.Primary))
}
