# French. Machine-translated, and not checked by a native speaker.
# Build it with: cardgen build sharewood --lang fr
format: 1
note: Traduction automatique, non relue. (Machine-translated, and not proofread.)

strings:
  A: A
  J: V
  Q: D
  K: R

  Market Days: Jours de marché
  Set up.: Préparation.
  Shuffle {params.suits} suits. Deal {params.hand}&nbsp;cards each; the rest are out.:
    Mélangez {params.suits}&nbsp;couleurs. Donnez {params.hand}&nbsp;cartes à chacun&nbsp;; écartez le reste.
  On each of {params.days} days: Chacun des {params.days} jours
  Bargain: Négociez.
  "openly. Bluff at will: no&nbsp;promise binds.": À voix haute. Aucune promesse n’engage.
  Play: Jouez
  one card each, face down, then reveal them together.: chacun une carte cachée, puis révélez-les.
  Equal ranks.: Même valeur.
  Two such cards swap; three or more pass clockwise among their players.:
    Deux cartes s’échangent&nbsp;; à trois ou plus, elles tournent en sens horaire.
  Robin Hood: Robin
  swaps the highest card with the lowest, but not if either rank is shared.:
    échange la plus forte et la plus faible, si chacune est seule de sa valeur.
  swaps the highest unmatched card with the lowest unmatched card.:
    échange la plus forte et la plus faible des cartes seules de leur valeur.
  Stockpile: Gardez
  the card you end the day with, face up, traded or not.: la carte qui vous reste, face visible, en réserve.

  The Reckoning: Les comptes
  After day {params.days}: Après le jour {params.days}
  Discard: Défaussez
  what is left of your hand.: le reste de votre main.
  Ranks.: Valeurs.
  Ace&nbsp;1, Jack&nbsp;11, Queen&nbsp;12, King&nbsp;13.: As&nbsp;1, Valet&nbsp;11, Dame&nbsp;12, Roi&nbsp;13.
  Aces: Les As
  were 1 until now. All at once and in secret, make each of yours 1 or 14, for both sum and score.:
    valaient 1. Ensemble et en secret, fixez chacun des vôtres à 1 ou 14, pour la somme et le score.
  Rob the rich.: Volez les riches.
  In each suit, add up your stockpile’s ranks. Whoever has the highest sum discards that suit; tied players all do.:
    Additionnez votre réserve par couleur. Qui a la plus forte somme, même ex&nbsp;æquo, défausse cette couleur.
  Score: Marquez
  your highest remaining card of each suit, added up.: votre plus forte carte restante de chaque couleur.
  The winner: Le gagnant
  is the merchant with the highest score.: est le marchand au meilleur score.
  has the highest total after {params.rounds} rounds.: a le meilleur total après {params.rounds} manches.

  # The score pad, and the rulebook's diagram and examples. The rest is in rulebook.fr.md.
  Round: Manche
  Total: Total
  Left out: Écartées
  Room for your stockpile: Place pour votre réserve
  Your hand: Votre main
  Reference: Aide de jeu
  Score pad: Scores
  Leaves: Feuilles
  Coins: Deniers
  Shields: Blasons
  Arrows: Flèches
  rules: règles
  Icons made by {authors}. From {site}, under {license}.: Icônes de {authors}. Tirées de {site}, sous licence {license}.
  ? >-
    Sharewood was devised together by five designers at BGG.CON, among them Emerson Matsuuchi,
    Chris Rowlands, Adam S. and Mark Streed. The cards' look and wording, and the rulings where
    their rules are silent, are cardgen's.
  : >-
    Sharewood a été conçu à BGG.CON par cinq auteurs, dont Emerson Matsuuchi, Chris Rowlands,
    Adam S. et Mark Streed. L’aspect et le texte des cartes sont de cardgen, ainsi que les
    précisions apportées là où leurs règles ne disent rien.

  # The tuck box.
  5 minutes a round (an estimate): 5 minutes la manche (estimation)
  score pads: fiches de score
  A game of bargains and bluffs: Un jeu de négoce et de bluff
  Grow rich in Nottingham, but never so rich that Robin Hood notices.:
    Enrichissez-vous à Nottingham, mais sans attirer l’œil de Robin des Bois.
  playing cards: cartes à jouer
  reference cards: aides de jeu
  "{count} players": "{count} joueurs"
  "Box {number} of {total}": "Boîte {number} sur {total}"
  "{count} of the {total}": "{count} des {total}"
  tuck box: étui
  GLUE: COLLE
  Print on card at 100% (actual size). The front should be as wide as the first measure above.:
    Imprimez sur carton à 100 % (taille réelle). La largeur de la face doit être la première mesure ci-dessus.
  Score the dashed lines with a blunt point, then cut along the solid ones.:
    Marquez les pointillés avec une pointe émoussée, puis découpez le long des traits pleins.
  Fold each dashed line away from the printed side. Stick the long GLUE tab inside the far side.:
    Pliez chaque pointillé, face imprimée dehors. Collez la longue patte COLLE dans le côté opposé.
  At the bottom, fold in the two small flaps, then the GLUE flap, and stick the last panel over it.:
    En bas, repliez les deux petits rabats, puis le rabat COLLE, et collez le dernier panneau dessus.
  Put the cards in, fold in the top flaps, and tuck the lid in behind the thumb notch.:
    Rangez les cartes, repliez les rabats du haut et glissez le couvercle derrière l’encoche.
  "Only the ends of each fold are marked: lay a ruler between them.":
    Seules les extrémités de chaque pli sont marquées ; reliez-les avec une règle.
  1 booklet: 1 livret

  # The booklet.
  booklet: livret
  Notes: Notes
  Print on thin paper at 100% (actual size), on both sides, flipping on the long edge.:
    Imprimez sur papier fin à 100 % (taille réelle), en recto verso, retourné sur le bord long.
  Print on thin paper at 100% (actual size), on both sides, flipping on the short edge.:
    Imprimez sur papier fin à 100 % (taille réelle), en recto verso, retourné sur le bord court.
  "Cut out each pair of pages at its corner marks. The dashed marks show the fold: do not cut there.":
    Découpez chaque double page selon ses repères d’angle. Les pointillés indiquent le pli ; n’y coupez pas.
  Lay the cover face down. Stack the other pieces on it so that the left page reads 2, then 4, then 6, and so on.:
    Posez la couverture face contre table. Empilez le reste dessus, pour lire à gauche la page 2, puis 4, puis 6, etc.
  Fold the stack in half, and staple or sew it through the fold.:
    Pliez la pile en deux, puis agrafez-la ou cousez-la dans le pli.
