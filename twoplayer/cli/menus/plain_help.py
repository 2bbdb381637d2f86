"""What `?` says under --plain. It is in whole sentences, for screen readers."""

from twoplayer.model import Rules

_PAGES = {
    "title": [
        "Type a letter or a number from the menu, and press Enter.",
        "Enter alone goes back from a menu.",
    ],
    "placing": [
        "A cell is a row's letter and a column's number, such as B7.",
        "Type the two ends of the next ship, as in B2 B6, or one end and a direction, "
        "as in B2 right or B2 down.",
        "R places the rest at random, and U takes the last step back.",
        "G turns the grid off or on. On it, * is one of your ships.",
        "Type menu to go to the title. What you have placed is kept.",
    ],
    "turn": [
        "Sink the enemy's whole fleet to win.",
        "To fire, type a cell, such as B7 for row B, column 7.",
        "In a salvo, type one cell or several at a time. U takes the last one back.",
        "L lists your shots row by row, and the enemy's ships.",
        "G turns the grid off or on. On it, H is a hit, M is a miss, ~ is an old miss "
        "that a ship may have sailed onto, and _ has not been fired at.",
        "O tells where your own fleet lies, and where it has been hit.",
        "S saves to game.txt. Every move is also saved for you, to resume with R.",
        "Type resign to give the game up, or menu to go to the title.",
    ],
    "review": [
        "Type N for the next shot, P for the one before, or a shot's number.",
        "C goes to the next of the costliest shots. Enter goes back to the lessons.",
    ],
}


def plain_help(page: str, rules: Rules) -> list[str]:
    """Return the help for "title", "placing", "turn" or "review"."""
    explained = rules.explained() if page in ("placing", "turn") else []
    return [*_PAGES[page], *explained, "Type quit at any prompt to leave."]
