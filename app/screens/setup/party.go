package setup

import (
	"strconv"

	"mainmatch/app/games"
	"mainmatch/app/party/phones"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// PartyScreen is Screen with the party format chosen.
func PartyScreen(parts *game.Setup, begin func(*match.Match)) h.Node {
	f := formIn(hotseat, parts, begin)
	f.setParty(true)
	return f
}

func (f *form) setParty(party bool) {
	f.party = party
	if party {
		f.setMode(hotseat)
		f.useTable(match.PartyTable)
	} else {
		f.useTable(match.OriginalTable)
		f.resize(max(f.rules.UsualSeats, len(f.humans())))
	}
	f.fitParty()
}

func (f *form) useTable(name match.TableName) {
	f.fitted = f.rules.Tables[name].Seats
	f.plan = f.parts.Plan(name, f.fitted)
}

// fitParty keeps a party's table at the friends and the bots that they want.
func (f *form) fitParty() {
	switch {
	case f.party && f.withoutBots:
		f.resize(max(len(f.humans()), f.rules.MinSeats))
	case f.party:
		f.resize(max(len(f.humans()), f.parts.PartySeats()))
	}
}

func (f *form) formats() h.Node {
	chosen, note := 1, h.P("hint", "The original is "+f.rules.Designer+"'s own game, at full length.")
	if f.party {
		chosen, note = 0, h.P("hint", f.parts.Party.Pitch+" ", kit.HouseRuling())
	}
	return h.Div("stack setup-format", kit.Segmented("Format", []string{"Party", f.rules.Designer + "'s original"}, chosen, func(i int) { f.setParty(i == 0) }), note)
}

// unfit says why the match as it is set up can't be played on own phones, or is nil.
func (f *form) unfit() error {
	return phones.Unfit(games.Phones(f.rules.ID), f.fittedPlan().Settings, len(f.seats))
}

func (f *form) onPhones() bool {
	return f.ownPhones && f.party && f.mode() == hotseat && f.unfit() == nil
}

func (f *form) devices() h.Node {
	chosen, note := 0, h.P("hint", "It is passed round for every move.")
	if f.ownPhones {
		chosen, note = 1, h.P("hint", "Each scans a QR code, and all move at once. Anyone without a phone plays on this device.")
	}
	if err := f.unfit(); f.ownPhones && err != nil {
		note = kit.Notice(kit.Warn, kit.Sentence(err.Error())+" As it is, this match will be on one device.")
	}
	return h.Div("stack setup-format", kit.Segmented("Play on", []string{"One device", "Own phones"}, chosen, func(i int) { f.ownPhones = i == 1 }), note)
}

func (f *form) partyCards() h.Node {
	friends := len(f.humans())
	return h.Group(
		kit.Card("Players", f.people(),
			h.If(friends < f.parts.PartySeats(),
				kit.Toggle("Fill the table to "+strconv.Itoa(f.parts.PartySeats())+" with bots", !f.withoutBots, func(on bool) {
					f.withoutBots = !on
					f.fitParty()
				})),
			h.If(len(f.seats) > friends, f.botLevel())),
		kit.Card("Rules", h.When(f.parts.Party.Options != nil, func() h.Node { return f.parts.Party.Options(f.fittedPlan(), f.changePlan) }),
			f.clock(), kit.Disclosure("More rules", f.parts.Settings(f.fittedPlan(), len(f.seats), f.changePlan), f.handout(), f.title())))
}

// length says what friends are in for.
func (f *form) length() string {
	if f.mode() != hotseat {
		return ""
	}
	l := f.parts.Length(f.fittedPlan(), len(f.seats), len(f.humans()))
	if f.onPhones() {
		return "About " + kit.Count(l.MinutesOnPhones(len(f.humans())), "minute", "minutes") + " and no passes."
	}
	return "About " + kit.Count(l.Minutes(), "minute", "minutes") + " and " + strconv.Itoa(l.Passes) + " passes."
}
