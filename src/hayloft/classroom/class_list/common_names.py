"""Common first names and surnames, which show the order of a list. Model-labelled.

A name that is often both, such as Thomas or Martin, is in neither set.
"""

import re

from hayloft.words.reading.headings import plain

_FIRST = """
aaron abigail ada adam adrian agata agnieszka ahmed aiden aisha alan albert aleks aleksander aleksandra alex
alexander alfie alice alicja alina amber amelia amelie amir amy anastasia andrew andrzej aniela anna anne
annika anton antoni antonia anya archie aria arlo arthur artur aurora ava barbara bartek bartosz basia bella
ben benjamin bianka blanka blazej bonnie borys bruno caleb carl carla caroline cezary charles charlie
charlotte chloe chris christopher clara cleo connor daisy damian dan daniel daria david dawid delilah
dominik dominika dorota dylan edward elena eleanor eli elias elijah elisa eliza elizabeth ella ellie elsa
elsie emil emilia emily emma eric erik erin eryk esme ethan eva evelyn evie ewa fabian fatima felix filip
finley finn fiona florence florian franciszek franek freddie freya frida frieda gabriel gabriela georgia
grace greta grzegorz hana hania hanna hannah harper harriet harry hassan hazel heidi helena henri henrik
henryk holly hubert hugo ibrahim ida iga ignacy igor imogen iris isaac isabel isabella isabelle isla ivy iwo
izabela jacek jack jacob jadwiga jagoda jake jakob jakub jan jana janek janina jannik jas jasmine jasper
jayden jessica joanna joao joe joel johanna johannes john jonah jonas jonathan jose joseph josephine joshua
jozef jude jule julia julian julius justyna kacper kai kaja kajetan kalina kamil kamila karl karol karolina
kasia katarzyna kate katharina katie kevin kinga klara klaudia konrad konstantin kornelia krystian krzysztof
ksawery kuba lara lars laura layla lea leah lena leni leo leon leonard leonie levi lia liam lila liliana
lilli lilly lily lina linus lisa liwia lola lotta lotte louis louisa luca lucas lucja lucy luis luisa luise
luka lukas lukasz luke luna maciej maciek madison magda magdalena maisie maja malgorzata mara marcel
marcelina marcin marek maria marianna marie mark marlene marta martha martyna mary marysia maryam mateo
mateusz matilda mathilda mats matteo matthew matylda max maximilian maksymilian maya megan melina mia
michael michal michalina mikolaj mila milan milena millie milo milosz mira mohammed molly monika moritz
muhammad nadia natalia natan nathan nela nele nicholas nico nicole niklas nikodem nikola nils nina noah nora
ola olaf ole olga oliver olivia oliwia oliwier omar oscar oskar otto patrick patrycja patryk paul paula
paulina pawel penelope peter philipp phoebe pia piotr pola poppy rachel rafal rebecca reggie riley robert
romy ronja rory rosie roza ruby ryan sam samuel sara sarah scarlett sebastian sienna simon sofia sofie
sophia sophie stanislaw stas stefan stella susan szymon tadeusz teddy theo theodor theodore tilda till tim
timo tobias toby tom tomasz tomek tommy tymon tymoteusz urszula valentin victoria vincent violet weronika
wiktor wiktoria william willow witold wojciech wojtek yusuf zachary zara zoe zoey zofia zosia zuzanna zuzia
"""
_LAST = """
adams ahmad baker bak baran bauer beck becker bell braun brown campbell clark clarke cook cox davies davis
duda dudek edwards evans fischer fox fuchs garcia green hahn hall harris hill hughes huber jones kaczmarek
kaiser kaya keller khan king klein koch kohler konig kot kowal koziol krause krol kruger kubiak lane lang
lange lee lis lopez maier martinez mayer mazur meier meyer miller mills moore morris moss muller mueller
murphy nguyen nowak patel phillips pietrzak price richter roberts rodriguez roth schafer schmid schmidt
schmitt schmitz schneider scholz schroder schubert schulz schulze schwarz sikora singh smith stepien
szewczyk taylor turner vogel wagner walker ward weber weiss white wieczorek wilk williams wojcik wood wright
wrobel yilmaz young zajac
"""
_FIRST_NAMES, _SURNAMES = frozenset(_FIRST.split()), frozenset(_LAST.split())
_SURNAME_ENDING = re.compile(r"\w{2,}(?:sk[ia]|ck[ia]|dzk[ia]|wicz|czy[kc]|czak|iak|mann|enko)|mc\w+|o \w+")
_SON = re.compile(r"(?!al+[iy]|ad+i|ma|ja|gr[ae]y|hud|car|emer|harri|jack)\w{3,}son")


def likeness(word: str) -> int:
    """1 for what is likely a first name, -1 for a surname or an initial, and 0 if it could be either."""
    name = plain(word)
    if name.partition(" ")[0] in _FIRST_NAMES:
        return 1
    is_surname = name in _SURNAMES or _SURNAME_ENDING.fullmatch(name) or _SON.fullmatch(name)
    return -1 if is_surname or len(name) == 1 else 0
