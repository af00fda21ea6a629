module mainmatch

go 1.26
