package match

// Letter returns the letter on a seat's piece: A to Z, then digits from 1.
func (s Seat) Letter() string {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ123456"
	if s < 0 || int(s) >= len(letters) {
		return ""
	}
	return letters[s : s+1]
}

// DefaultName returns a name for a seat whose player has given none. It starts with the seat's letter where that is one.
func (s Seat) DefaultName() string {
	names := [MaxSeats]string{
		"Ada", "Ben", "Cleo", "Dev", "Edda", "Finn", "Gus", "Hana", "Ivo", "Jun", "Kit", "Lena", "Milo", "Nia", "Otto", "Pia",
		"Quinn", "Rex", "Suki", "Teo", "Uma", "Vic", "Wren", "Xia", "Yara", "Zed", "Uno", "Duo", "Trey", "Quade", "Penny", "Hex",
	}
	if s < 0 || int(s) >= len(names) {
		return ""
	}
	return names[s]
}
