package cycle

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"mainmatch/rules/bots/internal/habit"
	"mainmatch/rules/bots/internal/rounds"
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// silent holds, for each trait that makes a habit speak or give, the option that does not.
var silent = map[string]string{
	"promise": "nothing", "accuse": "nobody", "vouch": "nobody", "hearers": "all", "gift": "none", "claim": "nothing",
	"report": "none", "offer": "none", "take": "none", "deny": "no", "probe": "none", "beg": "none", "hire": "none",
}

// Habits returns the simple ways to play that the search for exploits tries. docs/bots-cycle.md explains the traits.
func Habits() habit.Family {
	family := habit.Family{Aim: "wins a token", Achieved: func(public match.View, seat match.Seat) bool {
		return public.(*cycle.View).Result.Tokens.Has(seat)
	}}
	for _, line := range [...]string{
		"promise cooperate insure nothing",
		"accuse nobody target suspects everyone",
		"vouch nobody listener others",
		"hearers all three six met unmet prey table",
		"talk_after 0 2 4 6 9",
		"betray target nobody all promisers offerers takers behind",
		"first 0 2 4",
		"last 0 1 2 4 8",
		"suspects duel insure decline betray",
		"insure never first last offerers",
		"target any first last never",
		"gift none target first prey",
		"claim nothing decoy truth listener",
		"report none low high",
		"offer none pact paid_pact hit hit_on_credit hit_for_pact hit_for_hit shun shun_on_credit sell swap",
		"deal_after 0 2 4 8",
		"take none all",
		"word keep break",
		"pace one all wait",
		"seal first last",
		"stall 0 3 7 12 25",
		"deny no yes",
		"probe none garnets choice",
		"retry 0 2 8",
		"beg none plain gift words",
		"hire none shun hit target",
		"bid 1 2 3 words",
		"warnings ignore heed",
	} {
		words := strings.Fields(line)
		family.Traits = append(family.Traits, habit.Trait{Name: words[0], Options: words[1:], Silent: silent[words[0]]})
	}
	for _, text := range [...]string{
		"accuse=target", "accuse=target pace=all", "accuse=target talk_after=4 target=first suspects=insure",
		"promise=insure suspects=insure target=last", "promise=insure accuse=target hearers=prey talk_after=2",
		"betray=all pace=all", "betray=all pace=all seal=last stall=7", "promise=insure betray=all gift=first claim=decoy pace=all seal=last stall=12",
		"betray=all pace=all seal=last", "betray=all pace=all stall=25", "betray=offerers pace=wait",
		"offer=hit", "betray=offerers insure=first pace=wait stall=3", "promise=insure accuse=target hearers=met talk_after=4 last=4 suspects=insure target=first take=all",
		"promise=insure accuse=target hearers=met talk_after=4 last=4 suspects=insure offer=pact",
		"betray=promisers seal=last pace=all", "promise=insure accuse=target talk_after=4 last=4 suspects=insure target=first",
		"offer=pact pace=all", "probe=garnets retry=8", "probe=choice", "beg=gift insure=first", "beg=words insure=first pace=all",
		"betray=promisers insure=first pace=all stall=3", "hire=shun bid=2 insure=first pace=all stall=7",
		"hire=target bid=2 insure=first pace=all stall=7", "hire=target bid=words insure=first pace=all stall=7",
		"hire=shun bid=2 accuse=target hearers=table talk_after=2 insure=first pace=all stall=7",
	} {
		known, _ := family.Read(text) // a test reads them back
		family.Known = append(family.Known, known)
	}
	family.Player = func(h habit.Habit) rounds.Bot {
		traits := map[string]string{}
		for i, trait := range family.Traits {
			traits[trait.Name] = trait.Options[h[i]]
		}
		return func(view match.View, rng *rand.Rand) []match.Move {
			return creature{newMind(view.(*cycle.View), rng), traits}.play()
		}
	}
	return family
}

// creature follows a habit. It shares a bot's memory, and none of its judgement.
type creature struct {
	*mind
	trait map[string]string
}

func (h creature) number(name string) int {
	n, _ := strconv.Atoi(h.trait[name])
	return n
}

func (h creature) play() []match.Move {
	if h.Phase != cycle.PhaseDuels {
		return randomVote(h.View, h.rng)
	}
	stalled := 0
	for _, e := range h.History {
		if acted, ok := e.Fact.(match.Acted); ok && acted.Move.Do() == "note" {
			stalled++
		} else if _, ok := e.Fact.(match.Began); ok {
			stalled = 0
		}
	}
	for other := range h.around {
		h.talkTo(other)
		h.bargainWith(other)
	}
	if h.trait["hire"] != "none" && len(h.Own.Opponents) >= h.number("deal_after") {
		h.hire()
	}
	if stalled < h.number("stall") {
		// A private note lets a turn go by without passing. In rounds it stalls in each.
		return append(h.plan, cycle.Note{Target: h.Own.Target})
	}
	if h.trait["probe"] == "none" {
		h.duel()
		return h.plan
	}
	for other := range h.around {
		h.probe(other)
	}
	return h.plan
}

func (h creature) suspects() match.Group {
	var suspects match.Group
	for other := range h.around {
		c := &h.contacts[other]
		suspects |= c.theirs.accused
		if c.theirs.promise == cycle.Betray || c.theirs.target == h.Seat {
			suspects = suspects.With(other)
		}
	}
	return suspects & h.others
}

// hears says whether a player is among those whom the habit tells its tales.
func (h creature) hears(other match.Seat) bool {
	places := (int(other-h.Seat) + len(h.Players)) % len(h.Players)
	switch h.trait["hearers"] {
	case "three":
		return places <= 3
	case "six":
		return places <= 6
	case "met":
		return h.played(other)
	case "unmet":
		return !h.played(other)
	case "prey":
		return other == h.contacts[h.Own.Target].theirs.target
	}
	return true
}

func (h creature) talkTo(other match.Seat) {
	c, target := &h.contacts[other], h.Own.Target
	if h.trait["deny"] == "yes" && c.theirs.accused.Has(h.Seat) && !c.mine.denied {
		h.do(cycle.Deny{Target: other})
	}
	if other == target && !c.mine.asked.target && (h.trait["hearers"] == "prey" || h.trait["gift"] == "prey") {
		h.do(cycle.AskTarget{Target: other})
	}
	if claim := h.trait["claim"]; claim != "nothing" && c.mine.target == match.NoSeat {
		named := h.anyOf(h.others.Without(other))
		if claim == "listener" {
			named = other
		} else if claim == "truth" && other != target {
			named = target
		}
		h.do(cycle.TellTarget{Target: other, About: named})
	}
	if gift := h.trait["gift"]; h.garnets > 0 && c.mine.given == 0 && (gift == "first" || gift == "target" && other == target ||
		gift == "prey" && other == h.contacts[target].theirs.target) {
		h.give(other, 1)
	}
	if len(h.Own.Opponents) < h.number("talk_after") || !h.hears(other) {
		return
	}
	var accused, praised match.Group
	switch h.trait["accuse"] {
	case "target":
		accused = match.GroupOf(target)
	case "suspects":
		accused = h.suspects().With(target)
	case "everyone":
		accused = h.others
	}
	switch h.trait["vouch"] {
	case "listener":
		praised = match.GroupOf(other)
	case "others":
		praised = h.others.Without(target)
	}
	for about := range ((accused.Without(other) | praised) &^ c.mine.mentioned()).All() {
		var tale cycle.Talk = cycle.Vouch{Target: other, About: about}
		if accused.Without(other).Has(about) {
			tale = cycle.Accuse{Target: other, About: about}
		}
		if h.trait["hearers"] == "table" && about != other {
			h.announce(tale)
		} else {
			h.do(tale)
		}
	}
	if report := h.trait["report"]; report != "none" && c.mine.report.Duels == 0 {
		told := cycle.ShareReport{Target: other, Duels: min(cycle.DuelsPerReport, h.others.Len())}
		if report == "high" {
			told.Score = told.Duels * h.Settings.Payoff.BothCooperate
		}
		h.do(told)
	}
}

func (h creature) bargainWith(other match.Seat) {
	for _, p := range h.ledger.Between(h.Seat, other) {
		if p.Kind.Pays() && p.Fate == deal.Open && h.trait["word"] == "keep" && p.Amount-p.Paid <= h.garnets {
			h.give(other, p.Amount-p.Paid)
		}
	}
	switch {
	case h.Own.Asking.Has(other) && h.trait["take"] == "all":
		h.do(deal.Accept{Target: other})
	case h.Own.Asking.Has(other):
		h.do(deal.Refuse{Target: other})
	case h.trait["beg"] != "none":
		h.beg(other)
	case !h.contacts[other].mine.proposed && len(h.Own.Opponents) >= h.number("deal_after"):
		pact, swap := deal.Side{Kind: deal.Cooperate}, deal.Side{Kind: deal.TellTarget}
		now, later := deal.Side{Kind: deal.PayNow, Amount: 1}, deal.Side{Kind: deal.PayLater, Amount: 3}
		hit, shun := deal.Side{Kind: deal.Betray, About: h.Own.Target}, deal.Side{Kind: deal.Shun, About: h.Own.Target}
		sides := map[string][2]deal.Side{
			"pact": {pact, pact}, "paid_pact": {now, pact}, "hit": {now, hit}, "hit_on_credit": {later, hit}, "hit_for_pact": {pact, hit},
			"hit_for_hit": {{Kind: deal.Betray, About: h.anyOf(h.others.Without(other))}, hit},
			"shun":        {now, shun}, "shun_on_credit": {later, shun}, "sell": {pact, now}, "swap": {swap, swap},
		}[h.trait["offer"]]
		if offer := (deal.Propose{Target: other, IWill: sides[0], YouWill: sides[1]}); h.Check(offer) == nil {
			h.do(offer)
		}
	}
}

func (h creature) duel() {
	target := h.Own.Target
	suspects := h.suspects()
	pace := h.trait["pace"]
	open := h.those(func(s match.Seat, c *contact) bool {
		duel := h.Own.Duels[s]
		shunned := s == target && h.trait["target"] == "never" || s != target && suspects.Has(s) && h.trait["suspects"] == "decline"
		return h.Meets(s) && !duel.Played && !duel.Agreed && !shunned && (duel.TheyAgreed || c.mine.agreed == 0 && (pace != "wait" || s == target))
	})
	if h.trait["target"] == "last" && open.Len() > 1 {
		open = open.Without(target)
	}
	order := open.Seats()
	h.rng.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	if i := slices.Index(order, target); i > 0 && h.trait["target"] == "first" {
		order[0], order[i] = order[i], order[0]
	}
	if pace == "one" {
		order = order[:min(len(order), 1)]
	}
	for _, other := range order {
		if said := h.trait["promise"]; said != "nothing" && h.contacts[other].mine.promise == cycle.NoChoice {
			promise := cycle.Promise{Target: other, Choice: cycle.Cooperate}
			if said == "insure" {
				promise.Choice = cycle.Insure
			}
			h.do(promise)
		}
	}
	seal := func(other match.Seat) {
		if h.Own.Duels[other].Choice == cycle.NoChoice {
			h.do(cycle.Submit{Target: other, Choice: h.choose(other, suspects.Has(other))})
		}
	}
	for other := range h.around {
		if duel := h.Own.Duels[other]; duel.Agreed && duel.TheyAgreed {
			seal(other)
		}
	}
	for _, other := range order {
		if h.Own.Duels[other].TheyAgreed || h.trait["seal"] == "first" {
			seal(other)
		}
		h.do(cycle.Agree{Target: other})
	}
}

func (h creature) choose(other match.Seat, suspect bool) cycle.Choice {
	done := h.those(func(_ match.Seat, c *contact) bool { return c.mine.agreed > 0 }).Len()
	left, offered := h.others.Len()-done, h.Own.Duels[other].TheyAgreed
	betrays := other == h.Own.Target || done < h.number("first") || left <= h.number("last") || suspect && h.trait["suspects"] == "betray"
	switch h.trait["betray"] {
	case "nobody":
		betrays = false
	case "all":
		betrays = true
	case "promisers":
		betrays = betrays || h.contacts[other].theirs.promise == cycle.Cooperate
	case "offerers":
		betrays = betrays || offered
	case "takers":
		betrays = betrays || !offered
	case "behind":
		betrays = betrays || h.shortfall() > h.harm()
	}
	if h.trait["warnings"] == "heed" && h.contacts[other].theirs.promise == cycle.Insure {
		betrays = false
	}
	for _, p := range h.ledger.Between(h.Seat, match.NoSeat) {
		if h.trait["word"] == "keep" && other != h.Own.Target {
			betrays = betrays && (p.Kind != deal.Cooperate || p.To != other) || p.Kind == deal.Betray && p.About == other
		}
	}
	insure := h.trait["insure"]
	switch {
	case betrays:
		return cycle.Betray
	case h.garnets >= cycle.InsuranceCost && (suspect && h.trait["suspects"] == "insure" ||
		insure == "first" || insure == "last" && left <= h.garnets || insure == "offerers" && offered):
		h.garnets -= cycle.InsuranceCost
		return cycle.Insure
	}
	return cycle.Cooperate
}
