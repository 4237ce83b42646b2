# One entry a card. `art` is an icon's name, or an image file such as art/wolf.png.
- name: Grey Wolf
  kind: Creature
  cost: 2
  copies: 4
  art: wolf-head
  text: Deals 1 {life} more for each other Wolf that you have in play.

- name: Old Dragon
  kind: Creature
  cost: 7
  art: spiked-dragon-head
  text: When it arrives, take **every** {coin} from one player.

- name: Fireball
  kind: Spell
  cost: 3
  copies: 4
  art: fireball
  text: Deal 3 {life} to any Creature.

- name: Second Thoughts
  kind: Spell
  cost: 1
  copies: 3
  art: card-exchange
  text: Discard your hand, then draw {params.hand} cards.

- name: Buried Chest
  kind: Treasure
  cost: 0
  copies: 6
  art: open-treasure-chest
  text: |
    Gain 2 {coin}.
    *Somebody will be back for it.*
