# The goods. `art` names a drawing in templates/shopgifting-kinder/drawings.xml.j2.
- {name: Wood, art: logs, copies: 20}
- {name: Stone, art: boulders, copies: 18}
- {name: Water, art: pail, copies: 17}
- {name: Wheat, art: sheaf, copies: 16}
- {name: Brick, art: bricks, copies: 14}
