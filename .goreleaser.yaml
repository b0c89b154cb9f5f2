# tools/check-packages builds these, and plays with the Linux ones.
version: 2
project_name: feltwire

builds:
  - main: ./cmd/feltwire
    env: [CGO_ENABLED=0, GOWORK=off]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/feltwire/feltwire/internal/platform/version.release=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files: [LICENSE, README.md, docs, proto, packaging/monitoring, tools/verify.py, tools/replay.py]

nfpms:
  - formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    description: Card-table server for people and programs, with play-money chips
    maintainer: The Feltwire authors
    license: MIT
    section: games
    dependencies: [passwd]
    contents:
      - src: packaging/*.service
        dst: /usr/lib/systemd/system/
      - src: packaging/feltwire.env
        dst: /etc/feltwire/feltwire.env
        type: config|noreplace
        file_info:
          mode: 0600 # it may come to hold tokens and passwords
      - src: docs
        dst: /usr/share/doc/feltwire
        type: tree
      - src: LICENSE
        dst: /usr/share/doc/feltwire/copyright
      - src: proto
        dst: /usr/share/feltwire/proto
        type: tree
      - src: packaging/monitoring
        dst: /usr/share/feltwire/monitoring
        type: tree
      - src: tools/*.py
        dst: /usr/share/feltwire/tools/
    scripts:
      postinstall: packaging/postinstall.sh
      preremove: packaging/preremove.sh
