"""Grids with the kinds of category that puzzles really have."""

from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.puzzle import Category, Grid, Group
from puzzle_explorer.grid.values import offer_values


def category(line):
    """From "Pet: Cat, Dog". A name that ends in < is ordered as listed, and one that ends in $ by its items' values.

    One that ends in @ is a circle. Groups follow the items: "Pet: Cat, Eel | furry: Cat".
    """
    (name, items), *groups = (part.split(": ", 1) for part in line.split(" | "))
    items = tuple(items.split(", "))
    values = offer_values(items) if name[-1] == "$" else None
    groups = tuple(Group(group, tuple(members.split(", "))) for group, members in groups)
    return Category(name.rstrip("<$@"), items, name[-1] in "<$@", values, name[-1] == "@", groups)


def grid(lines, *clues):
    """A clue is a rule or a `Clue`."""
    clues = tuple(Clue(rule=clue) if isinstance(clue, str) else clue for clue in clues)
    return GridModel(Grid(categories=tuple(map(category, lines)), clues=clues))


STREET = (
    "House<: 1, 2, 3, 4",
    "Nationality: Dane, Swede, German, Spaniard",
    "Colour: Red, Green, Blue, White",
    "Pet: Cat, Dog, Fish, Horse",
    "Drink: Tea, Milk, Water, Coffee",
)
FAMILY = (
    "Name: Ada, Bo, Cy, Dee",
    "Age$: 20, 22, 24, 28",
    "Rent$: $400, $450, $500, $525",
    "Hobby: chess, rowing, knitting, baking",
)
RACE = (
    "Runner: Ada, Bo, Cy, Dee",
    "Place$: 1st, 2nd, 3rd, 4th",
    "Shirt colour: red, green, blue, white",
    "Town: Ayr, Bath, Cork, Deal",
)
DIARY = (
    "Time$: 9:00 am, 9:30 am, 10:00 am, 11:00 am",
    "Patient: Ada, Bo, Cy, Dee",
    "Ailment: cough, rash, sprain, toothache",
    "Floor<: 1, 2, 3, 4",
)
SHOP = (
    "Price$: $4.50, $5.50, $6.50, $7.50",
    "Kite: Falcon, Comet, Zephyr, Night Owl",
    "Material: silk, nylon, paper, cotton",
    "Length$: 10 ft, 20 ft, 30 ft, 40 ft",
)
VOYAGES = (
    "Month$: January, February, March, April",
    "Ship: Aurora, Bounty, Calypso, Dauntless",
    "Captain: Ahab, Bligh, Cook, Drake",
    "Cargo: coal, grain, timber, wool",
)
ODD = (
    "Size<: small, medium, large, huge",
    "Hair: red, black, brown, fair",
    "Car: red, black, silver, blue",
    "Code: A, B, C, D",
)
DINNER = (
    "Seat@: 1, 2, 3, 4",
    "Name: Ada, Bo, Cy, Dee | woman: Ada, Dee | man: Bo, Cy",
    "Dish: soup, salad, curry, sorbet | hot: soup, curry",
    "Drink: Tea, Milk, Water, Coffee",
)
NO_ORDER = ("Suspect: Ada, Bo, Cy, Dee", "Weapon: rope, knife, poison, pistol", "Room: hall, study, attic, cellar")
SAMPLES = (STREET, FAMILY, RACE, DIARY, SHOP, VOYAGES, ODD, NO_ORDER)
