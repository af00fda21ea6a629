package main

import "encoding/json"

func replay(c *call) error {
	source, err := c.open()
	if err != nil {
		return err
	}
	m, err := source.match()
	if err != nil {
		return err
	}
	return c.printJSON(json.RawMessage(m.Summary()))
}
