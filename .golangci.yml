version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - misspell
    - modernize
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    depguard:
      rules:
        blocks:
          files: ["**/ansi/*.go", "!$test"]
          deny:
            - {pkg: porthole/, desc: this package imports nothing from the project}
        storage:
          files: ["**/storage/*.go"]
          list-mode: lax
          allow: [porthole/internal/files]
          deny:
            - {pkg: porthole/, desc: the store knows no player and no game}
        games:
          files: ["**/games/**", "!**/games/gametest/**", "!$test"]
          deny:
            - {pkg: porthole/internal, desc: a game knows only the contract and the blocks}
            - {pkg: os, desc: a game does no I/O}
            - {pkg: net, desc: a game does no I/O}
            - {pkg: crypto/rand, desc: a game rolls only its own dice}
        door:
          files: ["**/door/internal/**", "!$test"]
          deny:
            - {pkg: porthole/games/, desc: the door never knows one game from another}
            - {pkg: porthole/cmd, desc: commands use the door and not the reverse}
        features:
          files: ["**/door/internal/features/**", "!$test"]
          deny:
            - {pkg: porthole/door/internal/terminal, desc: a feature serves every kind of console}
    forbidigo:
      forbid:
        - {pattern: '^time\.(Now|Since|Sleep)$', msg: a game has no clock}
    gocritic:
      disabled-checks: [appendAssign]
    misspell:
      locale: UK
      mode: restricted
  exclusions:
    presets: [std-error-handling]
    rules:
      - {linters: [forbidigo], path-except: ^games/}

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [porthole]

run:
  allow-parallel-runners: true
