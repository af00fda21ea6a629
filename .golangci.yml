version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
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
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Time\.)?Local$
          msg: in a browser it is the offset at start-up; use browser.Zone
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
