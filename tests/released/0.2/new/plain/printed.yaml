# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  cards:
    Buried Chest:
      copies: 6
      revision: 5e00374aa10b
      fields:
        art: open-treasure-chest
        cost: '0'
        kind: Treasure
        name: Buried Chest
        text: 'Gain 2 {coin}.

          *Somebody will be back for it.*'
    Fireball:
      copies: 4
      revision: a3378b969f24
      fields:
        art: fireball
        cost: '3'
        kind: Spell
        name: Fireball
        text: Deal 3 {life} to any Creature.
    Grey Wolf:
      copies: 4
      revision: a9c884a20751
      fields:
        art: wolf-head
        cost: '2'
        kind: Creature
        name: Grey Wolf
        text: Deals 1 {life} more for each other Wolf that you have in play.
    Old Dragon:
      copies: 1
      revision: c5b035d73994
      fields:
        art: spiked-dragon-head
        cost: '7'
        kind: Creature
        name: Old Dragon
        text: When it arrives, take **every** {coin} from one player.
    Second Thoughts:
      copies: 3
      revision: 3a40658f9a25
      fields:
        art: card-exchange
        cost: '1'
        kind: Spell
        name: Second Thoughts
        text: Discard your hand, then draw {params.hand} cards.
