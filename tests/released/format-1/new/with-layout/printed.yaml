# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  cards:
    Grey Wolf:
      copies: 1
      revision: 1408f902de39
      fields:
        art: wolf-head
        attack: '2'
        cost: '2'
        flavor: It waits.
        habitat: The deep woods beyond the river
        name: Grey Wolf
        text: Gets **+1 Attack** in a pack.
        type: Hunter
    Old Dragon:
      copies: 1
      revision: ddc48aac6fd7
      fields:
        attack: '8'
        color: '#e8c547'
        cost: 3 gold
        name: Old Dragon
        text: Take all the gold.
        type: Tyrant
