package study

import "math"

// z95 is how many standard errors a 95% interval reaches each way.
const z95 = 1.959964

// Interval holds the low and the high end of a 95% confidence interval.
type Interval [2]float64

// part is so many out of so many, in one match.
type part struct{ count, of int }

// ratio sums parts over matches. Whole numbers add up alike in any order, which fractions would not.
type ratio struct {
	matches, count, of           int64
	countCount, countOf, ofTimes int64 // sums of products, for the spread between matches
}

func (r *ratio) note(p part) {
	count, of := int64(p.count), int64(p.of)
	r.add(ratio{1, count, of, count * count, count * of, of * of})
}

func (r *ratio) add(other ratio) {
	r.matches += other.matches
	r.count += other.count
	r.of += other.of
	r.countCount += other.countCount
	r.countOf += other.countOf
	r.ofTimes += other.ofTimes
}

func (r ratio) value() float64 {
	if r.of == 0 {
		return 0
	}
	return float64(r.count) / float64(r.of)
}

// variance is that of value. The match is the unit, since what happens within one is not independent.
func (r ratio) variance() float64 {
	if r.of == 0 || r.matches < 2 {
		return 0
	}
	v := r.value()
	of := float64(r.of)
	n := float64(r.matches)
	scatter := float64(r.countCount) - 2*v*float64(r.countOf) + v*v*float64(r.ofTimes)
	return max(scatter, 0) / (of * of) * n / (n - 1)
}

func (r ratio) shareInterval() Interval { return r.wilson(z95) }

// wilson is Wilson's interval at z standard errors, for as many independent trials as the spread between matches is worth.
func (r ratio) wilson(z float64) Interval {
	if r.of == 0 {
		return Interval{0, 1}
	}
	p, trials := r.value(), float64(r.of)
	if variance := r.variance(); variance > 0 {
		trials = min(trials, p*(1-p)/variance)
	} else if p == 0 || p == 1 {
		trials = min(trials, float64(r.matches))
	}
	pull := z * z / trials
	centre := (p + pull/2) / (1 + pull)
	reach := z * math.Sqrt((p*(1-p)+pull/4)/trials) / (1 + pull)
	return Interval{max(min(centre-reach, p), 0), min(max(centre+reach, p), 1)}
}

func (r ratio) meanInterval() Interval {
	reach := z95 * math.Sqrt(r.variance())
	return Interval{r.value() - reach, r.value() + reach}
}

// Share returns the figure for something that happened in so many of some matches.
func Share(count, matches int) Figure {
	n, of := int64(count), int64(matches)
	return Figure{Share: true}.filled(ratio{of, n, of, n, n, of})
}
