# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  cards:
    Night Owl:
      copies: 1
      revision: e964e73f5160
      fields:
        art: owl
        cost: '2'
        flavor: Nothing gets past her.
        name: Night Owl
        text: Look at the **top card** of any deck.
        type: Companion
    Sly Fox:
      copies: 1
      revision: b4df1a3ac07a
      fields:
        art: fox-head
        cost: '3'
        flavor: It was yours a moment ago.
        name: Sly Fox
        text: '**Swap a card** with the player on your left.'
        type: Companion
    Storm Lantern:
      copies: 1
      revision: b1ca276fa049
      fields:
        art: lantern-flame
        cost: '1'
        flavor: Mind the moths.
        name: Storm Lantern
        text: You may explore **after dark**.
        type: Tool
