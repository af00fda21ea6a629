package review

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/games"
	"mainmatch/app/screens/saves"
	"mainmatch/app/table"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/worker/jobs"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

// retry stands in the line's place while a decision is tried again.
func (s *screen) retry() h.Node {
	back := func() {
		s.retrying = nil
		s.ctx.Dispatch(nil)
	}
	return &retryScreen{
		parts: s.parts, matchID: s.source.Meta.ID, then: s.review.view.Rewind(s.retrying.Known), decision: *s.retrying,
		back: back, drilling: s.drilling,
	}
}

type retryScreen struct {
	app.Compo
	parts    *game.Review
	matchID  string
	then     match.View
	decision study.Decision
	back     func()
	drilling bool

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
	moves := study.Parts(s.then, answer)
	if !study.Answers(s.decision.Played.Move, moves) {
		s.verdict = "That is another decision. The one to try again is whether to " + s.parts.Deed(s.then, s.decision.Played.Move) + "."
		return
	}
	var parts []study.Decision
	for _, move := range moves {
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
	words := s.parts
	return h.El("main", "page match stack", game.Faces(s.then.Common().Players),
		h.Header("match-header", kit.IconButton(kit.IconBack, "Back to the review", s.back), h.H1("", "Try it again", kit.Landing("retry"))),
		h.P("retry-question", words.When(s.then)+". You chose to "+words.Deed(s.then, s.decision.Played.Move)+". What would you do now?"),
		h.When(s.game != nil, func() h.Node { return s.game.Draw() }),
		h.When(s.verdict != "", s.verdictDialog))
}

func (s *retryScreen) verdictDialog() h.Node {
	dismiss := func() { s.verdict = "" }
	onward := kit.Button("Look back again", s.back, kit.Primary)
	if s.drilling {
		onward = kit.LinkButton("More to practise", "#/results", kit.Primary)
	}
	return kit.Dialog("The coach", dismiss, kit.Notice(s.tone, s.verdict),
		kit.Actions(kit.Button("Try another move", dismiss), h.If(s.tone == kit.Good, onward)))
}
