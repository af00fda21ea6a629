package link

// PhoneFragment returns the address at which a player's own phone takes a seat.
func PhoneFragment(ticket []byte) string { return "#/phone/" + pack(phoneMark, ticket) }

// UnpackPhone reads what follows "#/phone/".
func UnpackPhone(text string) (ticket []byte, err error) {
	mark, ticket, err := unpack(text)
	if err == nil && mark != phoneMark {
		return nil, errGarbled
	}
	return ticket, err
}
