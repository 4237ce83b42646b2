# yaml-language-server: $schema=game.schema.json
# Build this game with `cardgen build`, or only check it with `cardgen validate`.
format: 1
title: "trivia+playful"
card: {size: poker}

decks:
  cards:
    cards: cards.csv
    layout: front.xml.j2
    back: back.xml.j2
    # Missing art and unknown icons are only warnings. Remove this before the final print.
    lenient: true
    # What each field is, for when you choose another design.
    roles: {type: Category, text: Question, art: [Icon, A], title: A}
    hide: []

# The fonts and colours of every layout. Change them here, and all cards follow.
theme:
  fonts:
    title: Nunito
    text: Nunito
    label: Nunito
  weights:
    title: extrabold
  colors:
    paper: "#fffdf8"
    ink: "#231c3d"
    dark: "#241b4b"
    accent: "#ffd23f"
    main: "#5b3fd1"
  palette: ["#d42a63", "#1670d0", "#0b8560", "#d1500f", "#7a3fd1", "#087f94", "#b02aa6", "#56607f"]
  types:
    Nature: "#0b8560"
    Space: "#d42a63"
    History: "#d1500f"
