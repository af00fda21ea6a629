package setup

import (
	"errors"
	"slices"
	"strconv"

	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

var (
	levels      = []string{bots.Easy, bots.Normal, bots.Expert}
	levelLabels = []string{"Easy", "Normal", "Expert"}
)

func (f *form) nameInput(seat int, label, stock string, nodes ...h.Node) h.Node {
	return kit.TextInput(f.seats[seat].Name, func(text string) { f.seats[seat].Name, f.problem = text, nil },
		h.Aria("label", label), h.Attr("placeholder", stock), h.Group(nodes...))
}

// people lists the humans alone, which keeps a table of sixteen short.
func (f *form) people() h.Node {
	humans, named := f.humans(), f.named()
	hint := "Friends share this screen, and pass it round for their secrets."
	if f.onPhones() {
		hint = "This device is the table, which everyone watches."
	}
	switch len(humans) {
	case 0:
		hint = "With nobody at the table, you watch the bots play."
	case 1:
		hint = "Just you and the bots. Add friends to share this screen."
	}
	if f.mode() == hosted {
		hint = "You referee a match played over chat: you enter what players send, and the app writes their messages."
	}
	return h.Group(
		h.P("hint", hint),
		h.Ul("stack setup-people", h.Range(len(humans), func(i int) h.Node {
			seat, label, focus := humans[i], "Player "+strconv.Itoa(i+1), ""
			if i == len(humans)-1 && f.added > 0 {
				focus = strconv.Itoa(f.added)
			}
			return h.Li("setup-seat", h.Button("btn btn-quiet btn-icon", func() { f.picking = &seat }, h.Aria("label", "Portrait of "+label), kit.Piece(seat)), f.nameInput(seat, label, named[seat].Name, h.Focus(focus)),
				kit.IconButton(kit.IconClose, "Remove "+label, func() {
					f.removeHuman(seat)
					if f.mode() == hosted { // a host wants no bot in the place of someone who is not playing
						f.resize(max(len(f.seats)-1, f.rules.MinSeats))
					}
					f.fitParty()
					f.added = 0
					f.problem = nil
				}))
		})),
		h.Div("row setup-add",
			kit.Button("Add a player", func() {
				f.addHuman("")
				f.added++
			}, kit.Icon(kit.IconPlus), h.Disabled(len(humans) == f.rules.MaxSeats)),
			kit.Button("Paste a list", func() { f.pasting, f.problem, f.added = true, nil, 0 }, kit.Icon(kit.IconPaste))))
}

func (f *form) tableSize() h.Node {
	rules, humans := f.rules, len(f.humans())
	botCount := len(f.seats) - humans
	return h.Group(
		kit.Setting("Seats", kit.Stepper("Seats", len(f.seats), max(rules.MinSeats, humans), rules.MaxSeats, f.resize),
			h.If(len(f.seats) != rules.UsualSeats, kit.HouseRuling()),
			h.P("hint", "The original has "+strconv.Itoa(rules.UsualSeats)+". Bots fill the empty ones.")),
		h.If(botCount > 0, f.botLevel()),
		h.If(botCount > 0 && humans >= rules.MinSeats,
			kit.Button("No bots: just the "+strconv.Itoa(humans)+" of us", func() { f.resize(humans) }, kit.Icon(kit.IconPeople))))
}

func (f *form) botLevel() h.Node {
	level := slices.Index(levels, f.level)
	if slices.ContainsFunc(f.seats, func(p match.Player) bool { return isBot(p) && p.Bot != f.level }) {
		level = -1
	}
	return kit.Setting(kit.Count(len(f.seats)-len(f.humans()), "bot", "bots"),
		kit.Segmented("Level of all bots", levelLabels, level, func(i int) { f.setLevel(levels[i]) }))
}

func (f *form) seatBySeat() h.Node {
	named := f.named()
	return kit.Disclosure("Seat by seat", h.Ul("stack", h.Range(len(f.seats), func(i int) h.Node {
		seat := "seat " + kit.Letter(i)
		return h.Li("setup-seat setup-detail", kit.Piece(i), f.nameInput(i, "Name of "+seat, named[i].Name),
			h.Div("setup-seat",
				game.WhoPlays("Who plays "+seat, f.seats[i].Bot, func(bot string) { f.seats[i].Bot, f.added = bot, 0 }),
				kit.Icon(kit.IconGarnet),
				kit.Stepper("Garnets of "+seat, f.seats[i].Garnets, 0, match.MaxGarnets, func(n int) { f.seats[i].Garnets = n })))
	})))
}

func (f *form) pasteDialog() h.Node {
	names := readNames(f.pasted)
	dismiss := func() { f.pasting, f.problem = false, nil }
	use := func() {
		if len(names) == 0 {
			f.problem = errors.New("type or paste at least one name")
		} else if f.problem = f.setHumans(names); f.problem == nil {
			f.pasting, f.pasted = false, ""
			f.fitParty()
		}
	}
	return kit.Dialog("Paste a list of names", dismiss,
		kit.TextArea("Names, by line or with commas", f.pasted, func(text string) { f.pasted, f.problem = text, nil },
			h.Attr("placeholder", "Ada, Ben, Cleo"), h.Focus("names")),
		h.P("hint", kit.Count(len(names), "name", "names")+", in place of the players listed now."),
		h.When(f.problem != nil, f.problemNotice),
		kit.Actions(kit.Button("Use these names", use, kit.Primary)))
}
