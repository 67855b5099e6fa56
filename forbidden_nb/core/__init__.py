"""What both games share: cells, decks, rule fields, actions, events and the Game."""
