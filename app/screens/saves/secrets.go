package saves

// agreed holds the ids of the matches whose players have agreed to open the secrets. It lasts until the page is closed.
var agreed = map[string]bool{}

// OpenSecrets notes that the players of a saved match have agreed to open its secrets, so that no screen asks again.
func OpenSecrets(matchID string) { agreed[matchID] = true }

// SecretsOpen reports whether they have.
func SecretsOpen(matchID string) bool { return agreed[matchID] }
