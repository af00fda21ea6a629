package alone

import (
	"math"
	"net/url"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/games"
	"mainmatch/app/screens/saves"
	"mainmatch/app/screens/setup"
	"mainmatch/app/solo"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/worker/jobs"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

// Daily shows today's match or, for one that has been played, the date in the address.
func Daily(date string) h.Node {
	date, _ = url.PathUnescape(date)
	s := &dailyScreen{asked: match.Date(date)}
	s.load()
	return s
}

var diary = saves.Progress.Days

func (s *dailyScreen) load() {
	s.date = s.asked
	if diary.Day(s.date).Match == "" {
		s.date = device.Today()
	}
	s.match = nil
	if content, err := device.Library.Load(diary.Day(s.date).Match); err == nil && content.Match != nil {
		s.match = content.Match
		diary.Note(s.match, time.Now()) // an older release may have missed its end
	}
	s.day = diary.Day(s.date)
}

type dailyScreen struct {
	app.Compo
	// asked is the date in the address, if there is one.
	asked, date match.Date
	day         solo.Day
	// match is the first attempt, or nil if there is none or it has been deleted.
	match *match.Match

	coach  *jobs.Client
	notice string
	stop   browser.Stop
}

func (s *dailyScreen) OnMount(ctx app.Context) {
	s.stop = device.OnNewDay(ctx, s.turnDay)
	s.grade(ctx)
}

// turnDay moves on to the new day's match, also from the address of the last one's result.
func (s *dailyScreen) turnDay() {
	s.asked = ""
	s.notice = ""
	s.load()
}

func (s *dailyScreen) grade(ctx app.Context) {
	if s.match == nil || !s.day.Over || s.day.Marks != "" {
		return
	}
	var all []study.Verdict
	graded := s.match
	s.coach = jobs.NewClient(device.Page(ctx))
	s.coach.Review(s.match.Game(), s.match.View(0), study.Decisions(s.match, 0), func(some []study.Verdict) { all = append(all, some...) }, func(err error) {
		if s.coach.Close(); err != nil {
			s.notice = "The coach could not finish. Reload to try again."
		} else {
			diary.Grade(graded, marks(all), int(math.Round(100*study.Accuracy(all))))
			s.day = diary.Day(s.date)
		}
		s.coach = nil
		ctx.Dispatch(nil)
	})
}

func (s *dailyScreen) OnDismount() {
	if s.coach != nil {
		s.coach.Close()
	}
	if s.stop != nil {
		s.stop()
	}
}

// marks gives a square to each of up to nine stretches of a match, coloured by its worst decision.
func marks(verdicts []study.Verdict) (squares string) {
	count := max(min(len(verdicts), 9), 1)
	for i := range count {
		worst := 0.0
		for _, v := range verdicts[i*len(verdicts)/count : (i+1)*len(verdicts)/count] {
			worst = max(worst, v.Cost)
		}
		switch {
		case worst >= 0.1:
			squares += "🟥"
		case worst >= 0.03:
			squares += "🟨"
		default:
			squares += "🟩"
		}
	}
	return squares
}

func (s *dailyScreen) play() {
	kind := match.KindDaily
	if diary.Day(s.date).Match != "" { // asked afresh, since another tab may have begun it
		kind = match.KindPractice
	}
	m, err := games.Solo().DailyMatch(s.date, kind, setup.Me())
	if err != nil {
		m, _ = games.Solo().DailyMatch(s.date, kind, match.Profile{}) // only the stored name can be unfit
	}
	saves.Start(m)
	diary.Note(m, time.Now())
}

func (s *dailyScreen) whose() string {
	if s.date == device.Today() {
		return "today's"
	}
	return "that day's"
}

func (s *dailyScreen) result() string {
	if s.day.Lost {
		return "Lost"
	}
	return "Won"
}

func (s *dailyScreen) share(ctx app.Context, _ app.Event) {
	text := "Main Match " + string(s.date) + ": " + games.Solo().Daily(s.date).Rules.Title + "\n" + s.result()
	if s.day.Marks != "" {
		text += ", accuracy " + strconv.Itoa(s.day.Accuracy) + "%"
	}
	text += ", streak " + strconv.Itoa(diary.Streak(s.date)) + "\n" + s.day.Marks + "\n" + browser.Address("#/daily")
	browser.Copy(text, func(err error) {
		ctx.Dispatch(func(app.Context) {
			if s.notice = "Copied. Paste it in a chat."; err != nil {
				s.notice = "The browser refused the clipboard, so copy this by hand: " + text
			}
		})
	})
}

func (s *dailyScreen) Render() app.UI {
	parts, accuracy := games.Solo().Daily(s.date), "…"
	if s.day.Marks != "" {
		accuracy = strconv.Itoa(s.day.Accuracy) + "%"
	} else if s.match == nil {
		accuracy = "–"
	}
	figure := func(label, value string) h.Node { return h.Div("center", h.P("figure", value), h.P("hint", label)) }
	var body h.Node
	switch {
	case s.day.Over:
		body = h.Group(h.Div("daily-figures", figure("Result", s.result()), figure("Accuracy", accuracy), figure("Streak", strconv.Itoa(diary.Streak(s.date)))),
			kit.Text("center daily-marks", s.day.Marks),
			kit.Button("Copy my result", nil, h.On("click", s.share), kit.Primary, kit.Big, kit.Icon(kit.IconCopy)),
			kit.Actions(h.If(s.match != nil, kit.LinkButton("Look back", saves.Href("review", s.day.Match), kit.Icon(kit.IconHint))),
				kit.Button("Play it again, for practice", s.play)),
			h.If(s.date == device.Today(), h.P("hint center", "The next one comes at midnight.")))
	case s.match != nil:
		body = kit.LinkButton("Continue "+s.whose()+" match", saves.Href("match", s.day.Match), kit.Primary, kit.Big, kit.Icon(kit.IconPlay))
	case s.day.Match != "":
		body = h.Group(h.P("", "Your first attempt was deleted before its end."), kit.Button("Play it again, for practice", s.play, kit.Primary))
	default:
		body = h.Group(h.P("", "One short match, with the same table and the same luck for everyone. Only your first attempt counts."),
			h.If(diary.Streak(s.date) > 0, h.P("label", "Your streak: "+kit.Count(diary.Streak(s.date), "day", "days")+".")),
			kit.Button("Play today's match", s.play, kit.Primary, kit.Big, kit.Icon(kit.IconPlay)))
	}
	return h.El("main", "page page-narrow stack", kit.PageHeader("Daily match", "#/"),
		h.Section("felt stack", h.Div("setup-game", kit.GameArt(parts.Rules.ID), h.Div("grow", h.H2("", parts.Rules.Title), h.P("eyebrow", string(s.date)))),
			h.Group(body), h.P("hint center", s.notice, h.Role("status"))),
		h.If(s.date != device.Today(), kit.LinkButton("Go to today's match", "#/daily", kit.Icon(kit.IconNext))),
		&saves.RoomNotice{Percent: saves.PercentUsed()})
}
