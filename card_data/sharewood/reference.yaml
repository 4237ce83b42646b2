# The rules on one two-sided card. A step with `when` is printed only if the params have those
# values, and one with `unless` only if they do not. One with only a `head` is a heading.
- name: Reference

  front_title: Market Days
  front:
    - icon: card-draw
      head: Set up.
      text: Shuffle {params.suits} suits. Deal {params.hand}&nbsp;cards each; the rest are out.
    - head: On each of {params.days} days
    - icon: shaking-hands
      head: Bargain
      text: "openly. Bluff at will: no&nbsp;promise binds."
    - icon: card-play
      head: Play
      text: one card each, face down, then reveal them together.
    - icon: clockwise-rotation
      head: Equal ranks.
      text: Two such cards swap; three or more pass clockwise among their players.
    - icon: robin-hood-hat
      when: {robin: strict}
      head: Robin Hood
      text: swaps the highest card with the lowest, but not if either rank is shared.
    - icon: robin-hood-hat
      when: {robin: unmatched}
      head: Robin Hood
      text: swaps the highest unmatched card with the lowest unmatched card.
    - icon: swap-bag
      head: Stockpile
      text: the card you end the day with, face up, traded or not.

  back_title: The Reckoning
  back:
    - head: After day {params.days}
    - icon: card-discard
      head: Discard
      text: what is left of your hand.
    - icon: queen-crown
      when: {aces: low}
      head: Ranks.
      text: Ace&nbsp;1, Jack&nbsp;11, Queen&nbsp;12, King&nbsp;13.
    - icon: queen-crown
      when: {aces: choose}
      head: Aces
      text: were 1 until now. All at once and in secret, make each of yours 1 or 14, for both sum and score.
    - icon: target-arrows
      head: Rob the rich.
      text: >-
        In each suit, add up your stockpile’s ranks. Whoever has the highest sum discards that suit;
        tied players all do.
    - icon: two-coins
      head: Score
      text: your highest remaining card of each suit, added up.
    - icon: laurel-crown
      when: {rounds: 1}
      head: The winner
      text: is the merchant with the highest score.
    - icon: laurel-crown
      unless: {rounds: 1}
      head: The winner
      text: has the highest total after {params.rounds} rounds.
