package dmer

// seenDrum is what the public can tell of a racer's drum.
type seenDrum struct {
	// out holds the balls that the next draw certainly can't give.
	out faceSet
	// drawn has bit n set if n balls may be out. An empty drum counts as full, since the next draw refills it.
	drawn uint8
}

var fullDrum = seenDrum{drawn: 1}

func (d *seenDrum) mayGive(ball Face) bool { return !d.out.has(ball) }

func (d *seenDrum) merge(other seenDrum) {
	d.out &= other.out
	d.drawn |= other.drawn
}

// draw notes a throw of the Lotto. ball is empty unless it is known.
func (d *seenDrum) draw(r *Racer, ball faceSet) {
	if r.Powers.Has(LottoPlus) {
		return // any ball may have gone back
	}
	d.take(r, ball)
	if r.Powers.Has(Insurance) {
		rerolled := *d
		rerolled.take(r, 0)
		d.merge(rerolled)
	}
}

func (d *seenDrum) take(r *Racer, ball faceSet) {
	d.out |= ball
	d.drawn <<= 1
	if empty := uint8(1) << r.Faces[Lotto].Len(); d.drawn&empty != 0 {
		d.drawn = d.drawn&^empty | fullDrum.drawn
		d.out = 0
	}
}
