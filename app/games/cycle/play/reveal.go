package play

import (
	"slices"
	"strconv"

	"mainmatch/app/games/cycle/board"
	"mainmatch/app/games/cycle/words"

	"mainmatch/app/ui/deals"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// reveal is the ring, the vote and the standings. While Playing they arrive link by link by CSS alone,
// so the whole result is there for a screen reader.
type reveal struct {
	Viewer  match.Seat
	Playing bool
	Focus   string
	Links   []board.Link
	Verdict verdict

	Ballot    *ballot
	Own       *ownResult
	Why       string
	Risk      risk
	Standings []standingRow
	Promises  []deals.Row
	// Reports is the viewer's notebook once all is over. On the shared screen, Readers may ask for theirs.
	Reports     []report
	Readers     []player
	BackToTable bool
}

// ballot is the secret vote among those tied for last. It has Candidates only for someone who votes.
type ballot struct {
	Title, Text string
	Candidates  []player
	Vote        match.Seat
}

func revealOf(s situation, playing, skipped bool) reveal {
	v := s.view
	risk := riskOf(s)
	r := reveal{Viewer: v.Seat, Playing: playing, Links: LinksOf(v), Verdict: VerdictOf(v), Risk: risk, Standings: StandingsOf(v, risk.Seats)}
	if !s.readOnly && (playing || s.Next == match.NoSeat) {
		r.Focus = string(v.Phase) + strconv.FormatBool(skipped) + strconv.Itoa(int(v.Seat))
	}
	if v.Own != nil {
		r.Own = new(ownResultOf(s, risk))
		r.Promises = words.DealWords(v).Rows(v.Deals().Between(match.NoSeat, match.NoSeat))
	}
	switch {
	case v.Phase == cycle.PhaseVote:
		r.Ballot = new(ballotOf(s))
		return r
	case v.Own != nil:
		r.Reports = reportsOf(v, v.Notebook(), ThreadsOf(v))
		r.BackToTable = !s.readOnly && !s.Solo()
	case !s.readOnly:
		r.Readers = playersOf(v, s.Humans)
	}
	r.Why = whyCandidate(v)
	return r
}

func ballotOf(s situation) ballot {
	v := s.view
	tie := words.ListOf(v, v.Result.Lowest.Seats(), "and") + " share the lowest score. "
	if !s.live() || v.Check(cycle.Vote{Target: v.Result.Lowest.First()}) != nil {
		return ballot{Title: "A secret vote", Text: tie + "The token winners vote for the Elimination Candidate."}
	}
	return ballot{"Your secret vote", tie + "You won a token, so you help choose the Elimination Candidate. A tied vote is settled by lot.",
		playersOf(v, v.Result.Lowest), v.Own.Vote}
}

// LinksOf lists the ring so that the viewer's own duel with their target is settled last.
func LinksOf(v *cycle.View) []board.Link {
	order := v.Result.Ring
	first := slices.Index(order, v.Seat) + 2
	if v.Seat == match.NoSeat {
		first = 0
	}
	links := make([]board.Link, len(order))
	for i := range links {
		seat := order[(first+i)%len(order)]
		links[i] = board.Link{
			Seat: int(seat), Score: v.Result.Scores[seat], Token: v.Result.Tokens.Has(seat), Candidate: v.Result.Candidate == seat, Own: v.Seat == seat,
		}
	}
	return links
}

// TargetOf returns a seat's target, once the ring is revealed.
func TargetOf(v *cycle.View, seat match.Seat) match.Seat {
	order := v.Result.Ring
	return order[(slices.Index(order, seat)+1)%len(order)]
}

// verdict is the middle of the ring. Until there is a Candidate, it counts those Tied for last.
type verdict struct {
	Candidate player
	Tied      int
}

// VerdictOf sums up an ended match for its viewer.
func VerdictOf(v *cycle.View) verdict {
	return verdict{playerOf(v, v.Result.Candidate), v.Result.Lowest.Len()}
}

// whyCandidate says how the Candidate was found. Whether a lot was needed after a vote is a secret.
func whyCandidate(v *cycle.View) string {
	name, result := words.NameOf(v, v.Result.Candidate), v.Result
	switch {
	case result.Lowest.Len() == 1 && result.Candidate == v.Seat:
		return "You have the lowest score, and so are the Elimination Candidate."
	case result.Tokens == match.Nobody && result.Candidate == v.Seat:
		return "All scores are equal, so nobody won a token or had a vote. You were drawn by lot."
	case result.Lowest.Len() == 1:
		return name + " has the lowest score, and so is the Elimination Candidate."
	case result.Tokens == match.Nobody:
		return "All scores are equal, so nobody won a token or had a vote. " + name + " was drawn by lot."
	}
	return words.ListOf(v, result.Lowest.Seats(), "and") + " shared the lowest score. The token winners' secret vote, or a lot if that was tied, chose " + name + "."
}

type ownResult struct {
	Icon                    kit.IconName
	Title, Scores, Earnings string
}

func ownResultOf(s situation, risk risk) ownResult {
	v := s.view
	result, me := v.Result, v.Seat
	target := TargetOf(v, me)
	icon, title := kit.IconTarget, "Safe, but no token"
	switch {
	case result.Candidate == me:
		icon = kit.IconSkull
		title = "You are the Elimination Candidate"
	case risk.Seats.Has(me) && result.Tokens.Has(me):
		icon = kit.IconWarning
		title = "You win a Token of Life, but could be picked"
	case risk.Seats.Has(me) && risk.isOpen():
		icon = kit.IconWarning
		title = "You could be picked"
	case risk.Seats.Has(me):
		icon = kit.IconWarning
		title = "You are at risk"
	case result.Tokens.Has(me):
		icon = kit.IconToken
		title = "You win a Token of Life"
	case result.Candidate == match.NoSeat && result.Lowest.Has(me):
		icon = kit.IconWarning
		title = "You are tied for last"
	case s.readOnly && s.episode == nil:
		title = "You win no token" // a record does not say whether it is of an episode
	}
	return ownResult{
		Icon: icon, Title: title,
		Scores:   "You scored " + words.Points(result.Scores[me]) + ". Your target, " + words.NameOf(v, target) + ", scored " + kit.Number(result.Scores[target]) + ".",
		Earnings: "You earn " + words.Garnets(result.Earned[me]) + " and now hold " + kit.Number(v.Own.Garnets) + ".",
	}
}

type standingRow struct {
	player
	Temperament, Against               string
	Me, Candidate, Tied, Token, AtRisk bool
	Earned, Score                      int
}

// StandingsOf returns the rows of the final standings.
func StandingsOf(v *cycle.View, atRisk match.Group) (rows []standingRow) {
	result := v.Result
	for _, seat := range result.Ring {
		target, against := TargetOf(v, seat), "Level with "
		if lead := result.Scores[seat] - result.Scores[target]; lead > 0 {
			against = strconv.Itoa(lead) + " ahead of "
		} else if lead < 0 {
			against = strconv.Itoa(-lead) + " short of "
		}
		row := standingRow{
			player: playerOf(v, seat), Against: against + words.NameOf(v, target), Me: seat == v.Seat, Candidate: result.Candidate == seat,
			Tied: result.Candidate == match.NoSeat && result.Lowest.Has(seat), Token: result.Tokens.Has(seat), Earned: result.Earned[seat], Score: result.Scores[seat],
			AtRisk: atRisk.Has(seat),
		}
		for _, bot := range result.Unmasked {
			if bot.Seat == seat {
				row.Temperament = words.Temperaments[bot.Temperament]
			}
		}
		rows = append(rows, row)
	}
	slices.SortStableFunc(rows, func(a, b standingRow) int { return b.Score - a.Score })
	return rows
}
