version: "2"
run:
  tests: true
  allow-parallel-runners: true
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    depguard: # Imports point one way. See docs/development/architecture.md.
      rules:
        library:
          files: ["${base-path}/{game,judo,boxing,fencing,odds,sim}/**", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/dicebout/dicebout/game$, github.com/dicebout/dicebout/odds$]
        gamefile:
          files: ["${base-path}/gamefile/**", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/dicebout/dicebout/game$, github.com/pelletier/go-toml/v2]
        basics:
          files: ["${base-path}/internal/{lang,text,figure,stats,roster,spreadsheet}/**", "!$test", "!**/*test/**"]
          list-mode: lax
          deny:
            - pkg: github.com/dicebout/dicebout/internal/analysis
            - pkg: github.com/dicebout/dicebout/internal/sport
            - pkg: github.com/dicebout/dicebout/internal/play
            - pkg: github.com/dicebout/dicebout/internal/sample
            - pkg: github.com/dicebout/dicebout/internal/tune
            - pkg: github.com/dicebout/dicebout/internal/event
            - pkg: github.com/dicebout/dicebout/internal/venue
            - pkg: github.com/dicebout/dicebout/internal/host
            - pkg: github.com/dicebout/dicebout/internal/ui
        analysis:
          files: ["${base-path}/internal/analysis/**", "!$test", "!**/*test/**"]
          list-mode: lax
          deny:
            - pkg: github.com/dicebout/dicebout/internal/sport
            - pkg: github.com/dicebout/dicebout/internal/play
            - pkg: github.com/dicebout/dicebout/internal/sample
            - pkg: github.com/dicebout/dicebout/internal/tune
            - pkg: github.com/dicebout/dicebout/internal/event
            - pkg: github.com/dicebout/dicebout/internal/venue
            - pkg: github.com/dicebout/dicebout/internal/host
            - pkg: github.com/dicebout/dicebout/internal/ui
        sport:
          files: ["${base-path}/internal/sport/**", "!$test", "!**/*test/**"]
          list-mode: lax
          deny:
            - pkg: github.com/dicebout/dicebout/internal/play
            - pkg: github.com/dicebout/dicebout/internal/sample
            - pkg: github.com/dicebout/dicebout/internal/tune
            - pkg: github.com/dicebout/dicebout/internal/event
            - pkg: github.com/dicebout/dicebout/internal/venue
            - pkg: github.com/dicebout/dicebout/internal/host
            - pkg: github.com/dicebout/dicebout/internal/ui
        play:
          files: ["${base-path}/internal/{play,sample,tune}/**", "!$test", "!**/*test/**"]
          list-mode: lax
          deny:
            - pkg: github.com/dicebout/dicebout/internal/event
            - pkg: github.com/dicebout/dicebout/internal/venue
            - pkg: github.com/dicebout/dicebout/internal/host
            - pkg: github.com/dicebout/dicebout/internal/ui
        event:
          files: ["${base-path}/internal/event/**", "!$test", "!**/*test/**"]
          list-mode: lax
          deny:
            - pkg: github.com/dicebout/dicebout/internal/venue
            - pkg: github.com/dicebout/dicebout/internal/host
            - pkg: github.com/dicebout/dicebout/internal/ui
            - pkg: github.com/dicebout/dicebout/internal/roster
        venue:
          files: ["${base-path}/internal/venue/**", "!$test", "!**/*test/**"]
          list-mode: lax
          deny:
            - pkg: github.com/dicebout/dicebout/internal/host
            - pkg: github.com/dicebout/dicebout/internal/ui
        screens:
          files: ["${base-path}/internal/{ui/paper,ui/terminal,ui/web}/**", "!$test", "!**/*test/**"]
          list-mode: lax
          deny:
            - pkg: github.com/dicebout/dicebout/internal/host
            - pkg: github.com/dicebout/dicebout/internal/ui/cli
            - pkg: github.com/dicebout/dicebout/internal/venue/sqlite
            - pkg: github.com/dicebout/dicebout/internal/venue/browser
        hosts:
          files: ["${base-path}/internal/host/**", "!$test", "!**/*test/**"]
          list-mode: lax
          deny:
            - pkg: github.com/dicebout/dicebout/internal/ui/cli
        templates:
          files: [$all]
          list-mode: lax
          deny:
            - { pkg: html/template, desc: pages are written with templ }
            - { pkg: text/template, desc: pages are written with templ }
    misspell:
      mode: restricted
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
