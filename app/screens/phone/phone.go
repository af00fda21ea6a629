// Package phone is a party on own phones: the screen of a player's phone, and the table's list of who is still to give a code.
package phone

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/games"
	"mainmatch/app/party/codes"
	"mainmatch/app/party/phones"
	"mainmatch/app/screens/room"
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
	// briefed says that the step's brief has been read, and recapping that the code's move is showing.
	briefed, recapping bool
	typed              string
	refusal            error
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
	return h.El("main", "page phone stack", game.Faces(place.Profiles()),
		h.Header("match-header", kit.HomeLink(), h.H1("", "", kit.Player(int(place.Seat), place.Players[place.Seat].Name)), h.Strong("phone-step", title),
			kit.IconButton(kit.IconBook, "Rules", func() { s.readingRules = true })),
		h.If(device.Library.AnyUnsaved(), kit.Notice(kit.Warn, "This browser is not saving. Keep this page open.")),
		part.Keyed(fmt.Sprint(title, len(p.Picks()), p.AwaitsNews(), p.AwaitsSign(), s.briefed), h.Div("stack phone-now", s.now(home.Phone))),
		s.foot(home.Phone),
		h.When(s.readingRules, func() h.Node { return rulebook.Dialog(home.Rulebook, func() { s.readingRules = false }) }))
}

// foot holds the ways back, and the way to another match.
func (s *screen) foot(parts *game.Phone) h.Node {
	p := s.phone
	if s.starting {
		return h.Div("row phone-foot", kit.Button("Back to this match", func() { s.start(false) }, kit.Quiet))
	}
	_, ready := p.Code()
	sign, signed := p.Sign()
	back := "Back"
	if ready {
		back = "Not typed in yet? Change it"
	}
	return h.Div("row phone-foot",
		h.If(p.LastCode() != 0 && len(p.Picks()) <= p.Hand().Binding(), h.P("hint", "Your last code was "+p.LastCode().String()+".")),
		kit.Button(back, p.TakeBack, kit.Quiet, kit.Icon(kit.IconUndo), h.Shown(p.CanTakeBack())),
		h.If(parts.Brief != nil && s.briefed && len(p.Picks()) == 0, kit.Button("Back", func() { s.briefed = false }, kit.Quiet, kit.Icon(kit.IconUndo))),
		h.If(signed, kit.Button("Wrong sign?", p.DropSign, kit.Quiet, kit.Icon(room.SignLooks[sign].Icon), kit.Hidden(" You tapped "+room.SignLooks[sign].Name))),
		kit.Button("New match", func() { s.start(true) }, kit.Quiet, kit.Icon(kit.IconAgain), h.Shown(!p.Done())))
}

func (s *screen) start(starting bool) {
	s.starting = starting
	s.briefed = false
	s.recapping = false
	s.typed = ""
	s.refusal = nil
}

func (s *screen) goOn() {
	s.phone.GoOn()
	s.start(false)
}

// now draws the one thing that the phone asks or tells.
func (s *screen) now(parts *game.Phone) h.Node {
	p := s.phone
	code, ready := p.Code()
	switch {
	case s.starting || p.Done():
		return s.listen("New match")
	case p.AwaitsNews():
		return s.listen("Hear your report")
	case p.AwaitsSign():
		return askSign(p)
	case ready:
		return s.drawCode(code, parts)
	case parts.Brief != nil && !s.briefed && len(p.Picks()) == 0:
		return parts.Brief(p, game.PhoneWays{Ask: func() { s.briefed = true }, NewMatch: func() { s.start(true) }})
	}
	return parts.Ask(p)
}

// drawCode keeps the move hidden until it is asked for, since a phone may be held up for its code to be read.
func (s *screen) drawCode(code codes.Number, parts *game.Phone) h.Node {
	toggle, icon, words := "Show my move", kit.IconEye, "Someone types it at the table. It gives nothing away."
	if s.recapping {
		toggle = "Hide my move"
		icon = kit.IconEyeOff
		words = parts.Recap(s.phone)
	}
	return h.Group(
		h.H2("", "Say your code aloud", kit.Landing("code")),
		h.P("felt phone-code", code.String()),
		h.P("muted phone-recap", words, h.Role("status")),
		kit.Button(toggle, func() { s.recapping = !s.recapping }, kit.Quiet, kit.Icon(icon)),
		kit.Button(parts.Onward(s.phone), s.goOn, kit.Big, kit.Icon(kit.IconNext)))
}

func askSign(p *phones.Phone) h.Node {
	return h.Group(
		h.H2("", "Tap the table's sign", kit.Landing("sign")),
		h.P("muted", "Wait until the table begins "+strings.ToLower(p.Hand().Title())+". Each turn has a new sign."),
		h.Div("signs", h.Range(len(room.SignLooks), func(i int) h.Node {
			sign, look := codes.Sign(i), room.SignLooks[i]
			return kit.Button(look.Name, func() { p.GiveSign(sign) }, kit.Icon(look.Icon), h.Disabled(p.IsOldSign(sign)))
		})))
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
