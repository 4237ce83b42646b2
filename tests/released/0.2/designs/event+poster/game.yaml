# yaml-language-server: $schema=game.schema.json
# Build this game with `cardgen build`, or only check it with `cardgen validate`.
format: 1
title: "event+poster"
card: {size: poker}

decks:
  cards:
    cards: cards.csv
    layout: front.xml.j2
    back: back.xml.j2
    # Missing art and unknown icons are only warnings. Remove this before the final print.
    lenient: true
    # What each field is, for when you choose another design.
    roles: {title: Name, type: Type, text: Text, flavor: Flavor, art: [Art, Name]}
    hide: []

# The fonts and colours of every layout. Change them here, and all cards follow.
theme:
  fonts:
    title: Source Sans 3
    text: Alegreya
    label: Josefin Sans
  weights:
    title: black
  colors:
    paper: "#f6eedb"
    ink: "#1f1b1a"
    dark: "#1f1b1a"
    accent: "#f4b73a"
    main: "#c3361f"
  palette: ["#c3361f", "#1f6285", "#3c7440", "#b26410", "#6a4487", "#17726e", "#a53560", "#57534e"]
  types:
    Disaster: "#c3361f"
    Weather: "#1f6285"
    Good news: "#3c7440"
