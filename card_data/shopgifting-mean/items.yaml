# Twelve Items in each of six departments. Cheap Items mostly have the high Thief Numbers, and steal first.
# An Item has a `power` and its `text`, or else a line of `flavour`. Where cards share a power, the
# first names its text (&name) and the others repeat it (*name). `finish` colours the `art`, and `drop`
# lowers it by so many millimetres to stand on its plinth.

# Fashion
- name: Regifted Socks
  department: Fashion
  price: 1
  thief_number: 69
  art: socks
  finish: ivory
  flavour: Three birthdays old, and never once worn.

- name: Utter Spectacles
  department: Fashion
  price: 2
  thief_number: 60
  art: spectacles
  finish: gold
  drop: 5
  flavour: Make one of yourself.

- name: Old School Tie
  department: Fashion
  price: 2
  thief_number: 65
  art: tie
  finish: jade
  power: {kind: pay, effect: alibi}
  text: 'If found short, you are **not caught**, but the purchase still fails.'

- name: Kid Gloves
  department: Fashion
  price: 3
  thief_number: 34
  art: gloves
  finish: ivory
  drop: 1
  power: {kind: night, effect: light-loot, amount: 2}
  text: &light-loot 'Your loot counts **{card.power.amount} less** against the Money tonight, but never below 0.'

- name: Borrowed Umbrella
  department: Fashion
  price: 2
  thief_number: 22
  art: umbrella
  finish: silver
  flavour: Saved for somebody else’s rainy day.

- name: Biggest Fan
  department: Fashion
  price: 3
  thief_number: 51
  art: handheld-fan
  finish: rose
  drop: 1
  flavour: Follows you everywhere, and never stops waving.

- name: Tiptoe Slippers
  department: Fashion
  price: 4
  thief_number: 21
  art: ballerina-shoes
  finish: rose
  power: {kind: night, effect: escape}
  text: 'If the thieves are caught, **you are not**, but your loot still goes back.'

- name: Bottomless Bag
  department: Fashion
  price: 4
  thief_number: 66
  art: hand-bag
  finish: copper
  power: {kind: night, effect: second-item, limit: 3}
  text: 'You may steal a **second Item** too, if it is priced {card.power.limit} or less.'

- name: Getaway Heels
  department: Fashion
  price: 5
  thief_number: 28
  art: high-heel
  finish: gold
  drop: 1
  flavour: Good for nine yards, on carpet.

- name: Tip-Top Hat
  department: Fashion
  price: 6
  thief_number: 17
  art: top-hat
  finish: silver
  drop: 2
  power: {kind: score, effect: per-department, amount: 1, department: Fashion}
  text: &per-department >-
    **+{card.power.amount}** for each **{card.power.department}** Item that you hold, this one included.

- name: Whiff of Scandal
  department: Fashion
  price: 7
  thief_number: 13
  art: delicate-perfume
  finish: jade
  flavour: Lingers for years.

- name: Scandalous Frock
  department: Fashion
  price: 9
  thief_number: 4
  art: large-dress
  finish: gold
  flavour: Banned in two hotels. Sold out in both.

# Jewellery
- name: Paste Earrings
  department: Jewellery
  price: 2
  thief_number: 59
  art: drop-earrings
  finish: jade
  power: {kind: pay, effect: worth, amount: 6}
  text: &worth 'Counts as **{card.power.amount}** in a payment.'

- name: Medal for Modesty
  department: Jewellery
  price: 2
  thief_number: 62
  art: ribbon-medal
  finish: gold
  flavour: Awarded by the wearer.

- name: Key to the City
  department: Jewellery
  price: 3
  thief_number: 33
  art: pendant-key
  finish: gold
  power: {kind: night, effect: cheap-bail, amount: 3}
  text: 'If you are caught tonight, your **bail is only {card.power.amount}**.'

- name: Loose Connection
  department: Jewellery
  price: 3
  thief_number: 49
  art: gem-pendant
  finish: jade
  flavour: Related to a duke, by a thread.

- name: Hot Wristwatch
  department: Jewellery
  price: 4
  thief_number: 40
  art: watch
  finish: rose
  power: {kind: pay, effect: worth, amount: 8}
  text: *worth

- name: Change of Heart
  department: Jewellery
  price: 4
  thief_number: 37
  art: heart-necklace
  finish: rose
  flavour: The picture inside comes out easily.

- name: Uncle’s Ticker
  department: Jewellery
  price: 5
  thief_number: 30
  art: pocket-watch
  finish: gold
  flavour: He would have wanted you to have it. Eventually.

- name: Pearls to Clutch
  department: Jewellery
  price: 7
  thief_number: 12
  art: pearl-necklace
  finish: ivory
  flavour: For when you hear what the neighbours did.

- name: Burglar’s Despair
  department: Jewellery
  price: 6
  thief_number: 15
  art: strongbox
  finish: silver
  power: {kind: protect, effect: guard-department, department: Jewellery}
  text: '**{card.power.department}** Items cannot be stolen.'

- name: Second-Best Ring
  department: Jewellery
  price: 8
  thief_number: 6
  art: ring-box
  finish: rose
  flavour: Engraved “Forever”, with room for a new name.

- name: Weekday Tiara
  department: Jewellery
  price: 10
  thief_number: 3
  art: tiara
  finish: gold
  drop: 4
  flavour: Just something to wear round the house.

- name: The Big Apology
  department: Jewellery
  price: 12
  thief_number: 1
  art: cut-diamond
  finish: silver
  drop: 1.5
  flavour: Whatever did he do?

# Home
- name: Gossip’s Teapot
  department: Home
  price: 2
  thief_number: 56
  art: teapot
  finish: ivory
  drop: 3.5
  flavour: Spills at the slightest encouragement.

- name: Old Flame
  department: Home
  price: 2
  thief_number: 58
  art: candle-holder
  finish: gold
  flavour: Best not rekindled.

- name: Alarming Clock
  department: Home
  price: 3
  thief_number: 52
  art: alarm-clock
  finish: copper
  power: {kind: protect, effect: heavy-loot, amount: 1}
  text: 'Each stolen Item counts **{card.power.amount} more** against the Money.'

- name: Nearly Ming Vase
  department: Home
  price: 3
  thief_number: 55
  art: porcelain-vase
  finish: jade
  power: {kind: pay, effect: worth-per-card, amount: 2}
  text: 'Counts as **{card.power.amount} for each card** in the payment, itself included.'

- name: Flattering Mirror
  department: Home
  price: 4
  thief_number: 39
  art: mirror-mirror
  finish: silver
  flavour: Runs ten years slow.

- name: Shady Lamp
  department: Home
  price: 4
  thief_number: 36
  art: bed-lamp
  finish: gold
  flavour: It saw nothing. It was off at the time.

- name: Granny’s Rocker
  department: Home
  price: 5
  thief_number: 27
  art: rocking-chair
  finish: copper
  drop: 1
  flavour: She has been off it for years.

- name: Informer’s Phone
  department: Home
  price: 5
  thief_number: 31
  art: candlestick-phone
  finish: gold
  power: {kind: protect, effect: bar-low-thieves, limit: 32}
  text: 'Thieves with a **Thief Number of {card.power.limit} or less** cannot steal.'

- name: Resident Cuckoo
  department: Home
  price: 5
  thief_number: 29
  art: cuckoo-clock
  finish: copper
  power: {kind: score, effect: per-department, amount: 1, department: Home}
  text: *per-department

- name: Bust of Somebody
  department: Home
  price: 6
  thief_number: 16
  art: philosopher-bust
  finish: ivory
  power: {kind: score, effect: per-different-department, amount: 1}
  text: '**+{card.power.amount}** for each **different department** among your Items.'

- name: Gin Bathtub
  department: Home
  price: 7
  thief_number: 14
  art: bathtub
  finish: ivory
  flavour: Serves forty. Sleeps one.

- name: Fainting Couch
  department: Home
  price: 8
  thief_number: 8
  art: sofa
  finish: rose
  drop: 3
  flavour: Sit down before you read the price.

# Food
- name: Yesterday’s Croissant
  department: Food
  price: 1
  thief_number: 67
  art: croissant
  finish: gold
  drop: 5
  flavour: Imported from Paris, on foot.

- name: Pretty Pickle
  department: Food
  price: 1
  thief_number: 68
  art: pickle
  finish: jade
  drop: 1
  flavour: You will be in one shortly.

- name: Hush Chocolate
  department: Food
  price: 1
  thief_number: 70
  art: chocolate-bar
  finish: copper
  power: {kind: pay, effect: worth, amount: 4}
  text: *worth

- name: Sticky Fingers
  department: Food
  price: 2
  thief_number: 46
  art: honey-jar
  finish: gold
  power: {kind: night, effect: pocket-money, amount: 2}
  text: 'If you steal and are not caught, take **{card.power.amount} in Money** from the deck.'

- name: Very Dry Martini
  department: Food
  price: 3
  thief_number: 54
  art: martini
  finish: silver
  flavour: Strictly for the olive, officer.

- name: Twisted Story
  department: Food
  price: 3
  thief_number: 47
  art: pretzel
  finish: copper
  drop: 2
  flavour: Take it with a pinch of salt.

- name: Big Cheese
  department: Food
  price: 4
  thief_number: 44
  art: cheese-wedge
  finish: gold
  drop: 2
  power: {kind: score, effect: pair, amount: 2, partner: Château Alibi}
  text: &pair '**+{card.power.amount}** if you also hold the **{card.power.partner}**.'

- name: Château Alibi
  department: Food
  price: 5
  thief_number: 32
  art: wine-bottle
  finish: rose
  power: {kind: score, effect: pair, amount: 2, partner: Big Cheese}
  text: *pair

- name: Just Deserts
  department: Food
  price: 5
  thief_number: 23
  art: cupcake
  finish: rose
  flavour: Everybody gets theirs in the end.

- name: Show-Off Pineapple
  department: Food
  price: 4
  thief_number: 43
  art: pineapple
  finish: gold
  power: {kind: score, effect: per-department, amount: 1, department: Food}
  text: *per-department

- name: Jilted Cake
  department: Food
  price: 6
  thief_number: 20
  art: stairs-cake
  finish: ivory
  flavour: Ordered in haste. Reduced to tiers.

- name: Oyster Surprise
  department: Food
  price: 7
  thief_number: 11
  art: oyster-pearl
  finish: silver
  flavour: Chew carefully.

# Music
- name: Watchman’s Whistle
  department: Music
  price: 2
  thief_number: 64
  art: whistle
  finish: silver
  drop: 2.5
  power: {kind: protect, effect: first-thief-only}
  text: &first-thief-only 'Of several thieves tonight, **only the first** may steal.'

- name: Unsolicited Banjo
  department: Music
  price: 2
  thief_number: 61
  art: banjo
  finish: ivory
  flavour: The gift that clears a room.

- name: Shakedown Maracas
  department: Music
  price: 2
  thief_number: 57
  art: maracas
  finish: copper
  flavour: Nice party. Shame if it got loud.

- name: Tattletale Bell
  department: Music
  price: 3
  thief_number: 48
  art: ringing-bell
  finish: gold
  power: {kind: protect, effect: guard-expensive, limit: 6}
  text: 'Items **priced {card.power.limit} or more** cannot be stolen.'

- name: Nephew’s First Drum
  department: Music
  price: 3
  thief_number: 53
  art: drum
  finish: rose
  drop: 1
  flavour: For a child who lives somewhere else.

- name: Main Squeeze
  department: Music
  price: 4
  thief_number: 38
  art: accordion
  finish: rose
  drop: 3
  power: {kind: pay, effect: worth-in-department, amount: 11, department: Music}
  text: 'Counts as **{card.power.amount}** in a payment for a **{card.power.department}** Item.'

- name: Your Own Trumpet
  department: Music
  price: 5
  thief_number: 24
  art: trumpet
  finish: gold
  flavour: Nobody else is going to blow it.

- name: Tax Fiddle
  department: Music
  price: 5
  thief_number: 26
  art: violin
  finish: copper
  power: {kind: pay, effect: double-money}
  text: 'All the Money in the same payment **counts double**.'

- name: Midnight Sax
  department: Music
  price: 6
  thief_number: 19
  art: saxophone
  finish: gold
  power: {kind: score, effect: per-department, amount: 1, department: Music}
  text: *per-department

- name: Grounds for Divorce
  department: Music
  price: 6
  thief_number: 18
  art: bagpipes
  finish: jade
  flavour: Also known as bagpipes.

- name: Harp on Credit
  department: Music
  price: 8
  thief_number: 7
  art: harp
  finish: gold
  flavour: Forty-seven strings attached.

- name: Grand Larceny
  department: Music
  price: 11
  thief_number: 2
  art: grand-piano
  finish: ivory
  flavour: Lift with the knees, and act natural.

# Novelty
- name: Sitting Duck
  department: Novelty
  price: 1
  thief_number: 72
  art: plastic-duck
  finish: gold
  drop: 1
  flavour: Practically asking to be taken.

- name: Dizzy Spinner
  department: Novelty
  price: 1
  thief_number: 71
  art: spinning-top
  finish: jade
  power: {kind: score, effect: per-cheap-item, amount: 1, limit: 3}
  text: >-
    **+{card.power.amount}** for each Item **priced {card.power.limit} or less** that you hold, this one included.

- name: Cheap Skate
  department: Novelty
  price: 2
  thief_number: 63
  art: roller-skate
  finish: silver
  flavour: Sold singly.

- name: Perfect Disguise
  department: Novelty
  price: 3
  thief_number: 35
  art: carnival-mask
  finish: gold
  drop: 3
  power: {kind: night, effect: keep-loot, limit: 3}
  text: 'If you are caught, you still **keep your loot** if it is priced {card.power.limit} or less.'

- name: Greedy Pig
  department: Novelty
  price: 3
  thief_number: 50
  art: piggy-bank
  finish: rose
  power: {kind: score, effect: per-money-card, amount: 1, limit: 6}
  text: '**+{card.power.amount}** for each **Money card** that you hold, up to +{card.power.limit}.'

- name: Yes-Man
  department: Novelty
  price: 3
  thief_number: 45
  art: puppet
  finish: ivory
  flavour: Could not agree more.

- name: Store Detective
  department: Novelty
  price: 4
  thief_number: 42
  art: goose
  finish: ivory
  power: {kind: protect, effect: first-thief-only}
  text: *first-thief-only

- name: Lawn Ornament
  department: Novelty
  price: 4
  thief_number: 41
  art: flamingo
  finish: rose
  flavour: Has only one leg to stand on.

- name: Nosy Binoculars
  department: Novelty
  price: 5
  thief_number: 25
  art: binoculars
  finish: copper
  drop: 4
  flavour: For birds. The ones at number twelve.

- name: Cat Burglar
  department: Novelty
  price: 6
  thief_number: 9
  art: cat
  finish: silver
  power: {kind: night, effect: light-loot, amount: 3}
  text: *light-loot

- name: Inside Information
  department: Novelty
  price: 7
  thief_number: 10
  art: crystal-ball
  finish: silver
  flavour: It knew that you would take it.

- name: Gilded Cage
  department: Novelty
  price: 9
  thief_number: 5
  art: bird-cage
  finish: gold
  flavour: The canary sang, and got off lightly.
