package duels

import "mainmatch/app/ui/game"

var studyParts = &game.Study{Reel: newReel}
