package dmer

import "math"

// network is a very small neural network, with one hidden layer, that scores one racer for each way to lose.
// Its inputs come in two parts, so that the part that a move does not change is added up once a turn.
type network struct {
	fixed  [fixedInputs]layer
	moving [movingInputs]layer
	out    [waysToLose]layer
	// powers adds to the scores of each power's holder.
	powers [len(powerWorth)][waysToLose]float32
}

const width = 8

type layer [width]float32

// feed adds inputs to the hidden layer. It is written out so that the sums stay in registers.
func (l *layer) feed(weights []layer, inputs []float32) {
	a := l[0]
	b := l[1]
	c := l[2]
	d := l[3]
	e := l[4]
	f := l[5]
	g := l[6]
	h := l[7]
	for i, x := range inputs {
		w := &weights[i]
		a += x * w[0]
		b += x * w[1]
		c += x * w[2]
		d += x * w[3]
		e += x * w[4]
		f += x * w[5]
		g += x * w[6]
		h += x * w[7]
	}
	*l = layer{a, b, c, d, e, f, g, h}
}

// activate is a smooth ReLU: a sum below 0 becomes nearly 0, and one above stays nearly as it is.
func (l *layer) activate() {
	for i, x := range l {
		l[i] = (x + root(x*x+0.25)) / 2
	}
}

func (l *layer) dot(w *layer) float32 {
	return l[0]*w[0] + l[1]*w[1] + l[2]*w[2] + l[3]*w[3] + (l[4]*w[4] + l[5]*w[5] + l[6]*w[6] + l[7]*w[7])
}

func root(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// portableExp is close to the exponential. Unlike math.Exp it gives the same bits in a browser, so a seed repeats there.
func portableExp(x float64) float64 {
	if x < -60 {
		x = -60
	}
	x /= 64
	y := 1 + x + x*x/2
	y *= y
	y *= y
	y *= y
	y *= y
	y *= y
	return y * y
}
