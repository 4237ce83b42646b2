# What things cost their holder. The layout draws both the tokens and the words from `trade`.

# Prices of goods. All but the designer's are one Item for one, so no loop of trades can gain.
# No card buys Wood for 1 Stone, which would leave the designer's Woodcutter no use.
- name: Brickworks  # One of the designer's examples
  trade: {give: {or: [2 Wood, 2 Stone]}, get: 1 Brick}
- name: Village Kiln
  trade: {give: {or: [1 Water, 1 Wheat]}, get: 1 Brick}
- name: Clay Pit
  trade: {give: {or: [1 Stone, 1 Water]}, get: 1 Brick}
- name: Potter’s Yard
  trade: {give: {or: [1 Wood, 1 Wheat]}, get: 1 Brick}
- name: Woodcutter  # One of the designer's examples
  trade: {give: 2 Stone, get: 1 Wood}
- name: Timber Yard
  trade: {give: {or: [1 Brick, 1 Water]}, get: 1 Wood}
- name: Sawmill
  trade: {give: {or: [1 Water, 1 Wheat]}, get: 1 Wood}
- name: Old Orchard
  trade: {give: {or: [1 Wheat, 1 Brick]}, get: 1 Wood}
- name: Stonemason
  trade: {give: {or: [1 Brick, 1 Wood]}, get: 1 Stone}
- name: Hill Quarry
  trade: {give: {or: [1 Wood, 1 Wheat]}, get: 1 Stone}
- name: Pebble Beach
  trade: {give: {or: [1 Water, 1 Brick]}, get: 1 Stone}
- name: Ploughed Field
  trade: {give: {or: [1 Wheat, 1 Water]}, get: 1 Stone}
- name: Water Carrier
  trade: {give: {or: [1 Wheat, 1 Stone]}, get: 1 Water}
- name: Mountain Spring
  trade: {give: {or: [1 Stone, 1 Wood]}, get: 1 Water}
- name: Millpond
  trade: {give: {or: [1 Wood, 1 Brick]}, get: 1 Water}
- name: Granary
  trade: {give: {or: [1 Brick, 1 Stone]}, get: 1 Wheat}
- name: Harvest Fair
  trade: {give: {or: [1 Wood, 1 Water]}, get: 1 Wheat}
- name: Sunny Acre
  trade: {give: {or: [1 Stone, 1 Wood]}, get: 1 Wheat}

# Improvements. Most take several of one good, which a player seldom draws and so must buy.
- name: Sign Painter  # One of the designer's examples
  trade: {give: 1 Wood, get: 1 Shop Sign}
- name: Town Crier
  trade: {give: 3 Wood, get: 1 Notice Board}
- name: Bill Poster
  trade: {give: 3 Water, get: 1 Notice Board}
- name: Dog Trainer
  trade: {give: {or: [3 Brick, 3 Wheat]}, get: 1 Kennel}
- name: Wheelwright
  trade: {give: 3 Stone, get: 1 Handcart}
- name: Carpenter  # One of the designer's examples
  trade: {give: {and: [1 Brick, 2 Wood]}, get: 1 Home}
- name: Thatcher
  trade: {give: 3 Wheat, get: 1 Home}
- name: Well Digger
  trade: {give: {and: [3 Stone, 1 Water]}, get: 1 Well}
- name: Water Diviner
  trade: {give: {and: [3 Brick, 1 Water]}, get: 1 Well}
- name: Night Watch
  trade: {give: 4 Stone, get: 1 Watchtower}
- name: Tea Merchant
  trade: {give: {and: [3 Water, 1 Wheat]}, get: 1 Tea Room}
- name: Village Gossip
  trade: {give: {and: [3 Wheat, 1 Water]}, get: 1 Tea Room}
- name: Awning Maker
  trade: {give: 4 Wood, get: 1 Market Stall}
- name: Scale Maker
  trade: {give: 4 Brick, get: 1 Weigh House}
- name: Market Clerk
  trade: {give: 4 Water, get: 1 Weigh House}
- name: Master Baker
  trade: {give: {and: [3 Wheat, 1 Brick]}, get: 1 Bakery}
- name: Miller
  trade: {give: {and: [4 Stone, 1 Brick]}, get: 1 Windmill}
- name: Millwright
  trade: {give: {and: [4 Wood, 1 Stone]}, get: 1 Windmill}
