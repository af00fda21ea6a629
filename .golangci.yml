version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - forbidigo
    - gocritic
    - intrange
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    depguard:
      # A folder of app/ imports only those after it: screens, games, ui, solo, party, host, table, live, store, worker, browser.
      # Tests may reach up, to play real games.
      rules:
        games:
          files: ["**/app/games/**", "!$test"]
          deny:
            - { pkg: mainmatch/app/screens, desc: it stands above }
        ui:
          files: ["**/app/ui/**", "!$test"]
          deny:
            - { pkg: mainmatch/app/screens, desc: it stands above }
            - { pkg: mainmatch/app/games, desc: it stands above }
        solo:
          files: ["**/app/solo/**", "!$test"]
          deny:
            - { pkg: mainmatch/app/screens, desc: it stands above }
            - { pkg: mainmatch/app/games, desc: it stands above }
            - { pkg: mainmatch/app/ui, desc: it stands above }
            - { pkg: mainmatch/app/browser, desc: plain Go is handed what it needs }
            - { pkg: github.com/maxence-charriere/go-app, desc: this folder draws nothing }
        party:
          files: ["**/app/party/**", "!$test"]
          deny:
            - { pkg: mainmatch/app/screens, desc: it stands above }
            - { pkg: mainmatch/app/games, desc: it stands above }
            - { pkg: mainmatch/app/ui, desc: it stands above }
            - { pkg: mainmatch/app/solo, desc: it stands above }
            - { pkg: mainmatch/app/browser, desc: plain Go is handed what it needs }
            - { pkg: github.com/maxence-charriere/go-app, desc: this folder draws nothing }
        host:
          files: ["**/app/host/**", "!$test"]
          deny:
            - { pkg: mainmatch/app/screens, desc: it stands above }
            - { pkg: mainmatch/app/games, desc: it stands above }
            - { pkg: mainmatch/app/ui, desc: it stands above }
            - { pkg: mainmatch/app/solo, desc: it stands above }
            - { pkg: mainmatch/app/party, desc: it stands above }
            - { pkg: mainmatch/app/browser, desc: plain Go is handed what it needs }
            - { pkg: github.com/maxence-charriere/go-app, desc: this folder draws nothing }
        table:
          files: ["**/app/table/**", "!$test"]
          deny:
            - { pkg: mainmatch/app/screens, desc: it stands above }
            - { pkg: mainmatch/app/games, desc: it stands above }
            - { pkg: mainmatch/app/ui, desc: it stands above }
            - { pkg: mainmatch/app/solo, desc: it stands above }
            - { pkg: mainmatch/app/party, desc: it stands above }
            - { pkg: mainmatch/app/host, desc: it stands above }
            - { pkg: mainmatch/app/browser, desc: plain Go is handed what it needs }
            - { pkg: github.com/maxence-charriere/go-app, desc: this folder draws nothing }
        live:
          files: ["**/app/live/**", "!$test"]
          deny:
            - { pkg: mainmatch/app/screens, desc: it stands above }
            - { pkg: mainmatch/app/games, desc: it stands above }
            - { pkg: mainmatch/app/ui, desc: it stands above }
            - { pkg: mainmatch/app/solo, desc: it stands above }
            - { pkg: mainmatch/app/party, desc: it stands above }
            - { pkg: mainmatch/app/host, desc: it stands above }
            - { pkg: mainmatch/app/table, desc: it stands above }
            - { pkg: mainmatch/app/browser, desc: plain Go is handed what it needs }
            - { pkg: github.com/maxence-charriere/go-app, desc: this folder draws nothing }
        store:
          files: ["**/app/store/**", "!$test"]
          deny:
            - { pkg: mainmatch/app/screens, desc: it stands above }
            - { pkg: mainmatch/app/games, desc: it stands above }
            - { pkg: mainmatch/app/ui, desc: it stands above }
            - { pkg: mainmatch/app/solo, desc: it stands above }
            - { pkg: mainmatch/app/party, desc: it stands above }
            - { pkg: mainmatch/app/host, desc: it stands above }
            - { pkg: mainmatch/app/table, desc: it stands above }
            - { pkg: mainmatch/app/live, desc: it stands above }
            - { pkg: mainmatch/app/browser, desc: plain Go is handed what it needs }
            - { pkg: github.com/maxence-charriere/go-app, desc: this folder draws nothing }
        worker:
          files: ["**/app/worker/**", "!$test"]
          deny:
            - { pkg: mainmatch/app/screens, desc: it stands above }
            - { pkg: mainmatch/app/games, desc: it stands above }
            - { pkg: mainmatch/app/ui, desc: it stands above }
            - { pkg: mainmatch/app/solo, desc: it stands above }
            - { pkg: mainmatch/app/party, desc: it stands above }
            - { pkg: mainmatch/app/host, desc: it stands above }
            - { pkg: mainmatch/app/table, desc: it stands above }
            - { pkg: mainmatch/app/live, desc: it stands above }
            - { pkg: mainmatch/app/store, desc: it stands above }
            - { pkg: github.com/maxence-charriere/go-app, desc: this folder draws nothing }
        browser:
          files: ["**/app/browser/**", "!$test"]
          deny:
            - { pkg: mainmatch/app/screens, desc: it stands above }
            - { pkg: mainmatch/app/games, desc: it stands above }
            - { pkg: mainmatch/app/ui, desc: it stands above }
            - { pkg: mainmatch/app/solo, desc: it stands above }
            - { pkg: mainmatch/app/party, desc: it stands above }
            - { pkg: mainmatch/app/host, desc: it stands above }
            - { pkg: mainmatch/app/table, desc: it stands above }
            - { pkg: mainmatch/app/live, desc: it stands above }
            - { pkg: mainmatch/app/store, desc: it stands above }
            - { pkg: mainmatch/app/worker, desc: it stands above }
            - { pkg: github.com/maxence-charriere/go-app, desc: this folder draws nothing }
        javascript:
          files: ["$all", "!**/app/browser/**"]
          deny:
            - { pkg: syscall/js, desc: only app/browser calls JavaScript }
            - { pkg: github.com/hack-pad/safejs, desc: only app/browser calls JavaScript }
        shared:
          files: ["**/app/**", "!**/app/games/**", "!**/app/e2e/**", "!$test"]
          deny:
            - { pkg: mainmatch/rules/cycle, desc: shared code names no game }
            - { pkg: mainmatch/rules/dmer, desc: shared code names no game }
            - { pkg: mainmatch/app/games/, desc: shared code names no game }
        rules:
          files: ["**/rules/**"]
          deny:
            - { pkg: mainmatch/app, desc: the rules know no app }
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Time\.)?Local$
          msg: in a browser it is the offset at start-up; use device.Zone
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: context-as-argument
          arguments: [{ allow-types-before: "*testing.T,testing.TB" }]
        - name: error-naming
        - name: error-return
        - name: exported
          arguments: [disable-stuttering-check]
        - name: increment-decrement
        - name: indent-error-flow
        - name: package-comments
        - name: range
        - name: receiver-naming
        - name: superfluous-else
        - name: unreachable-code
        - name: var-declaration
    staticcheck:
      # Errors are sentences shown to players (ST1005), and revive checks doc comments.
      checks: [all, -ST1000, -ST1005, -ST1020, -ST1021, -ST1022]
  exclusions:
    presets: [std-error-handling]
    rules:
      # Methods of go-app's and the standard library's interfaces explain themselves.
      - linters: [revive]
        text: 'exported method \w+\.(Render|On(Init|Mount|Dismount|Update|Nav|Resize)|CompoID|ServeHTTP|String|Error|(Un)?[mM]arshal\w+) should have comment'

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
