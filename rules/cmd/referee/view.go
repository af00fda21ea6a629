package main

func view(c *call) error {
	seat := c.flags.Int("seat", 0, "whose view, counted from 0 (default: what everyone knows)")
	source, err := c.open()
	if err != nil {
		return err
	}
	if !c.given("seat") {
		seat = nil
	}
	known, err := source.view(seat)
	if err != nil {
		return err
	}
	return c.printJSON(known)
}
