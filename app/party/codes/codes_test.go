package codes

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"mainmatch/rules/match"
)

// slips lists every number with one wrong digit, or with two neighbours swapped.
func slips(n Number) (wrong []Number) {
	add := func(digits []byte) {
		if other, _ := strconv.Atoi(string(digits)); Number(other) != n {
			wrong = append(wrong, Number(other))
		}
	}
	for i := range Digits {
		for digit := range byte(10) {
			digits := []byte(strconv.Itoa(int(n)))
			digits[i] = '0' + digit
			add(digits)
		}
		if digits := []byte(strconv.Itoa(int(n))); i > 0 {
			digits[i-1], digits[i] = digits[i], digits[i-1]
			add(digits)
		}
	}
	return wrong
}

func TestEveryNumberHasFiveDigitsAndNoSlipKeepsItsRemainder(t *testing.T) {
	for remainder := range modulus {
		for slot := range slots {
			n := numberAt(slot, remainder)
			if back, ok := n.slot(remainder); len(strconv.Itoa(int(n))) != Digits || !ok || back != slot {
				t.Fatalf("slot %d is %d, and reads back as %d", slot, n, back)
			}
			for _, wrong := range slips(n) {
				if _, ok := wrong.slot(remainder); ok {
					t.Fatalf("%d passes for %d", wrong, n)
				}
			}
		}
	}
}

func TestACodeNamesOneSeatAndOneMove(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for seats := 3; seats <= MaxSeats; seats++ {
		now, key := Moment{Evening: rng.IntN(1000), Step: 1 + rng.IntN(10), Seats: seats}, NewKey(rng)
		for move := range MaxMoves {
			who := Speaker{match.Seat(rng.IntN(seats)), rng.IntN(40)}
			code := now.Code(who, key, move)
			if got := now.Move(who, key, code); got != move {
				t.Fatalf("move %d reads back as %d", move, got)
			}
			for seat := range match.Seat(seats) {
				for _, edition := range []int{0, who.Edition, who.Edition + 1} {
					wanted := seat == who.Seat && (edition-who.Edition)%(lanes/seats) == 0
					if now.SaidBy(Speaker{seat, edition}, code) != wanted {
						t.Fatalf("at a table of %d, the code of %v is or is not that of seat %d in edition %d", seats, who, seat, edition)
					}
				}
			}
		}
	}
}

// expectEven holds counts to a chi-squared test that even ones fail about once in a million times.
func expectEven(t *testing.T, what string, counts []int) {
	t.Helper()
	total, chi := 0, 0.0
	for _, count := range counts {
		total += count
	}
	expected := float64(total) / float64(len(counts))
	for _, count := range counts {
		chi += (float64(count) - expected) * (float64(count) - expected) / expected
	}
	if chi > 2*float64(len(counts)) {
		t.Errorf("%s is uneven: chi squared is %.0f over %d values", what, chi, len(counts))
	}
}

func TestWithoutTheKeyCodesSayNothingOfTheirMoves(t *testing.T) {
	rng, who := rand.New(rand.NewPCG(2, 0)), Speaker{Seat: 2}
	place := func(step int, key Key, move int) int {
		now := Moment{Step: step, Seats: 6}
		slot, _ := now.Code(who, key, move).slot(now.remainder())
		return slot / lanes
	}
	var one, samePhase, nextTurn, manyTurns [MaxMoves]int
	kept := NewKey(rng)
	for turn := range 4000 {
		key := NewKey(rng)
		first := place(1, key, 7)
		one[first]++
		samePhase[(place(1, key, 8)-first+MaxMoves)%MaxMoves]++
		nextTurn[(place(2, key, 7)-first+MaxMoves)%MaxMoves]++
		manyTurns[place(turn, kept, 7)]++
	}
	expectEven(t, "one move's code", one[:])
	expectEven(t, "the gap between two moves of a phase", samePhase[1:])
	expectEven(t, "the gap between one move in two turns", nextTurn[:])
	expectEven(t, "one move over many turns", manyTurns[:])
}

func TestNewsOpensUnderItsOwnSealAndHardlyAnyOther(t *testing.T) {
	const tries = 40000
	rng, taken := rand.New(rand.NewPCG(3, 0)), 0
	var spread [lanes]int
	for range tries {
		seal, news := NewKey(rng).Seal("a report", 1), rng.IntN(MaxNews)
		if got, ok := seal.Open(seal.Number(news), MaxNews); !ok || got != news {
			t.Fatalf("news %d opens as %d", news, got)
		}
		slot, _ := seal.Number(0).slot(seal.remainder)
		spread[slot/MaxMoves]++
		if _, ok := NewKey(rng).Seal("a report", 1).Open(seal.Number(news), MaxNews); ok {
			taken++
		}
	}
	expectEven(t, "one piece's number", spread[:])
	t.Logf("with the most news allowed, another's number is taken %d times in %d", taken, tries)
	if taken*200 >= tries {
		t.Errorf("another's number is taken %d times in %d", taken, tries)
	}
}

func TestACodeWithAnotherSignIsNobodys(t *testing.T) {
	key := NewKey(rand.New(rand.NewPCG(4, 0)))
	for seats := 3; seats <= MaxSeats; seats++ {
		for shown := range Signs {
			for tapped := range Signs {
				code := Moment{Seats: seats, Sign: tapped}.Code(Speaker{Seat: 1}, key, 0)
				for seat := range match.Seat(seats) {
					if (Moment{Seats: seats, Sign: shown}).SaidBy(Speaker{Seat: seat}, code) != (seat == 1 && tapped == shown) {
						t.Fatalf("at a table of %d, sign %d is or is not taken for sign %d of seat %d", seats, tapped, shown, seat)
					}
				}
			}
		}
	}
}
