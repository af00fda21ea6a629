package codes

// MaxNews is the most pieces of news that a number may tell apart, so that less than one wrong number in 200 means any.
const MaxNews = 400

// stride shares no factor with slots. It keeps like news from having like numbers.
const stride = 3001

// Seal hides one piece of news from all but one phone. Each seal is used for one piece only.
type Seal struct{ shift, remainder int }

// Seal returns the seal for a subject.
func (k Key) Seal(subject string, numbers ...int) Seal {
	luck := k.Luck("news of "+subject, numbers...)
	return Seal{shift: luck.IntN(slots), remainder: luck.IntN(modulus)}
}

// Number returns the number for a piece of news, which is below [MaxNews].
func (s Seal) Number(news int) Number { return numberAt((news*stride+s.shift)%slots, s.remainder) }

// Open returns which of so many pieces of news a number stands for, if any.
func (s Seal) Open(n Number, pieces int) (news int, ok bool) {
	for news := range pieces {
		if s.Number(news) == n {
			return news, true
		}
	}
	return 0, false
}
