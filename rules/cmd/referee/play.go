package main

func play(c *call) error {
	series, err := c.series()
	if err != nil {
		return err
	}
	m, err := series.Match(0)
	if err != nil {
		return err
	}
	_, err = c.stdout.Write(m.Encode())
	return err
}
