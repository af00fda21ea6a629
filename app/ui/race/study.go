package race

import "mainmatch/app/ui/game"

var studyParts = &game.Study{Reel: newReel}
