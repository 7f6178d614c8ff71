"""The pantry's foods: for each picture, its name in spoken syllables in each language.

A name is left out where its count depends on the speaker (chocolate, strawberry), or where children also
call the picture something with another count (Möhre and Karotte, hamburger and burger).
"""

from hayloft.words.deck import Word

_LANGUAGES = ("en", "pl", "de")
_NAMES = {
    "avocado": ("av-o-ca-do", "a-wo-ka-do", "A-vo-ca-do"),
    "banana": ("ba-na-na", "ba-nan", "Ba-na-ne"),
    "bell-pepper": ("", "pa-pry-ka", "Pa-pri-ka"),
    "birthday-cake": ("cake", "tort", "Tor-te"),
    "bread": ("bread", "chleb", "Brot"),
    "brown-mushroom": ("mush-room", "", "Pilz"),
    "candy": ("", "cu-kie-rek", ""),
    "carrot": ("car-rot", "", ""),
    "cheese-wedge": ("cheese", "ser", "Kä-se"),
    "cherries": ("cher-ries", "", "Kir-schen"),
    "chocolate-bar": ("", "cze-ko-la-da", "Scho-ko-la-de"),
    "cooked-rice": ("rice", "ryż", "Reis"),
    "cookie": ("cook-ie", "", "Keks"),
    "cucumber": ("cu-cum-ber", "o-gó-rek", "Gur-ke"),
    "doughnut": ("dough-nut", "", "Do-nut"),
    "ear-of-corn": ("corn", "ku-ku-ry-dza", "Mais"),
    "egg": ("egg", "jaj-ko", "Ei"),
    "eggplant": ("", "ba-kła-żan", "Au-ber-gi-ne"),
    "fish": ("fish", "ry-ba", "Fisch"),
    "french-fries": ("", "fryt-ki", "Pom-mes"),
    "grapes": ("grapes", "wi-no-gro-no", ""),
    "honey-pot": ("hon-ey", "miód", "Ho-nig"),
    "kiwi-fruit": ("ki-wi", "ki-wi", "Ki-wi"),
    "lemon": ("lem-on", "cy-try-na", "Zi-tro-ne"),
    "lollipop": ("", "li-zak", "Lut-scher"),
    "onion": ("on-ion", "ce-bu-la", "Zwie-bel"),
    "pear": ("pear", "grusz-ka", "Bir-ne"),
    "pineapple": ("pine-ap-ple", "a-na-nas", "A-na-nas"),
    "pizza": ("piz-za", "piz-za", "Piz-za"),
    "popcorn": ("pop-corn", "pop-corn", "Pop-corn"),
    "potato": ("po-ta-to", "", "Kar-tof-fel"),
    "pretzel": ("pret-zel", "pre-cel", "Bre-zel"),
    "red-apple": ("ap-ple", "jabł-ko", "Ap-fel"),
    "salt": ("salt", "sól", "Salz"),
    "sandwich": ("sand-wich", "ka-nap-ka", ""),
    "soft-ice-cream": ("ice -cream", "lo-dy", "Eis"),
    "spaghetti": ("spa-ghet-ti", "ma-ka-ron", ""),
    "strawberry": ("", "trus-kaw-ka", "Erd-bee-re"),
    "tangerine": ("", "po-ma-rań-cza", ""),
    "tomato": ("to-ma-to", "po-mi-dor", "To-ma-te"),
    "watermelon": ("wa-ter-mel-on", "ar-buz", ""),
}

FOODS = {
    language: [Word.spoken(names[column], picture) for picture, names in _NAMES.items() if names[column]]
    for column, language in enumerate(_LANGUAGES)
}

LOOKALIKES = (
    {"red-apple", "tomato", "tangerine"},
    {"red-apple", "cherries"},
    {"tomato", "strawberry"},
    {"avocado", "pear"},
    {"avocado", "kiwi-fruit"},
    {"cookie", "egg", "onion", "pineapple", "potato"},
    {"cookie", "doughnut"},
    {"cooked-rice", "french-fries", "popcorn"},
    {"bread", "sandwich"},
    {"banana", "ear-of-corn"},
    {"lemon", "pear"},
)
"""Pictures that a hurried child could take for each other on a small tile."""
