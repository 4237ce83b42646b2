# One a player. A caught player lays it front up, turns it after one missed round, and returns it after the next.
- name: Caught
  copies: 6

# For whoever shops first.
- name: Start
