package desk

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func rollerOf(t token) (r dmer.Roller, ok bool) {
	err := r.UnmarshalText([]byte(t.word))
	return r, t.word != "" && err == nil
}

func powerOf(t token) (p dmer.Power) {
	_ = p.UnmarshalText([]byte(t.word)) // any other word is no power
	return p
}

func isFace(t token) bool { return t.word == number || t.word == bust }

// face takes the face that a word needs.
func (s *sentence) face(after string) (face dmer.Face, err error) {
	t := s.next()
	switch {
	case t.word == bust:
		return dmer.Bust, nil
	case t.word != number:
		return 0, fmt.Errorf("“%s” needs a number or Bust", after)
	case face.UnmarshalJSON(fmt.Append(nil, t.value)) != nil || face == dmer.Bust:
		return 0, fmt.Errorf("no roller shows %d", t.value)
	}
	return face, nil
}

func (s *sentence) roller(after string) (dmer.Roller, error) {
	r, ok := rollerOf(s.next())
	if !ok {
		return 0, fmt.Errorf("“%s” needs a roller: coin, spinner, dice or lotto", after)
	}
	return r, nil
}

func readDMER(s *sentence) (entries []match.Entry, err error) {
	s.tokens = without(s.tokens, pause)
	for len(s.tokens) > 0 {
		e, t := s.entry(nil), s.peek()
		switch drafting := s.phase == dmer.PhaseDraft; {
		case t.word == "bid" || drafting && (t.word == number || powerOf(t) != dmer.NoPower):
			e.Move, err = s.bid()
		case s.phase == dmer.PhaseChoices && powerOf(t) != dmer.NoPower:
			e.Move, err = s.choice()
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

func (s *sentence) plainMove() (match.Move, error) {
	switch t := s.next(); t.word {
	case "pass":
		return match.Pass{}, nil
	case "buy":
		return dmer.BuyLife{}, nil
	case "convert":
		return dmer.Convert{}, nil
	case "truth":
		return Truth{}, nil
	case "claim":
		if s.take("truth") {
			return Truth{}, nil
		}
		value, err := s.face(t.text)
		return dmer.Claim{Value: value}, err
	case "challenge":
		target, err := s.name(t.text)
		if len(s.tokens) == 1 {
			s.take("claim") // "I challenge Dev's claim"
		}
		return dmer.Challenge{Target: target}, err
	case "give":
		if len(s.tokens) < 2 || s.tokens[0].word != "life" && s.tokens[1].word != "life" {
			return s.gift()
		}
		s.take("life")
		target, err := s.name(t.text)
		s.take("life")
		return dmer.UseClimber{Target: target}, err
	case number, bust:
		return nil, fmt.Errorf("it is unclear whether %s is a roll or a claim: write “dice 3, claim 5”", t.text)
	case "":
		return nil, fmt.Errorf("it names %s, but does not say what to do", t.text)
	default:
		return nil, misplaced(t)
	}
}

// bid reads a power and an amount, in either order.
func (s *sentence) bid() (match.Move, error) {
	s.take("bid")
	amount := s.next()
	s.take("bid")
	power := s.next()
	if amount.word != number {
		amount, power = power, amount
	}
	if amount.word != number || powerOf(power) == dmer.NoPower {
		return nil, errors.New("a bid needs a power and a number of garnets, which may be 0")
	}
	return dmer.Bid{Power: powerOf(power), Garnets: amount.value}, nil
}

func (s *sentence) choice() (match.Move, error) {
	head := s.next()
	c := dmer.Choose{Power: powerOf(head)}
	form, _ := new(dmer.Racer).Form(c.Power)
	if form.Grants != 0 {
		if c.Grant = powerOf(s.peek()); c.Grant == dmer.NoPower {
			return nil, fmt.Errorf("%s needs the power that it grants", c.Power.Name())
		}
		if len(s.tokens) == 1 || !isFace(s.tokens[1]) { // "Edit: Dice Edit 7" goes on with the granted choice
			s.next()
		}
		return c, nil
	}
	_, rollerFirst := rollerOf(s.peek())
	for {
		r, isRoller := rollerOf(s.peek())
		switch {
		case isRoller && form.PerRoller && len(c.Rollers) > 0 && rollerFirst:
			s.tokens = append([]token{head}, s.tokens...) // the next roller is a choice of its own
			return c, nil
		case isRoller:
			s.next()
			c.Rollers = append(c.Rollers, r)
		case isFace(s.peek()):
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
func (s *sentence) plusRoller() (dmer.Roller, bool) {
	word, plus := strings.CutSuffix(s.peek().word, "_plus")
	r, ok := rollerOf(token{word: word})
	return r, plus && ok && s.phase == dmer.PhaseRoll
}

func (s *sentence) startsThrow() bool {
	_, roller := rollerOf(s.peek())
	_, plus := s.plusRoller()
	return roller || plus || slices.Contains([]string{"throw", "rolled", "spare", "reserve", "double", "call", "pick"}, s.peek().word)
}

func (s *sentence) throw() (match.Move, []match.Draw, error) {
	var t dmer.Throw
	var drawn []match.Draw
	for {
		r, isRoller := rollerOf(s.peek())
		plus, isPlus := s.plusRoller()
		var face dmer.Face
		var err error
		switch word := s.peek().word; {
		case isRoller:
			s.next()
			t.Rollers = append(t.Rollers, r)
		case isPlus:
			if s.next(); !slices.Contains(t.Rollers, plus) && s.peek().word != plus.String() {
				t.Rollers = append(t.Rollers, plus)
			}
		case s.take("throw"), s.take("rolled"), s.take("double"):
		case s.take("spare"), s.take("reserve"):
			t.Spare = true
		case t.Take == 0 && (s.take("high") || s.take("low")):
			err = t.Take.UnmarshalText([]byte(word))
		case t.Call == nil && s.take("call"):
			face, err = s.face(word)
			t.Call = &face
		case t.Pick == nil && s.take("pick"):
			if _, names := rollerOf(s.peek()); !names { // "I pick the Dice" picks no face
				face, err = s.face(word)
				t.Pick = &face
			}
		case isFace(s.peek()):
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
func (s *sentence) aim(after string) (aim dmer.Aim, err error) {
	target, roller := s.next(), s.next()
	if target.seat == match.NoSeat {
		target, roller = roller, target
	}
	r, ok := rollerOf(roller)
	if !ok || target.seat == match.NoSeat {
		return aim, fmt.Errorf("“%s” needs a player and a roller", after)
	}
	return dmer.Aim{Target: target.seat, Roller: r}, nil
}

func (s *sentence) order() (move match.Move, drawn []match.Draw, err error) {
	head := s.next()
	s.take(head.word) // "use Sniper to snipe"
	var aim dmer.Aim
	switch p := powerOf(head); p {
	case dmer.Leap:
		return dmer.UseLeap{}, nil, nil
	case dmer.Loop:
		return dmer.UseLoop{}, nil, nil
	case dmer.LottoPlus:
		return dmer.UseLottoPlus{}, nil, nil
	case dmer.Insurance:
		if s.take("rolled") || isFace(s.peek()) {
			face, err := s.face(head.text)
			return dmer.UseInsurance{}, []match.Draw{face.Draw()}, err
		}
		return dmer.UseInsurance{}, nil, nil
	case dmer.Single:
		aim.Roller, err = s.roller(head.text)
		return dmer.UseSingle{Roller: aim.Roller}, nil, err
	case dmer.Return:
		aim, err = s.aim(head.text)
		return dmer.UseReturn(aim), nil, err
	case dmer.CoinPlus:
		aim, err = s.aim(head.text)
		return dmer.UseCoinPlus(aim), nil, err
	case dmer.Sniper:
		aim, err = s.aim(head.text)
		return dmer.UseSniper(aim), nil, err
	case dmer.Climber:
		s.take("give")
		s.take("life")
		aim.Target, err = s.name(head.text)
		s.take("life")
		return dmer.UseClimber{Target: aim.Target}, nil, err
	case dmer.Silence:
		target, power := s.next(), powerOf(s.next())
		if target.seat == match.NoSeat || power == dmer.NoPower {
			err = errors.New("Silence needs a player, and then one of their powers")
		}
		return dmer.UseSilence{Target: target.seat, Power: power}, nil, err
	case dmer.Skip:
		var direction dmer.Direction
		if direction.UnmarshalText([]byte(s.next().word)) != nil || direction == 0 {
			err = errors.New("Skip needs “up” or “down”; to do nothing, write “pass”")
		}
		return dmer.UseSkip{Direction: direction}, nil, err
	case dmer.Teleport:
		if s.take("life") {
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
