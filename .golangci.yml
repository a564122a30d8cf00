version: "2"
run:
  build-tags: [long]
linters:
  enable:
    [
      bodyclose,
      copyloopvar,
      depguard,
      errorlint,
      gochecknoglobals,
      gocritic,
      misspell,
      nilerr,
      unconvert,
      unparam,
      usestdlibvars,
    ]
  settings:
    depguard:
      rules:
        # The front ends reach the engine only through the public packages.
        front-ends:
          files: ["**/internal/api/*.go", "**/internal/cli/*.go", "**/internal/server/*.go", "**/internal/tui/*.go"]
          deny:
            - { pkg: example.com/pegsol/internal/search, desc: call package solve }
            - { pkg: example.com/pegsol/internal/tables, desc: call package solve }
            - { pkg: example.com/pegsol/internal/space, desc: call package solve }
        # The checker of certificates shares only the rules with the solver.
        checker:
          list-mode: strict
          files: ["**/internal/checker/*.go", "!$test"]
          allow: [$gostd, example.com/pegsol$]
        # These three serve package search, and know nothing of one another.
        parts:
          files: ["**/internal/level/*.go", "**/internal/bound/*.go", "**/internal/tables/*.go"]
          deny:
            - { pkg: example.com/pegsol/internal/level, desc: only package search joins the parts }
            - { pkg: example.com/pegsol/internal/bound, desc: only package search joins the parts }
            - { pkg: example.com/pegsol/internal/tables, desc: only package search joins the parts }
    misspell:
      locale: UK
      ignore-rules: [analyze, analyzed, color, humanize]
  exclusions:
    presets: [std-error-handling]
    rules:
      # The engine has no package variables, apart from errors.
      - linters: [gochecknoglobals]
        path-except: ^(solve|puzzle|internal/(api|bound|dense|level|policy|search|space|tables))/
      - linters: [gochecknoglobals]
        path: _test\.go$
formatters:
  enable: [gofmt]
