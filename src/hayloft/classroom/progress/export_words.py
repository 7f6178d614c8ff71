"""The words in exported files."""

LANGUAGES = ("en", "pl", "de")

WORDS = {
    "child": ("Child", "Dziecko", "Kind"),
    "animal": ("Animal", "Zwierzątko", "Tier"),
    "id": ("Id", "Identyfikator", "Kennung"),
    "role": ("Task", "Zadanie", "Aufgabe"),
    "level": ("Level", "Poziom", "Stufe"),
    "see": ("See: matching dots", "Widzę: dopasowanie kropek", "Sehen: Punkte vergleichen"),
    "listen": ("Listen: counting knocks", "Słucham: liczenie stuknięć", "Hören: Klopfer zählen"),
    "know": ("Know: hearing syllables", "Wiem: słyszenie sylab", "Wissen: Silben hören"),
    "date": ("Date", "Data", "Datum"),
    "week": ("Week from", "Tydzień od", "Woche ab"),
    "word": ("Word", "Słowo", "Wort"),
    "asked": ("Syllables", "Sylaby", "Silben"),
    "given": ("Answer", "Odpowiedź", "Antwort"),
    "right": ("Right", "Poprawne", "Richtig"),
    "rounds": ("Rounds", "Rundy", "Runden"),
    "times": ("Times", "Ile razy", "Wie oft"),
    "repeats": ("Repeats", "Powtórzenia", "Wiederholungen"),
    "repeat_rounds": ("Rounds with repeats counted", "Rundy z liczeniem powtórzeń", "Runden mit Zählung"),
    "ms": ("Time (ms)", "Czas (ms)", "Zeit (ms)"),
    "median_ms": ("Median time (ms)", "Mediana czasu (ms)", "Median der Zeit (ms)"),
    "timed_rounds": ("Timed rounds", "Rundy z pomiarem czasu", "Runden mit Zeitmessung"),
    "counts": ("By syllables", "Według sylab", "Nach Silben"),
    "weeks": ("By week", "Według tygodni", "Nach Wochen"),
    "mix_ups": ("Mix-ups", "Pomyłki", "Verwechslungen"),
    "searcher": ("searching", "szukanie", "Suchen"),
    "tapper": ("tapping", "stukanie", "Klopfen"),
    "practice": ("practice", "ćwiczenie", "Üben"),
    "marked": ("clapping, marked", "klaskanie, ocenione", "Klatschen, bewertet"),
    "source": ("Where", "Gdzie", "Wo"),
    "from_game": ("game", "gra", "Spiel"),
    "from_practice": ("practice", "ćwiczenie", "Üben"),
    "from_path": ("path", "ścieżka", "Weg"),
    "from_marked": ("circle time", "w kręgu", "Sitzkreis"),
    "from_home": ("at home", "w domu", "zu Hause"),
    "wrong": ("wrong", "błąd", "falsch"),
    "mouse": ("mouse", "mysz", "Maus"),
    "pig": ("pig", "świnka", "Schwein"),
    "frog": ("frog", "żaba", "Frosch"),
    "cat": ("cat", "kot", "Katze"),
    "dog": ("dog", "pies", "Hund"),
    "rabbit": ("rabbit", "królik", "Hase"),
    "horse": ("horse", "koń", "Pferd"),
    "owl": ("owl", "sowa", "Eule"),
    "bear": ("bear", "miś", "Bär"),
}


def say(key: str, language: str) -> str:
    return WORDS[key][LANGUAGES.index(language)] if key in WORDS else key
