package room

import (
	"cmp"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/games"
	"mainmatch/app/party"
	"mainmatch/app/table"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/match"
)

// SecondScreen follows the table that its address names or, if that names none, the first that answers. It reads nothing from storage.
func SecondScreen(table string) h.Node { return &secondScreen{table: tableID(table)} }

type secondScreen struct {
	app.Compo
	table   tableID
	channel browser.Channel
	stops   []browser.Stop

	picture party.Picture
	now     table.Screen
	parts   *game.Play
	game    game.Screen
	problem error
	// secondsLeft is 0 unless the table's clock is showing.
	secondsLeft int
}

func (s *secondScreen) OnMount(ctx app.Context) {
	s.stops = []browser.Stop{browser.StayAwake(), browser.FitWindow()}
	s.channel = listen(func(heard signal) {
		ctx.Dispatch(func(ctx app.Context) { s.hear(ctx, heard) })
	})
	s.greet()
}

func (s *secondScreen) greet() { s.channel.Post(signal{kind: screenIsHere, table: s.table}.String()) }

func (s *secondScreen) hear(ctx app.Context, heard signal) {
	switch {
	case heard.kind == screenIsHere:
	case s.table == anyTable:
		s.table = heard.table
		browser.Redirect(heard.table.screenAddress()) // so that it keeps to that table after a reload
	case heard.table != s.table:
	case heard.kind == matchIsHere:
		s.greet()
	case heard.kind == clockStands:
		s.secondsLeft, _ = strconv.Atoi(heard.text)
	case heard.kind == newPicture:
		s.show(ctx, heard.text)
	}
}

func (s *secondScreen) OnDismount() {
	if s.stops != nil {
		s.channel.Close()
	}
	for _, stop := range s.stops {
		stop()
	}
}

func (s *secondScreen) show(ctx app.Context, message string) {
	picture, now, err := party.DecodePicture(message)
	s.problem = err
	if err != nil {
		return
	}
	if s.game == nil || picture.ID != s.picture.ID {
		s.parts = games.Find(picture.Game).Play
		s.game = s.parts.Screen(game.Frame{After: device.After(ctx), Animates: func() bool { return !browser.ReducedMotion() }})
	}
	s.picture = picture
	s.now = now
	s.game.Show(now)
}

func (s *secondScreen) Render() app.UI {
	if s.game == nil || s.problem != nil {
		advice := "Open a match in another window of this browser, and it shows here without its secrets."
		if s.problem != nil {
			advice = "The match can't be shown: " + s.problem.Error() + ". Reload both windows."
		}
		return h.El("main", "boot", h.H1("", "Second screen"), h.P("muted", advice))
	}
	basics, settled := s.now.View.Common(), !s.game.Playing()
	if lessons := s.parts.Lessons(s.now.View); s.picture.Lesson > 0 && s.picture.Lesson <= len(lessons) {
		return h.El("main", "page match second-screen stack", kit.PageFlag("sofa"), game.Faces(basics.Players), Lesson(lessons, s.picture.Lesson))
	}
	turn := match.Seat(s.picture.Turn)
	return h.El("main", "page match second-screen stack", kit.PageFlag("sofa"), h.Data("phase", string(basics.Phase)), game.Faces(basics.Players),
		h.Header("match-header",
			h.H1("", "", kit.Name(cmp.Or(s.picture.Title, s.parts.Rules.Title))),
			h.When(s.picture.TalkEnds > 0, func() h.Node { return TalkTimer(time.Unix(s.picture.TalkEnds, 0)) }),
			h.When(s.secondsLeft > 0, func() h.Node { return Clock(s.secondsLeft) }),
			h.When(basics.HasSeat(turn) && settled, func() h.Node {
				return h.P("whose-turn", "", h.Role("status"), kit.Player(int(turn), basics.Name(turn)+"'s turn"))
			}),
			kit.IconButton(kit.IconScreen, "Fill the screen", browser.FillScreen)),
		h.If(settled && len(s.picture.Phones.Callers) > 0, drawAwaited(basics, s.picture.Phones)),
		h.If(settled, ThrewHere(basics, s.picture.Phones)),
		h.If(settled || basics.Phase != match.Over, Summary(s.now, s.parts, s.picture.Scores)),
		part.Keyed(s.picture.ID, h.Div("stack", s.game.Draw())))
}
