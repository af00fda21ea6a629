package jobs

import (
	"encoding/json"
	"errors"
	"time"

	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

// The coach's jobs. Each gets one seat's view, and nothing that the seat does not know.
const (
	// kindReview judges decisions. Its progress and its result each list the verdicts that are new.
	kindReview Kind = "review"
	// kindHint values the moves that are open. The result is a list of suggestions for each decision.
	kindHint Kind = "hint"
)

// verdictTime is about how long the worker judges before it reports, but for the first verdict, which goes at once. It changes no figure.
const verdictTime = 400 * time.Millisecond

type coachInput struct {
	Game      string          `json:"game"`
	View      json.RawMessage `json:"view"`
	Decisions []question      `json:"decisions,omitempty"`
}

// question is a [study.Decision] without its index, which would tell how much the others have done in secret.
type question struct {
	Known  int             `json:"known"`
	Played json.RawMessage `json:"played"`
}

// answer is a verdict or a suggestion, whose move only the game can read.
type answer struct {
	Move json.RawMessage `json:"move"`
	study.Price
}

func coachInputOf(view match.View) coachInput {
	return coachInput{Game: view.Common().Game, View: json.RawMessage(encode(view))}
}

// Review judges a seat's decisions in order. It calls verdicts with each few as they come, and done once at the end.
func (c *Client) Review(game *match.Game, view match.View, decisions []study.Decision, verdicts func([]study.Verdict), done func(error)) {
	input := coachInputOf(view)
	for _, d := range decisions {
		input.Decisions = append(input.Decisions, question{d.Known, json.RawMessage(encode(d.Played))})
	}
	c.follow(kindReview, input, func(output json.RawMessage) error {
		var answers []answer
		if err := json.Unmarshal(output, &answers); err != nil || len(answers) > len(decisions) {
			return errors.Join(err, errors.New("the worker's verdicts do not fit the decisions"))
		}
		var judged []study.Verdict
		for _, a := range answers {
			best, err := game.ReadEntry(a.Move)
			if err != nil {
				return err
			}
			judged = append(judged, study.Verdict{Decision: decisions[0], Best: best, Price: a.Price})
			decisions = decisions[1:]
		}
		verdicts(judged)
		return nil
	}, done)
}

// Hint asks what the viewer might do now.
func (c *Client) Hint(game *match.Game, view match.View, done func([][]study.Suggestion, error)) {
	var hints [][]study.Suggestion
	c.follow(kindHint, coachInputOf(view), func(output json.RawMessage) error {
		var lists [][]answer
		if err := json.Unmarshal(output, &lists); err != nil {
			return err
		}
		hints = make([][]study.Suggestion, len(lists))
		for i, answers := range lists {
			for _, a := range answers {
				move, err := game.ReadEntry(a.Move)
				if err != nil {
					return err
				}
				hints[i] = append(hints[i], study.Suggestion{Move: move, Chance: a.Chance, Why: a.Why})
			}
		}
		return nil
	}, func(err error) { done(hints, err) })
}

func readCoachInput(input json.RawMessage) (match.View, []study.Decision, error) {
	var in coachInput
	if err := json.Unmarshal(input, &in); err != nil {
		return nil, nil, err
	}
	game, err := findGame(in.Game)
	if err != nil {
		return nil, nil, err
	}
	decisions := make([]study.Decision, len(in.Decisions))
	for i, q := range in.Decisions {
		decisions[i].Known = q.Known
		decisions[i].Played, err = game.ReadEntry(q.Played)
		if err != nil {
			return nil, nil, err
		}
	}
	view, err := game.ReadView(in.View)
	return view, decisions, err
}

func review(input json.RawMessage, progress func(json.RawMessage)) (json.RawMessage, error) {
	view, decisions, err := readCoachInput(input)
	if err != nil {
		return nil, err
	}
	answers, reported := []answer{}, time.Now()
	for i, d := range decisions {
		if i == 1 || time.Since(reported) >= verdictTime {
			progress(json.RawMessage(encode(answers)))
			answers = answers[:0]
			reported = time.Now()
		}
		verdict, err := study.Judge(view, d)
		if err != nil {
			return nil, err
		}
		answers = append(answers, answer{json.RawMessage(encode(verdict.Best)), verdict.Price})
	}
	return json.Marshal(answers)
}

func hint(input json.RawMessage, _ func(json.RawMessage)) (json.RawMessage, error) {
	view, _, err := readCoachInput(input)
	if err != nil {
		return nil, err
	}
	hints, err := study.Hint(view)
	if err != nil {
		return nil, err
	}
	return json.Marshal(hints)
}
