package review

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/games"
	"mainmatch/app/screens/saves"
	"mainmatch/app/store"
	"mainmatch/app/table"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/worker/jobs"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

// Drill opens "<known>/<id>": the decision that a solo match's human made knowing so many events.
func Drill(rest string) h.Node {
	number, id, _ := strings.Cut(rest, "/")
	known, _ := strconv.Atoi(number)
	return saves.Open(id, func(content store.Content) h.Node {
		if m := content.Match; m != nil && m.Mode != match.Host && m.Setup().Humans().Len() == 1 {
			seat := m.Setup().Humans().First()
			decisions := study.Decisions(m, seat)
			if i := slices.IndexFunc(decisions, func(d study.Decision) bool { return d.Known == known }); i >= 0 {
				parts := games.Find(m.Game().ID).Review
				return retry(parts, m.ID, m.View(seat), decisions[i], kit.LinkButton("More to practise", "#/results"))
			}
		}
		return h.El("main", "page stack", kit.PageHeader("There is no such decision", "#/results"))
	})
}

// retry returns the page for a decision, given any later view of its seat. away leads on from it.
func retry(parts *game.Review, matchID string, view match.View, d study.Decision, away h.Node) h.Node {
	return &retryScreen{parts: parts, matchID: matchID, then: view.Rewind(d.Known), decision: d, away: away}
}

type retryScreen struct {
	app.Compo
	parts    *game.Review
	matchID  string
	then     match.View
	decision study.Decision
	away     h.Node

	game  game.Screen
	coach *jobs.Client
	// verdict is what the coach says of the last try, or "" before it.
	verdict string
	tone    kit.Tone
}

func (s *retryScreen) OnMount(ctx app.Context) {
	s.coach = jobs.NewClient(device.Page(ctx))
	s.game = games.Find(s.parts.Rules.ID).Play.Screen(game.Frame{
		After: device.After(ctx),
		Send:  func(moves ...match.Move) { s.judge(ctx, moves) },
		Ask:   func(table.Request) {}, // no table is behind it
	})
	s.game.Show(table.Alone(s.then))
}

func (s *retryScreen) OnDismount() {
	if s.coach != nil {
		s.coach.Close()
	}
}

func (s *retryScreen) judge(ctx app.Context, answer []match.Move) {
	s.tone = kit.Info
	if slices.ContainsFunc(answer, s.isNoMove) {
		s.verdict = "That is no move here. Pick another."
		return
	}
	var parts []study.Decision
	for _, move := range study.Parts(s.then, answer) {
		part := s.decision
		part.Played.Move = move
		parts = append(parts, part)
	}
	s.verdict = "The coach is thinking…"
	var verdicts []study.Verdict
	s.coach.Review(s.parts.Rules, s.then, parts, func(some []study.Verdict) { verdicts = append(verdicts, some...) }, func(err error) {
		if err != nil {
			s.verdict = "The coach has stopped. Reload to try again."
			s.tone = kit.Bad
		} else {
			s.hear(verdicts)
		}
		ctx.Dispatch(nil)
	})
}

// isNoMove is false for a close, which is how a lone player passes.
func (s *retryScreen) isNoMove(move match.Move) bool {
	return move != match.Close{} && s.then.Check(move) != nil
}

func (s *retryScreen) hear(verdicts []study.Verdict) {
	s.verdict, s.tone = sumUp(s.parts, s.then, verdicts)
	if s.tone == kit.Good {
		saves.Progress.Results.SolveDrill(s.matchID, s.decision.Known)
	}
}

func (s *retryScreen) Render() app.UI {
	words, dismiss := s.parts, func() { s.verdict = "" }
	return h.El("main", "page match stack", game.Faces(s.then.Common().Players),
		h.Header("match-header", kit.HomeLink(), h.H1("", "Try it again", kit.Landing("retry"))),
		kit.Notice(kit.Info, words.When(s.then)+". You chose to "+words.Deed(s.then, s.decision.Played.Move)+". What would you do now? The match stays as it is.", s.away),
		h.When(s.game != nil, func() h.Node { return s.game.Draw() }),
		h.If(s.verdict != "", kit.Dialog("The coach", dismiss, kit.Notice(s.tone, s.verdict), kit.Actions(kit.Button("Try another move", dismiss)))))
}
