# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  cards:
    Buried Chest:
      copies: 6
      revision: 7fa9bd904b39
      fields:
        art: open-treasure-chest
        cost: '0'
        name: Buried Chest
        text: Gain **2 coins**, or draw a card and bury this again.
        type: Treasure
    Fireball:
      copies: 4
      revision: 45a5a888507a
      fields:
        art: fireball
        cost: '3'
        name: Fireball
        text: Deal **3 damage** to any Creature, and 1 to each of its neighbours.
        type: Spell
    Grey Wolf:
      copies: 4
      revision: 1e4d12c0dff1
      fields:
        art: wolf-head
        attack: '2'
        cost: '2'
        health: '3'
        name: Grey Wolf
        text: Gets **+1 Attack** for each other Wolf that you have in play.
        type: Creature
    Old Dragon:
      copies: 1
      revision: 28c7cb05f126
      fields:
        art: spiked-dragon-head
        attack: '8'
        cost: '7'
        health: '8'
        name: Old Dragon
        text: When it arrives, take **every** coin from one player.
        type: Creature
