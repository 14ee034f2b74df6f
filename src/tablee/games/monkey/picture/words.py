"""The animals' names, and what each does."""

from tablee.display import N_

NAMES = {
    "1": N_("Ant"),
    "2": N_("Sparrow"),
    "3": N_("Snake"),
    "4": N_("Frog"),
    "5": N_("Tortoise"),
    "6": N_("Peacock"),
    "7": N_("Mongoose"),
    "8": N_("Buffalo"),
    "9": N_("Crocodile"),
    "10": N_("Elephant"),
    "11": N_("Tiger"),
    "monkey": N_("Monkey"),
}
POWERS = {
    "1": N_("Goes on anything, but you pick up every card of the pile that is not an Ant."),
    "2": N_("You may trade a card of your hand for one of your row."),
    "3": N_("You may look at one card in anyone’s row."),
    "7": N_("You play again."),
    "8": N_("The next card must be 8 or lower."),
    "11": N_("The pile is discarded."),
    "monkey": N_("Goes on anything. It copies the animal played with it, or else the one that it lands on."),
}
NO_POWER = N_("No power.")
BEANS = N_("The most beans after four deals win. The best places of a deal earn some, and the last gives some back.")
BLACK_CAT = N_("The Black Cat has closed the draw pile: hands are no longer refilled.")

# Each card's ground, and the deeper shade of its frame and number.
COLOURS = {
    "1": ("#ffe2cf", "#a8381b"),
    "2": ("#d5efff", "#1c6ca6"),
    "3": ("#ecdcff", "#6b3bb0"),
    "4": ("#fff6b8", "#7d6b00"),
    "5": ("#d3f5e6", "#12745a"),
    "6": ("#ffe0ee", "#b02a6c"),
    "7": ("#e3f5c2", "#4b7411"),
    "8": ("#ffd0c9", "#b51f24"),
    "9": ("#c6f1f5", "#0b6f80"),
    "10": ("#ffe9c2", "#96590a"),
    "11": ("#cdd6ff", "#2c3a96"),
    "monkey": ("#ffd83d", "#6b3d14"),
}
