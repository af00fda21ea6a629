package chat

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"mainmatch/app/host/grammar"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// sentence reads DMER's phrases.
type sentence struct{ *grammar.Sentence }

func rollerOf(t grammar.Token) (r dmer.Roller, ok bool) {
	err := r.UnmarshalText([]byte(t.Word))
	return r, t.Word != "" && err == nil
}

func powerOf(t grammar.Token) (p dmer.Power) {
	_ = p.UnmarshalText([]byte(t.Word)) // any other word is no power
	return p
}

func isFace(t grammar.Token) bool { return t.Word == grammar.Number || t.Word == bust }

// face takes the face that a word needs.
func (s sentence) face(after string) (face dmer.Face, err error) {
	t := s.Next()
	switch {
	case t.Word == bust:
		return dmer.Bust, nil
	case t.Word != grammar.Number:
		return 0, fmt.Errorf("“%s” needs a number or Bust", after)
	case face.UnmarshalJSON(fmt.Append(nil, t.Value)) != nil || face == dmer.Bust:
		return 0, fmt.Errorf("no roller shows %d", t.Value)
	}
	return face, nil
}

func (s sentence) roller(after string) (dmer.Roller, error) {
	r, ok := rollerOf(s.Next())
	if !ok {
		return 0, fmt.Errorf("“%s” needs a roller: coin, spinner, dice or lotto", after)
	}
	return r, nil
}

func read(said *grammar.Sentence) (entries []match.Entry, err error) {
	s := sentence{said}
	s.Tokens = grammar.Without(s.Tokens, grammar.Pause)
	for len(s.Tokens) > 0 {
		e, t := s.Entry(nil), s.Peek()
		switch drafting := s.Phase == dmer.PhaseDraft; {
		case t.Word == "bid" || drafting && (t.Word == grammar.Number || powerOf(t) != dmer.NoPower):
			e.Move, err = s.bid()
		case s.Phase == dmer.PhaseChoices && powerOf(t) != dmer.NoPower:
			e.Move, err = s.choice()
		case s.Answers():
			e.Move, err = s.Answer()
		case s.startsThrow():
			e.Move, e.Drawn, err = s.throw()
		case powerOf(t) != dmer.NoPower:
			e.Move, e.Drawn, err = s.order()
		default:
			e.Move, err = s.plainMove()
		}
		if err != nil {
			return nil, err
		}
		entries = append(entries, e)
	}
	return inTurnOrder(entries)
}

// inTurnOrder puts a claim after the throw, however they were written, and refuses a line that says two things.
func inTurnOrder(entries []match.Entry) ([]match.Entry, error) {
	find := func(do string, from int) int {
		if i := slices.IndexFunc(entries[from:], func(e match.Entry) bool { return e.Move.Do() == do }); i >= 0 {
			return from + i
		}
		return -1
	}
	for _, do := range [...]string{"claim", "bid"} {
		if i := find(do, 0); i >= 0 && find(do, i+1) >= 0 {
			return nil, errors.New("it holds more than one " + do)
		}
	}
	if claim, throw := find("claim", 0), find("throw", 0); claim >= 0 && claim < throw {
		e := entries[claim]
		entries = slices.Insert(slices.Delete(entries, claim, claim+1), throw, e)
	}
	return entries, nil
}

func (s sentence) plainMove() (match.Move, error) {
	switch t := s.Next(); t.Word {
	case "pass":
		return match.Pass{}, nil
	case "buy":
		return dmer.BuyLife{}, nil
	case "convert":
		return dmer.Convert{}, nil
	case "truth":
		return Truth{}, nil
	case "claim":
		if s.Take("truth") {
			return Truth{}, nil
		}
		value, err := s.face(t.Text)
		return dmer.Claim{Value: value}, err
	case "challenge":
		target, err := s.Name(t.Text)
		if len(s.Tokens) == 1 {
			s.Take("claim") // "I challenge Dev's claim"
		}
		return dmer.Challenge{Target: target}, err
	case "give":
		if len(s.Tokens) < 2 || s.Tokens[0].Word != "life" && s.Tokens[1].Word != "life" {
			return s.Gift()
		}
		s.Take("life")
		target, err := s.Name(t.Text)
		s.Take("life")
		return dmer.UseClimber{Target: target}, err
	case grammar.Number, bust:
		return nil, fmt.Errorf("it is unclear whether %s is a roll or a claim: write “dice 3, claim 5”", t.Text)
	case "":
		return nil, fmt.Errorf("it names %s, but does not say what to do", t.Text)
	default:
		return nil, grammar.Misplaced(t)
	}
}

// bid reads a power and an amount, in either order.
func (s sentence) bid() (match.Move, error) {
	s.Take("bid")
	amount := s.Next()
	s.Take("bid")
	power := s.Next()
	if amount.Word != grammar.Number {
		amount, power = power, amount
	}
	if amount.Word != grammar.Number || powerOf(power) == dmer.NoPower {
		return nil, errors.New("a bid needs a power and a number of garnets, which may be 0")
	}
	return dmer.Bid{Power: powerOf(power), Garnets: amount.Value}, nil
}

func (s sentence) choice() (match.Move, error) {
	head := s.Next()
	c := dmer.Choose{Power: powerOf(head)}
	form, _ := new(dmer.Racer).Form(c.Power)
	if form.Grants != 0 {
		if c.Grant = powerOf(s.Peek()); c.Grant == dmer.NoPower {
			return nil, fmt.Errorf("%s needs the power that it grants", c.Power.Name())
		}
		if len(s.Tokens) == 1 || !isFace(s.Tokens[1]) { // "Edit: Dice Edit 7" goes on with the granted choice
			s.Next()
		}
		return c, nil
	}
	_, rollerFirst := rollerOf(s.Peek())
	for {
		r, isRoller := rollerOf(s.Peek())
		switch {
		case isRoller && form.PerRoller && len(c.Rollers) > 0 && rollerFirst:
			s.Tokens = append([]grammar.Token{head}, s.Tokens...) // the next roller is a choice of its own
			return c, nil
		case isRoller:
			s.Next()
			c.Rollers = append(c.Rollers, r)
		case isFace(s.Peek()):
			face, err := s.face("")
			if err != nil {
				return nil, err
			}
			c.Faces = append(c.Faces, face)
		default:
			return c, nil
		}
	}
}

// plusRoller returns the roller of a Plus power that is named as part of a throw, as in "Dice Plus, high".
func (s sentence) plusRoller() (dmer.Roller, bool) {
	word, plus := strings.CutSuffix(s.Peek().Word, "_plus")
	r, ok := rollerOf(grammar.Token{Word: word})
	return r, plus && ok && s.Phase == dmer.PhaseRoll
}

func (s sentence) startsThrow() bool {
	_, roller := rollerOf(s.Peek())
	_, plus := s.plusRoller()
	return roller || plus || slices.Contains([]string{"throw", "rolled", "spare", "reserve", "double", "call", "pick"}, s.Peek().Word)
}

func (s sentence) throw() (match.Move, []match.Draw, error) {
	var t dmer.Throw
	var drawn []match.Draw
	for {
		r, isRoller := rollerOf(s.Peek())
		plus, isPlus := s.plusRoller()
		var face dmer.Face
		var err error
		switch word := s.Peek().Word; {
		case isRoller:
			s.Next()
			t.Rollers = append(t.Rollers, r)
		case isPlus:
			if s.Next(); !slices.Contains(t.Rollers, plus) && s.Peek().Word != plus.String() {
				t.Rollers = append(t.Rollers, plus)
			}
		case s.Take("throw"), s.Take("rolled"), s.Take("double"):
		case s.Take("spare"), s.Take("reserve"):
			t.Spare = true
		case t.Take == 0 && (s.Take("high") || s.Take("low")):
			err = t.Take.UnmarshalText([]byte(word))
		case t.Call == nil && s.Take("call"):
			face, err = s.face(word)
			t.Call = &face
		case t.Pick == nil && s.Take("pick"):
			if _, names := rollerOf(s.Peek()); !names { // "I pick the Dice" picks no face
				face, err = s.face(word)
				t.Pick = &face
			}
		case isFace(s.Peek()):
			face, err = s.face("")
			drawn = append(drawn, face.Draw())
		case len(t.Rollers) == 0:
			err = errors.New("a throw needs a roller: coin, spinner, dice or lotto")
		case len(drawn) > 0 && len(drawn) != len(Drawn(t)):
			err = fmt.Errorf("it gives %d results where the throw has %d: put “claim” before a claim", len(drawn), len(Drawn(t)))
		default:
			return t, drawn, nil
		}
		if err != nil {
			return nil, nil, err
		}
	}
}

// aim reads a player and one of their rollers, in either order.
func (s sentence) aim(after string) (aim dmer.Aim, err error) {
	target, roller := s.Next(), s.Next()
	if target.Seat == match.NoSeat {
		target, roller = roller, target
	}
	r, ok := rollerOf(roller)
	if !ok || target.Seat == match.NoSeat {
		return aim, fmt.Errorf("“%s” needs a player and a roller", after)
	}
	return dmer.Aim{Target: target.Seat, Roller: r}, nil
}

func (s sentence) order() (move match.Move, drawn []match.Draw, err error) {
	head := s.Next()
	s.Take(head.Word) // "use Sniper to snipe"
	var aim dmer.Aim
	switch p := powerOf(head); p {
	case dmer.Leap:
		return dmer.UseLeap{}, nil, nil
	case dmer.Loop:
		return dmer.UseLoop{}, nil, nil
	case dmer.LottoPlus:
		return dmer.UseLottoPlus{}, nil, nil
	case dmer.Insurance:
		if s.Take("rolled") || isFace(s.Peek()) {
			face, err := s.face(head.Text)
			return dmer.UseInsurance{}, []match.Draw{face.Draw()}, err
		}
		return dmer.UseInsurance{}, nil, nil
	case dmer.Single:
		aim.Roller, err = s.roller(head.Text)
		return dmer.UseSingle{Roller: aim.Roller}, nil, err
	case dmer.Return:
		aim, err = s.aim(head.Text)
		return dmer.UseReturn(aim), nil, err
	case dmer.CoinPlus:
		aim, err = s.aim(head.Text)
		return dmer.UseCoinPlus(aim), nil, err
	case dmer.Sniper:
		aim, err = s.aim(head.Text)
		return dmer.UseSniper(aim), nil, err
	case dmer.Climber:
		s.Take("give")
		s.Take("life")
		aim.Target, err = s.Name(head.Text)
		s.Take("life")
		return dmer.UseClimber{Target: aim.Target}, nil, err
	case dmer.Silence:
		target, power := s.Next(), powerOf(s.Next())
		if target.Seat == match.NoSeat || power == dmer.NoPower {
			err = errors.New("Silence needs a player, and then one of their powers")
		}
		return dmer.UseSilence{Target: target.Seat, Power: power}, nil, err
	case dmer.Skip:
		var direction dmer.Direction
		if direction.UnmarshalText([]byte(s.Next().Word)) != nil || direction == 0 {
			err = errors.New("Skip needs “up” or “down”; to do nothing, write “pass”")
		}
		return dmer.UseSkip{Direction: direction}, nil, err
	case dmer.Teleport:
		if s.Take("life") {
			return dmer.UseTeleport{}, nil, nil
		}
		if aim.Roller, err = s.roller(""); err != nil {
			err = errors.New("Teleport needs what pays for it: “lives”, or a roller")
		}
		return dmer.UseTeleport{Roller: &aim.Roller}, nil, err
	default:
		return nil, nil, fmt.Errorf("%s takes no order in this phase", p.Name())
	}
}
