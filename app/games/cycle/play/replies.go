package play

import (
	"slices"

	"mainmatch/app/games/cycle/words"
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

const mostReplies = 3

// wholeTable stands for the listener of a remark to everyone.
const wholeTable = match.NoSeat

// reply is one thing that the viewer might say next.
type reply struct {
	Text string
	// Kind goes before the text for a screen reader, where the words alone don't say what they do.
	Kind string
	// Lie says that the viewer knows it to be false.
	Lie   bool
	Moves []match.Move
}

// replier gathers the replies to one player, the most pressing first.
type replier struct {
	view     *cycle.View
	thread   *thread
	ledger   deal.Ledger
	dossiers []cycle.Dossier
	with     match.Seat
	replies  []reply
}

// repliesTo picks what to say to a player, or to the whole table, from the view alone.
func repliesTo(v *cycle.View, with match.Seat) []reply {
	r := replier{view: v, ledger: v.Deals(), dossiers: v.Dossiers(), with: with}
	if with == wholeTable {
		r.addressTable()
	} else {
		r.thread = &ThreadsOf(v)[with]
		r.answerProposal()
		r.settleDebts()
		r.answerLastRemark()
		r.followUpReport()
		r.bargain()
		r.gossip()
	}
	return r.replies[:min(len(r.replies), mostReplies)]
}

func (r *replier) add(candidate reply) {
	offered := slices.ContainsFunc(r.replies, func(other reply) bool { return other.Moves[0] == candidate.Moves[0] })
	if !offered && !slices.ContainsFunc(candidate.Moves, func(move match.Move) bool { return r.view.Check(move) != nil }) {
		r.replies = append(r.replies, candidate)
	}
}

// addressed returns a remark as the move that says it to its listener.
func addressed(talk cycle.Talk) match.Move {
	if talk.Listener() == wholeTable {
		return cycle.Aloud(talk)
	}
	return talk
}

func (r *replier) say(talk cycle.Talk, lie bool) {
	r.add(reply{Text: words.Quote(r.view, r.view.Seat, talk), Lie: lie, Moves: []match.Move{addressed(talk)}})
}

// sayOnce leaves out what the viewer has said already.
func (r *replier) sayOnce(talk cycle.Talk, lie bool) {
	if !hasMade(r.view, addressed(talk)) {
		r.say(talk, lie)
	}
}

func hasMade(v *cycle.View, move match.Move) bool {
	return slices.ContainsFunc(v.History, func(e match.Event) bool {
		acted, ok := e.Fact.(match.Acted)
		return ok && acted.Seat == v.Seat && acted.Move.Do() == move.Do() && acted.Move == move
	})
}

func (r *replier) others() match.Group {
	return match.AllSeats(len(r.dossiers)) &^ match.GroupOf(r.view.Seat, r.with)
}

func (r *replier) answerProposal() {
	d := r.ledger.Awaiting(r.view.Seat, r.with)
	if d == nil || d.Promises[0].By != r.with {
		return
	}
	accept := reply{Text: "It's a deal.", Kind: "Accept the deal", Moves: []match.Move{deal.Accept{Target: r.with}}}
	if own := d.Promises[1]; own.Kind == deal.PayNow {
		paid := []match.Move{deal.Accept{Target: r.with}, match.Give{Target: r.with, Garnets: own.Amount}}
		r.add(reply{Text: "It's a deal. Take " + words.Garnets(own.Amount) + ".", Kind: "Accept and pay", Moves: paid})
	}
	r.add(accept)
	r.add(reply{Text: "No deal.", Kind: "Refuse", Moves: []match.Move{deal.Refuse{Target: r.with}}})
}

func (r *replier) settleDebts() {
	for _, p := range r.dossiers[r.with].Owed {
		if owed := p.Amount - p.Paid; p.Kind.Pays() {
			r.add(reply{Text: "Here: the " + words.Garnets(owed) + " I owe you.", Kind: "Pay", Moves: []match.Move{match.Give{Target: r.with, Garnets: owed}}})
		} else if p.Kind == deal.TellTarget {
			r.nameATarget()
		}
	}
}

// nameATarget offers the truth, and a decoy that is the same for every listener but the decoy.
func (r *replier) nameATarget() {
	target := r.view.Own.Target
	r.say(cycle.TellTarget{Target: r.with, About: target}, false)
	if decoy := r.others().Without(target).First(); decoy != match.NoSeat {
		r.say(cycle.TellTarget{Target: r.with, About: decoy}, true)
	}
}

func (r *replier) answerLastRemark() {
	duel := r.view.Own.Duels[r.with]
	for _, remark := range r.thread.unanswered(r.view) {
		switch remark := remark.(type) {
		case cycle.AskChoice:
			for _, choice := range []cycle.Choice{cycle.Cooperate, cycle.Insure} {
				r.say(cycle.Promise{Target: r.with, Choice: choice}, duel.Choice != cycle.NoChoice && duel.Choice != choice)
			}
		case cycle.AskTarget:
			r.nameATarget()
		case cycle.AskBetrayal:
			r.plead()
		case cycle.Accuse:
			r.answerAccusation(remark.About)
		}
	}
}

func (r *replier) plead() {
	duel := r.view.Own.Duels[r.with]
	guilty := duel.Played && duel.Choice == cycle.Betray
	r.say(cycle.Deny{Target: r.with}, guilty)
	if guilty {
		r.say(cycle.Confess{Target: r.with}, false)
	}
}

func (r *replier) answerAccusation(accused match.Seat) {
	if accused == r.view.Seat {
		r.plead()
		return
	}
	name, known := words.NameOf(r.view, accused), r.dossiers[accused]
	switch {
	case accused == r.with:
	case known.Cleared():
		r.add(reply{Text: name + " played fair with me.", Moves: []match.Move{cycle.Vouch{Target: r.with, About: accused}}})
	case known.Proved():
		r.add(reply{Text: name + " betrayed me too.", Moves: []match.Move{cycle.Accuse{Target: r.with, About: accused}}})
	case known.Mark != cycle.Suspected:
		r.add(reply{Text: "I'll keep an eye on " + name + ".", Kind: "Mark as a suspect", Moves: []match.Move{cycle.Note{Target: accused, Mark: cycle.Suspected}}})
	}
}

func (r *replier) followUpReport() {
	known := r.dossiers[r.with]
	if r.thread.duel.Played && (known.Proved() || known.Suspected()) {
		r.sayOnce(cycle.AskBetrayal{Target: r.with}, false)
	}
	if warning := cycle.Aloud(cycle.Accuse{About: r.with}); (known.Proved() || known.Plea == cycle.Confessed) && !hasMade(r.view, warning) {
		r.add(reply{Text: "The whole table will hear about this.", Kind: "Warn the table", Moves: []match.Move{warning}})
	}
}

// propose leaves out a deal that either of the two has brought up before.
func (r *replier) propose(mine, theirs deal.Side) {
	for i := range r.ledger {
		d := &r.ledger[i]
		if d.Promises[0].By != r.with && d.Promises[0].To != r.with {
			continue
		}
		if _, asked := d.With(r.view.Seat); d.Answer == deal.Awaited || asked.Kind == theirs.Kind && asked.About == theirs.About {
			return
		}
	}
	r.say(deal.Propose{Target: r.with, IWill: mine, YouWill: theirs}, false)
}

func (r *replier) bargain() {
	own, t := r.view.Own, r.thread
	meets := !t.duel.Played && r.view.Meets(r.with)
	if t.Standing() == refused && !t.refusal.Mine {
		r.add(reply{Text: "Take a garnet, and think again.", Moves: []match.Move{match.Give{Target: r.with, Garnets: 1}}})
	}
	if cooperate := (deal.Side{Kind: deal.Cooperate}); meets {
		r.propose(cooperate, cooperate)
	}
	if r.with != own.Target && own.Garnets > 0 && (!inRounds(r.view) || r.view.RoundOf(r.with, own.Target) >= r.view.Stage) {
		r.bribe()
	}
	if meets && r.dossiers[r.with].Promised == cycle.NoChoice {
		r.sayOnce(cycle.AskChoice{Target: r.with}, false)
	}
}

// bribe offers garnets for betraying the viewer's target, and one more to someone who found them too few.
// Once two players have said that it is too late, it is for most.
func (r *replier) bribe() {
	job := deal.Side{Kind: deal.Betray, About: r.view.Own.Target}
	tooLate := 0
	var offers []deal.Deal
	for _, d := range r.ledger {
		if d.Promises[1].Side != job || d.Promises[0].By != r.view.Seat {
			continue
		}
		if d.Promises[0].To == r.with {
			offers = append(offers, d)
		}
		if d.Why == deal.Cannot {
			tooLate++
		}
	}
	switch garnets := r.view.Own.Garnets; {
	case len(offers) == 1 && offers[0].Why == deal.TooLittle && garnets > offers[0].Promises[0].Amount:
		r.say(deal.Propose{Target: r.with, IWill: deal.Side{Kind: deal.PayNow, Amount: offers[0].Promises[0].Amount + 1}, YouWill: job}, false)
	case tooLate < 2:
		r.propose(deal.Side{Kind: deal.PayNow, Amount: min(garnets, 2)}, job)
	}
}

func (r *replier) gossip() {
	for traitor := range r.others().Where(func(seat match.Seat) bool { return r.dossiers[seat].Proved() }).All() {
		r.sayOnce(cycle.Accuse{Target: r.with, About: traitor}, false)
	}
	r.sayOnce(cycle.AskTarget{Target: r.with}, false)
	if target := r.view.Own.Target; target != r.with {
		r.sayOnce(cycle.Accuse{Target: r.with, About: target}, r.dossiers[target].Cleared())
	}
}

func (r *replier) addressTable() {
	own := r.view.Own
	if r.dossiers[r.view.Seat].Accusers != match.Nobody {
		betrayed := slices.ContainsFunc(own.Duels, func(d cycle.Duel) bool { return d.Played && d.Choice == cycle.Betray })
		r.sayOnce(cycle.Deny{Target: wholeTable}, betrayed)
	}
	for seat, known := range r.dossiers {
		if known.Proved() || known.Plea == cycle.Confessed || known.Mark == cycle.Suspected {
			r.sayOnce(cycle.Accuse{Target: wholeTable, About: match.Seat(seat)}, known.Cleared())
		}
	}
	r.sayOnce(cycle.Promise{Target: wholeTable, Choice: cycle.Cooperate}, false)
	r.gossip()
}
