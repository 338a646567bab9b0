# goreleaser release --snapshot --clean builds everything into dist/. Nothing is published.
version: 2
project_name: dicebout

before:
  hooks:
    - mkdir -p build
    - go run ./cmd/bundle -o build/dicebout.html
    - sh -c 'go run ./cmd/licences > build/LICENCES.txt'
    - sh -c 'for shell in bash zsh fish; do go run ./cmd/dicebout completion $shell > build/dicebout.$shell; done'

builds:
  - main: ./cmd/dicebout
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/dicebout/dicebout/internal/ui/cli.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
    hooks:
      post: cp build/dicebout.html dist/

archives:
  - wrap_in_directory: true
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - README.md
      - CONTRIBUTING.md
      - docs/**/*
      - src: build/LICENCES.txt
        strip_parent: true
      - src: build/dicebout.html
        strip_parent: true

nfpms:
  - formats: [deb]
    description: Dice judo, dice boxing and dice fencing, with exact odds and classroom events
    maintainer: The dicebout authors
    license: MIT
    section: games
    contents:
      - { src: build/dicebout.bash, dst: /usr/share/bash-completion/completions/dicebout }
      - { src: build/dicebout.zsh, dst: /usr/share/zsh/vendor-completions/_dicebout }
      - { src: build/dicebout.fish, dst: /usr/share/fish/vendor_completions.d/dicebout.fish }
      - { src: build/dicebout.html, dst: /usr/share/dicebout/dicebout.html }
      - { src: build/LICENCES.txt, dst: /usr/share/doc/dicebout/copyright }
      - { src: docs, dst: /usr/share/doc/dicebout, type: tree }

checksum:
  extra_files:
    - glob: build/dicebout.html

changelog:
  disable: true

release:
  disable: true
