# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  cards:
    Halcyon Relay:
      copies: 1
      revision: 88ccc369eff9
      fields:
        art: satellite
        cargo: '4'
        cost: '6'
        flavor: Always listening.
        hull: '7'
        name: Halcyon Relay
        speed: '0'
        text: Your ships within two jumps **share their cargo**.
        type: Station
    Kestrel Mk II:
      copies: 1
      revision: 7c99737d9479
      fields:
        art: interceptor-ship
        cargo: '1'
        cost: '3'
        flavor: Gone before the echo.
        hull: '2'
        name: Kestrel Mk II
        speed: '5'
        text: After it moves, **look at any face-down system** that is one jump away.
        type: Scout
    Red Comet:
      copies: 1
      revision: 0c78893864e3
      fields:
        art: spaceship
        cargo: '2'
        cost: '4'
        flavor: Paid for in parts.
        hull: '3'
        name: Red Comet
        speed: '4'
        text: When it wins a fight, **take one cargo** from the loser.
        type: Raider
