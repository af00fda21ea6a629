package browser

// Cue names a sound, and the vibration that goes with it, in web/sound.js.
type Cue string

// The cues.
const (
	CueThrow    Cue = "throw"
	CueSeal     Cue = "seal"
	CueShowdown Cue = "showdown"
	CueCaught   Cue = "caught"
	CueUpheld   Cue = "upheld"
	CueWalk     Cue = "walk"
	CueRide     Cue = "ride"
	CueFlip     Cue = "flip"
	CueCollapse Cue = "collapse"
	CueFinish   Cue = "finish"
	CueNearMiss Cue = "nearmiss"
	CueReport   Cue = "report"
	CueReveal   Cue = "reveal"
	CueWin      Cue = "win"
	CueLose     Cue = "lose"
)

// Play starts a cue and returns at once. It is silent before the user's first gesture.
func Play(cue Cue) { global().call("mainmatchSound", string(cue)) }
