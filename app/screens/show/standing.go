package show

import (
	"cmp"
	"strconv"
	"strings"

	"mainmatch/app/browser"
	"mainmatch/app/live"
	"mainmatch/app/screens/saves"
	"mainmatch/app/solo/season"
	"mainmatch/app/store"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

const nothingYet = "Nothing to remember you by yet."

func (s *screen) moveOn() {
	if place := s.place(); place == 1 {
		device.Play(browser.CueWin)
	} else if place > 1 {
		device.Play(browser.CueLose)
	}
	s.cutTo(aftermath)
}

// drawStanding shows who is left, what each holds, and how each feels about the human.
func (s *screen) drawStanding() h.Node {
	now, number := s.standing, season.Number(s.episode)
	in := match.AllSeats(len(now.Members)).Where(func(who season.Who) bool { return now.Members[who].Seat != match.NoSeat }).Seats()
	eyebrow, next := episodeName(number)+" is under way", leadLink("Continue the episode", saves.Href("match", s.episode.ID))
	if s.climax != nil {
		eyebrow = "After episode " + strconv.Itoa(number)
		next = s.nextEpisode()
	}
	secret := false
	for _, who := range in {
		secret = secret || now.Members[who].Garnets == nil
	}
	return h.Div("stack",
		stage(eyebrow, strconv.Itoa(len(in))+" are left",
			h.Ul("show-rows", h.Range(len(in), func(i int) h.Node { return drawMember(now, in[i]) })),
			h.If(s.climax != nil && number == season.Episodes-1, h.P("", "The final is a race of three, and then a last plea for the season. "+finalRule)),
			h.If(secret, h.P("hint", "Their garnets are secret after Prisoner's Cycle."))),
		next, saves.FragileNotice(), s.more())
}

func drawMember(now season.Standing, who season.Who) h.Node {
	if who == now.Me {
		return h.Li("show-row", person(who, kit.Calm, h.Strong("", "You")), drawKnown(now.Members[who]))
	}
	deeds := now.Deeds.Between(now.Me, who)
	feels := feelingOf(deeds.Warmth())
	why := strings.Join(prose.Each(deeds.Reasons(), now.Tell), " ")
	return h.Li("show-row", person(who, feels.mood,
		h.Span("row", "", h.Strong("", now.Subject(who)), feels.badge(), drawKnown(now.Members[who])),
		h.Span("hint", cmp.Or(why, nothingYet))))
}

func playLabel(number int) string {
	return "Play episode " + strconv.Itoa(number) + ": " + saves.Progress.Show.GameOf(number).Rules.Title
}

func (s *screen) nextEpisode() h.Node {
	number := season.Number(s.episode) + 1
	if id, begun := saves.Progress.Episode(s.episode.Series.Season, number); begun {
		return leadLink("Go on to episode "+strconv.Itoa(number), saves.Href("match", id))
	}
	if saves.Progress.NextIsSpent(s.episode) {
		return h.Group(kit.Notice(kit.Info, "You have played episode "+strconv.Itoa(number)+", and it stands although it is no longer saved here. A backup can bring it back."),
			lead("Start another season", func() { s.cutTo(casting) }))
	}
	return lead(playLabel(number), s.startNext)
}

func (s *screen) startNext() {
	m, err := saves.Progress.Show.Next(s.episode, live.NewRand())
	s.problem = err
	if err != nil {
		return
	}
	if _, taken := device.Library.Text(m.ID); taken { // by an import of this season, as somebody else played it on
		m.ID = store.NewID()
	}
	saves.Start(m)
}

// more holds all that is no part of the show.
func (s *screen) more() h.Node {
	goesOn := s.place() == 0
	return h.Group(&saves.RoomNotice{Percent: saves.PercentUsed()},
		kit.Disclosure("More", h.Div("stack",
			h.If(len(s.standing.Moments) > 0, h.H3("", "Who left, and why"), drawMoments(s.standing.Moments)),
			rules(),
			h.If(goesOn, h.P("hint", "To go on with it on another device, import a backup there.")),
			h.Div("row", saves.BackUpButton(), kit.Button("Export the season", func() { s.exporting = true }, kit.Quiet, kit.Icon(kit.IconDownload)),
				h.If(goesOn, kit.Button("Start another season", func() { s.cutTo(casting) }, kit.Quiet))))),
		h.When(s.exporting, func() h.Node {
			return device.ExportDialog(s.episode, s.episode.Setup().Humans().First(), func() { s.exporting = false })
		}))
}
