// Package setup is the screen on which a match of any game is set up.
package setup

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/games"
	"mainmatch/app/live"
	"mainmatch/app/party/phones"
	"mainmatch/app/solo"
	"mainmatch/app/solo/cast"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// Screen sets up a match of one game, and hands it to begin once it has started.
func Screen(parts *game.Setup, begin func(*match.Match)) h.Node { return newForm(parts, begin) }

// SoloScreen is Screen with the Solo mode chosen, whoever played last.
// The bots are of the level named, if it is one.
func SoloScreen(parts *game.Setup, level string, begin func(*match.Match)) h.Node {
	f := formIn(alone, parts, begin)
	if slices.Contains(levels, level) {
		f.setLevel(level)
	}
	return f
}

// HostScreen is Screen with the Host mode chosen.
func HostScreen(parts *game.Setup, begin func(*match.Match)) h.Node {
	return formIn(hosted, parts, begin)
}

func formIn(mode int, parts *game.Setup, begin func(*match.Match)) *form {
	f := newForm(parts, begin)
	f.setMode(mode)
	return f
}

func newForm(parts *game.Setup, begin func(*match.Match)) *form {
	rules := parts.Rules
	f := &form{
		parts: parts, begin: begin, plan: parts.Plan(match.OriginalTable, rules.UsualSeats),
		seating: seating{rules: rules, level: bots.Normal, garnets: rules.Garnets},
	}
	f.resize(rules.UsualSeats)
	names := rememberedNames()
	if f.setHumans(names[:min(len(names), rules.MaxSeats)]) != nil {
		f.addHuman("")
	}
	f.seatMe()
	f.fitted = rules.UsualSeats
	f.takeOffered()
	return f
}

type form struct {
	app.Compo
	seating
	parts *game.Setup
	begin func(*match.Match)

	plan       live.Plan
	fitted     int    // the table size that the plan is for
	preset     string // the name of the one last taken
	meta       match.Meta
	problem    error
	spareNames []string // names that the mode has no seat for

	party, withoutBots, ownPhones bool

	added   int // counts "Add a player", whose new field takes the focus
	pasting bool
	pasted  string
	picking *int // the seat whose portrait is being picked
}

var (
	clocks      = []int{0, 15, 30, 60, 120, 300, 600, 1200, 1800}
	clockLabels = []string{"No clock", "15 seconds", "30 seconds", "1 minute", "2 minutes", "5 minutes", "10 minutes", "20 minutes", "30 minutes"}
)

// fittedPlan returns the plan for the table's present size.
func (f *form) fittedPlan() live.Plan {
	if f.fitted == len(f.seats) || f.parts.Resize == nil {
		return f.plan
	}
	return f.parts.Resize(f.plan, len(f.seats))
}

func (f *form) Render() app.UI {
	rules, cards := f.rules, f.fullCards
	if f.party {
		cards = f.partyCards
	}
	return h.El("main", "page setup stack", game.Faces(f.profiles()),
		kit.PageHeader("Set up a match", "#/"),
		h.Section("felt setup-game", kit.GameArt(rules.ID),
			h.Div("grow", h.H2("", rules.Title), h.P("hint", f.parts.Pitch))),
		h.If(f.mode() == hotseat || f.party, f.formats()),
		h.When(f.party && f.mode() == hotseat, f.devices),
		part.Keyed(strconv.FormatBool(f.party), h.Div("columns", cards())),
		h.Div("dock setup-dock",
			h.P("label setup-length", f.length(), h.Role("status")),
			h.When(f.problem != nil && !f.pasting, f.problemNotice),
			kit.Button("Start the match", f.start, kit.Primary, kit.Big, kit.Icon(kit.IconPlay))),
		h.When(f.pasting, f.pasteDialog), h.When(f.picking != nil, f.portraitDialog))
}

func (f *form) fullCards() h.Node {
	return h.Group(
		kit.Card("Players", f.modes(), f.people(), f.tableSize(), f.seatBySeat()),
		kit.Card("Rules", f.presetPicker(), f.parts.Settings(f.fittedPlan(), len(f.seats), f.changePlan), f.handout(),
			kit.Setting("Starting garnets", kit.Stepper("Starting garnets", f.garnets, 0, match.MaxGarnets, f.setGarnets), kit.HouseRuling()),
			h.If(f.mode() != hosted, f.clock()), f.title()))
}

func (f *form) handout() h.Node {
	return h.When(f.parts.Handout != nil, func() h.Node {
		return f.parts.Handout(f.fittedPlan(), prose.Each(f.named(), func(p match.Player) string { return p.Name }), f.changePlan)
	})
}

func (f *form) changePlan(s live.Plan) { f.plan, f.fitted = s, len(f.seats) }

func (f *form) clock() h.Node {
	return kit.Setting("Clock", kit.Select("Clock", clockLabels, slices.Index(clocks, f.meta.Clock), func(i int) { f.meta.Clock = clocks[i] }),
		h.P("hint", "For each turn with the device, and three times as long for a debate. When it runs out, the rules fill in what is missing."))
}

func (f *form) title() h.Node {
	return kit.TextField("Title, if you want one", f.meta.Title, func(text string) { f.meta.Title = text },
		h.Int("maxlength", match.MaxTitleLength), h.Attr("placeholder", f.rules.Title))
}

func (f *form) problemNotice() h.Node { return kit.Notice(kit.Bad, kit.Sentence(f.problem.Error())) }

func (f *form) start() {
	seats, err := f.players()
	if f.problem = err; err != nil {
		return
	}
	f.meta.Title = strings.TrimSpace(f.meta.Title)
	plan := f.fittedPlan()
	m, err := cast.NewMatch(plan, seats, f.meta)
	if f.problem = err; err != nil {
		return
	}
	if humans := f.humans(); len(humans) > 0 && f.mode() != hosted {
		me := Me() // read before the names, which may still hold it, are replaced
		if own := f.seats[humans[0]]; len(humans) == 1 {
			me = match.Profile{Name: strings.TrimSpace(own.Name), Portrait: own.Portrait}
		}
		rememberMe(me)
		rememberNames(prose.Each(humans, func(seat int) string { return strings.TrimSpace(f.seats[seat].Name) }))
	}
	if f.mode() == alone && len(f.humans()) == 1 {
		solo.RememberSetup(device.Notes, plan, seats)
	}
	if f.onPhones() {
		phones.Begin(device.Notes, games.Phones, m, live.NewRand())
	}
	f.begin(m)
}
