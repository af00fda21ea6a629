package dmer

import "encoding/json"

// upgrade rewrites the settings of a match file or record from before version 3. There, a "powers_each" of 0
// stood for the default, and any other also said that the powers were handed out.
func upgrade(version int, file map[string]any) {
	if version >= 3 {
		return
	}
	view, _ := file["view"].(map[string]any)
	race, _ := view["table"].(map[string]any)
	for _, holder := range []map[string]any{file, race} {
		settings, _ := holder["settings"].(map[string]any)
		each, spelt := settings["powers_each"].(json.Number)
		if !spelt {
			continue
		}
		if n, err := each.Float64(); err == nil && n == 0 {
			delete(settings, "powers_each")
		} else {
			settings["handed_out"] = true
		}
	}
}
