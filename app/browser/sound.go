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

const soundKey = "mainmatch/sound"

// unsavedSound holds the switch for this visit if storage would not.
var unsavedSound string

// Play starts a cue and returns at once. It is silent when switched off, and before the user's first gesture.
func Play(cue Cue) {
	if SoundOn() {
		global().call("mainmatchSound", string(cue))
	}
}

// SoundOn reports whether sound and vibration are on, as they are at first.
func SoundOn() bool {
	if unsavedSound != "" {
		return unsavedSound != "off"
	}
	saved, _ := Storage{}.Get(soundKey)
	return saved != "off"
}

// SetSound switches sound and vibration, and remembers it.
func SetSound(on bool) {
	choice := "off"
	if on {
		choice = "on"
	}
	unsavedSound = ""
	if err := (Storage{}).Set(soundKey, choice); err != nil {
		unsavedSound = choice
	}
}
