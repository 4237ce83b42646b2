# yaml-language-server: $schema=game.schema.json
# Build this game with `cardgen build`, or only check it with `cardgen validate`.
format: 1
title: studio
card: {size: a5}

decks:
  cards:
    cards: cards.csv
    layout: front.xml.j2
    back: back.xml.j2
    # Missing art and unknown icons are only warnings. Remove this before the final print.
    lenient: true
    # What each field is, for when you choose another design.
    roles: {title: Name}
    hide: []
  Tokens:
    cards: tokens.csv
    roles:
      title: Name
      art: [Picture, Name]
    card:
      size: 38x38
      shape: round
    layout: tokens-token-front.xml.j2
    back: tokens-token-back.xml.j2

# The fonts and colours of every layout. Change them here, and all cards follow.
theme:
  fonts:
    title: Young Serif
    text: Nunito
    label: Nunito
  weights:
    title: normal
  colors:
    paper: "#fff7e3"
    ink: "#3b2a22"
    dark: "#33281f"
    accent: "#f6c445"
    main: "#1f7a72"
  palette: ["#3f8443", "#c4452b", "#2d76ad", "#c27a12", "#7d559f", "#1f7a72", "#b84570", "#6f6a62"]
silence: [empty-slots]
