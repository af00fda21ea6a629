package dmer

// Kind implements [match.Fact].
func (Seated) Kind() string { return "seated" }

// Kind implements [match.Fact].
func (Drafted) Kind() string { return "drafted" }

// Kind implements [match.Fact].
func (Chose) Kind() string { return "chose" }

// Kind implements [match.Fact].
func (Threw) Kind() string { return "threw" }

// Kind implements [match.Fact].
func (Claimed) Kind() string { return "claimed" }

// Kind implements [match.Fact].
func (Judged) Kind() string { return "judged" }

// Kind implements [match.Fact].
func (Penalised) Kind() string { return "penalised" }

// Kind implements [match.Fact].
func (Moved) Kind() string { return "moved" }

// Kind implements [match.Fact].
func (LivesChanged) Kind() string { return "lives_changed" }

// Kind implements [match.Fact].
func (Paid) Kind() string { return "paid" }

// Kind implements [match.Fact].
func (Finished) Kind() string { return "finished" }

// Kind implements [match.Fact].
func (Restocked) Kind() string { return "restocked" }

// Kind implements [match.Fact].
func (Reset) Kind() string { return "reset" }

// Kind implements [match.Fact].
func (Collapsed) Kind() string { return "collapsed" }

// Kind implements [match.Fact].
func (Flipped) Kind() string { return "flipped" }

// Kind implements [match.Fact].
func (Settled) Kind() string { return "settled" }

// Kind implements [match.Fact].
func (Removed) Kind() string { return "removed" }
