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
      # Imports point one way: front ends, library, engine, rules. Tests may reach further.
      rules:
        # These four parts of the engine have figures and names that the front ends need, and no search.
        front-ends:
          list-mode: lax
          files: ["**/internal/front/**", "!$test"]
          allow:
            - example.com/pegsol/internal/engine/budget
            - example.com/pegsol/internal/engine/pack
            - example.com/pegsol/internal/engine/policy
            - example.com/pegsol/internal/engine/series2
          deny:
            - { pkg: example.com/pegsol/internal/engine, desc: call the library }
        library:
          files: ["**/notation/*.go", "**/solve/*.go", "**/puzzle/*.go", "**/render/*.go", "!$test"]
          deny:
            - { pkg: example.com/pegsol/internal/front, desc: the front ends stand on the library }
            - { pkg: example.com/pegsol/internal/release, desc: a release stands on the library }
        engine:
          list-mode: lax
          files: ["**/internal/engine/**", "!$test"]
          allow: [example.com/pegsol$, example.com/pegsol/internal/common, example.com/pegsol/internal/engine]
          deny:
            - { pkg: example.com/pegsol/, desc: the engine stands only on the rules }
        reading:
          list-mode: lax
          files: ["**/internal/reading/**", "!$test"]
          allow: [example.com/pegsol$, example.com/pegsol/internal/common]
          deny:
            - { pkg: example.com/pegsol/, desc: the reader stands only on the rules }
        common:
          list-mode: lax
          files: ["**/internal/common/**", "!$test"]
          # A hole's name must come through a text unchanged, so package network asks what charset would change.
          # The catalogue gives words to phrases, which stand apart so that the rules need not carry every language.
          allow: [example.com/pegsol/internal/common/charset, example.com/pegsol/internal/common/phrase]
          deny:
            - { pkg: example.com/pegsol/, desc: these serve every layer and stand only on the rules }
        # The checker of certificates shares only the rules with the solver, and the wording of bad JSON.
        checker:
          list-mode: strict
          files: ["**/internal/checker/*.go", "!$test"]
          allow: [$gostd, example.com/pegsol$, example.com/pegsol/internal/common/jsonfile]
        # These three serve package search, and know nothing of one another.
        parts:
          files: ["**/internal/engine/level/*.go", "**/internal/engine/bound/*.go", "**/internal/engine/tables/*.go"]
          deny:
            - { pkg: example.com/pegsol/internal/engine/level, desc: only package search joins the parts }
            - { pkg: example.com/pegsol/internal/engine/bound, desc: only package search joins the parts }
            - { pkg: example.com/pegsol/internal/engine/tables, desc: only package search joins the parts }
    misspell:
      locale: UK
      ignore-rules: [analyze, analyzed, center, color, humanize]
  exclusions:
    presets: [std-error-handling]
    rules:
      # The engine has no package variables, apart from errors.
      - linters: [gochecknoglobals]
        path-except: ^(solve|puzzle|internal/front/api|internal/engine/(bound|dense|hunt|kernel|level|policy|search|space|tables|window))/
      - linters: [gochecknoglobals]
        path: _test\.go$
formatters:
  enable: [gofmt]
