"""All that players can say to each other. Only the id travels, and none of them can describe a hand."""

PHRASES = {
    "hello": "Hello!",
    "good_luck": "Good luck",
    "nice_one": "Nice one",
    "sorry": "Sorry, partner",
    "thanks": "Thanks, partner",
    "ouch": "Ouch",
    "one_moment": "One moment",
    "your_turn": "Your turn",
    "my_fault": "My fault",
    "nice_nil": "Nice nil",
    "good_set": "Good set",
    "last_game": "Last game for me",
    "good_game": "Good game",
    "another_game": "Another game?",
    "goodbye": "Goodbye",
}
