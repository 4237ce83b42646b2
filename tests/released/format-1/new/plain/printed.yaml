# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  cards:
    Buried Chest:
      copies: 6
      revision: c9bd17a1d52b
      fields:
        art: open-treasure-chest
        cost: '0'
        kind: Treasure
        name: Buried Chest
        text: 'Gain 2 {coin}.

          *Somebody will be back for it.*'
    Fireball:
      copies: 4
      revision: f2da36b2599c
      fields:
        art: fireball
        cost: '3'
        kind: Spell
        name: Fireball
        text: Deal 3 {life} to any Creature.
    Grey Wolf:
      copies: 4
      revision: 15233004c926
      fields:
        art: wolf-head
        cost: '2'
        kind: Creature
        name: Grey Wolf
        text: Deals 1 {life} more for each other Wolf that you have in play.
    Old Dragon:
      copies: 1
      revision: 959bcbb468e0
      fields:
        art: spiked-dragon-head
        cost: '7'
        kind: Creature
        name: Old Dragon
        text: When it arrives, take **every** {coin} from one player.
    Second Thoughts:
      copies: 3
      revision: 24aa9dd04ffe
      fields:
        art: card-exchange
        cost: '1'
        kind: Spell
        name: Second Thoughts
        text: Discard your hand, then draw {params.hand} cards.
