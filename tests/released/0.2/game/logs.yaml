- name: Long
  ship: Cutter
  onto: cards
  text: We left the harbour before dawn with the wind behind us, and by noon the land was gone. **The cook swore that he had seen a whale**, but nobody else had, and we sailed on for days in the rain until the gulls came back.
- name: Short
  ship: Cutter
  onto: back
  text: A calm day, on which we mended the sails and the nets, and slept on deck until the evening bell rang and the cook called us below for a supper of fish.
