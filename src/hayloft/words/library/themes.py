"""The library's themes. `things.txt` says which things belong to each."""

from msgspec import Struct

from hayloft.words.library import LANGUAGES


class Theme(Struct, frozen=True):
    id: str
    picture: str
    """What a child knows it by."""
    names: dict[str, str]
    """By language."""


THEMES = {
    theme: Theme(theme, picture, dict(zip(LANGUAGES, names, strict=True)))
    for theme, picture, *names in (
        ("farm", "cow", "Farm", "Na wsi", "Bauernhof"),
        ("zoo", "lion", "Zoo", "Zoo", "Zoo"),
        ("vehicles", "fire-engine", "Vehicles", "Pojazdy", "Fahrzeuge"),
        ("toys", "teddy-bear", "Toys", "Zabawki", "Spielzeug"),
        ("sea", "octopus", "Sea", "Morze", "Meer"),
        ("tales", "castle", "Fairy tales", "Baśnie", "Märchen"),
        ("woods", "fox", "Woods", "Las", "Wald"),
        ("playground", "playground-slide", "Playground", "Plac zabaw", "Spielplatz"),
        ("fruit", "strawberry", "Fruit and vegetables", "Owoce i warzywa", "Obst und Gemüse"),
        ("meals", "spaghetti", "Meals", "Posiłki", "Mahlzeiten"),
        ("garden", "lady-beetle", "Garden", "Ogród", "Garten"),
        ("clothes", "t-shirt", "Clothes", "Ubrania", "Kleidung"),
        ("body", "raised-hand", "Body", "Ciało", "Körper"),
        ("home", "house", "Home", "Dom", "Zuhause"),
        ("kitchen", "cooking", "Kitchen", "Kuchnia", "Küche"),
        ("bathroom", "bathtub", "Bathroom", "Łazienka", "Badezimmer"),
        ("classroom", "backpack", "Classroom", "W szkole", "Schule"),
        ("jobs", "man-firefighter", "Jobs", "Zawody", "Berufe"),
        ("music", "drum", "Music", "Muzyka", "Musik"),
        ("party", "balloon", "Parties", "Święta i zabawy", "Feste"),
        ("weather", "rainbow", "Weather", "Pogoda", "Wetter"),
        ("spring", "tulip", "Spring and Easter", "Wiosna i Wielkanoc", "Frühling und Ostern"),
        ("summer", "beach-with-umbrella", "Summer", "Lato", "Sommer"),
        ("autumn", "maple-leaf", "Autumn", "Jesień", "Herbst"),
        ("winter", "snowman-without-snow", "Winter and Christmas", "Zima i święta", "Winter und Weihnachten"),
    )
}
