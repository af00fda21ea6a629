package cycle_test

import (
	"testing"

	. "mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

func TestEveryRemarkCanBeMadeToTheWholeTable(t *testing.T) {
	r := newRing(t, 5)
	for _, talk := range []Talk{
		Promise{1, Insure}, AskChoice{1}, AskTarget{1}, TellTarget{1, 2}, ShareReport{1, 2, -4}, Accuse{1, 1}, Vouch{1, 3},
		AskBetrayal{1}, Deny{1}, Confess{1}, TellChoice{1, 2, Betray},
	} {
		r.do(0, talk)
		r.do(0, Aloud(talk))
		for _, viewer := range []match.Seat{0, 4, match.NoSeat} {
			v := r.View(viewer).(*View)
			said := v.TableTalk(1)[0]
			if said.By != 0 || said.Index != len(v.History)-1 || said.Remark.To(1) != talk || said.Remark.Says.String() != talk.Do() {
				t.Errorf("%s reaches seat %d as %+v", talk.Do(), viewer, said)
			}
		}
	}
	if said := r.View(4).(*View).TableTalk(2); len(said) != 2 || said[0].Remark.Says != SaysConfess {
		t.Errorf("the last two remarks are %+v", said)
	}
	r.refused("no such remark", 0, Aloud(deal.Propose{Target: 1, IWill: pact}))
	r.refused("another player", 0, Aloud(Accuse{About: 0}))
	r.refused("another player", 0, Announce{Says: SaysAccuse, About: match.NoSeat})
	r.refused("takes no such", 0, Announce{Says: SaysDeny, About: 2})
}

func TestTwoReportsEachProveTheirOwn(t *testing.T) {
	r := newRing(t, 10)
	for other, theirs := range []Choice{Cooperate, Betray, Cooperate, Cooperate} {
		r.duel(0, Cooperate, match.Seat(other+1), theirs)
	}
	between := r.Known(0)
	r.duel(0, Insure, 5, Betray)
	r.duel(0, Cooperate, 6, Cooperate)
	r.duel(0, Cooperate, 7, Insure)
	r.duel(0, Cooperate, 8, Cooperate)
	v := r.View(0).(*View)
	both := v.Findings(0)
	if len(both) != 2 || len(v.Findings(between)) != 1 || len(v.Findings(len(v.History))) != 0 {
		t.Fatalf("the findings are %+v", both)
	}
	if f := both[0]; f.Suspects != match.GroupOf(1, 2, 3, 4) || f.Fewest != 1 || f.Most != 1 || f.Cleared|f.Proved != match.Nobody {
		t.Errorf("the first is %+v", f)
	}
	if f := both[1]; f.Proved != match.GroupOf(5) || f.Cleared != match.GroupOf(6, 7, 8) || f.Most != 0 {
		t.Errorf("the second is %+v", f)
	}
	if d := v.Dossiers(); !d[1].Suspected() || !d[5].Proved() || !d[6].Cleared() || d[9].Suspected() {
		t.Errorf("the dossiers are %+v", d)
	}
}

func TestADossierHoldsWhatWasSaidAndOwed(t *testing.T) {
	r := newRing(t, 5)
	r.do(1, deal.Propose{Target: 0, IWill: later, YouWill: pact})
	r.do(0, deal.Accept{Target: 1})
	r.do(2, Aloud(Promise{Choice: Insure}))
	r.do(2, Aloud(Accuse{About: 3}))
	r.do(3, Confess{Target: 0})
	r.do(4, Confess{Target: 1})
	d := r.View(0).(*View).Dossiers()
	if d[1].Debt() != 1 || len(d[1].Owed) != 1 || d[2].Promised != Insure || d[2].Blames != 3 ||
		d[3].Accusers != match.GroupOf(2) || d[3].Plea != Confessed || d[4].Plea != NoPlea {
		t.Errorf("the dossiers are %+v", d)
	}
}
