format: 1
title: Le Port
cards:
  ships:
    Cutter: {name: Cotre, type: Navire}
strings:
  Port: Quai
  '{count} minutes': '{count} min'
  1 booklet: 1 livret
glossary:
  Moored: {word: Amarré, text: Il reste au port.}
