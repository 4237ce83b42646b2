format: 1
title: Marché de nuit
note: Traduction automatique.
cards:
  coins:
    Coin: {name: Pièce}
strings:
  Worth: Valeur
  '**Fragile.** Gain {coin:3} and a [C].': '**Fragile.** Gagnez {coin:3} et une [C].'
  'Rare. Heal {life}, or draw {params.hand}.': 'Rare. Soignez {life}, ou piochez {params.hand}.'
  'A {gem} for a {card.price}.': 'Une {gem} pour {card.price}.'
glossary:
  Fragile: {word: Fragile, also: [Fragiles], text: Défaussez-la après usage.}
  Rare: {word: Rare, text: Une par étal.}
