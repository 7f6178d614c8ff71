import avocado from "~icons/fluent-emoji-flat/avocado";
import banana from "~icons/fluent-emoji-flat/banana";
import bellPepper from "~icons/fluent-emoji-flat/bell-pepper";
import birthdayCake from "~icons/fluent-emoji-flat/birthday-cake";
import bread from "~icons/fluent-emoji-flat/bread";
import brownMushroom from "~icons/fluent-emoji-flat/brown-mushroom";
import candy from "~icons/fluent-emoji-flat/candy";
import carrot from "~icons/fluent-emoji-flat/carrot";
import cheeseWedge from "~icons/fluent-emoji-flat/cheese-wedge";
import cherries from "~icons/fluent-emoji-flat/cherries";
import chocolateBar from "~icons/fluent-emoji-flat/chocolate-bar";
import cookedRice from "~icons/fluent-emoji-flat/cooked-rice";
import cookie from "~icons/fluent-emoji-flat/cookie";
import cucumber from "~icons/fluent-emoji-flat/cucumber";
import doughnut from "~icons/fluent-emoji-flat/doughnut";
import earOfCorn from "~icons/fluent-emoji-flat/ear-of-corn";
import egg from "~icons/fluent-emoji-flat/egg";
import eggplant from "~icons/fluent-emoji-flat/eggplant";
import fish from "~icons/fluent-emoji-flat/fish";
import frenchFries from "~icons/fluent-emoji-flat/french-fries";
import grapes from "~icons/fluent-emoji-flat/grapes";
import greenApple from "~icons/fluent-emoji-flat/green-apple";
import honeyPot from "~icons/fluent-emoji-flat/honey-pot";
import kiwiFruit from "~icons/fluent-emoji-flat/kiwi-fruit";
import lemon from "~icons/fluent-emoji-flat/lemon";
import lollipop from "~icons/fluent-emoji-flat/lollipop";
import onion from "~icons/fluent-emoji-flat/onion";
import pear from "~icons/fluent-emoji-flat/pear";
import pineapple from "~icons/fluent-emoji-flat/pineapple";
import pizza from "~icons/fluent-emoji-flat/pizza";
import popcorn from "~icons/fluent-emoji-flat/popcorn";
import potato from "~icons/fluent-emoji-flat/potato";
import pretzel from "~icons/fluent-emoji-flat/pretzel";
import redApple from "~icons/fluent-emoji-flat/red-apple";
import salt from "~icons/fluent-emoji-flat/salt";
import sandwich from "~icons/fluent-emoji-flat/sandwich";
import softIceCream from "~icons/fluent-emoji-flat/soft-ice-cream";
import spaghetti from "~icons/fluent-emoji-flat/spaghetti";
import strawberry from "~icons/fluent-emoji-flat/strawberry";
import tangerine from "~icons/fluent-emoji-flat/tangerine";
import tomato from "~icons/fluent-emoji-flat/tomato";
import watermelon from "~icons/fluent-emoji-flat/watermelon";
import { Icon } from "../../art/Icon";
import type { Word } from "../../table/wire.gen";

/** Every picture that the decks in `hayloft.words` name. Import this file only from code that loads lazily. */
const PICTURES = new Map([
  ["avocado", avocado],
  ["banana", banana],
  ["bell-pepper", bellPepper],
  ["birthday-cake", birthdayCake],
  ["bread", bread],
  ["brown-mushroom", brownMushroom],
  ["candy", candy],
  ["carrot", carrot],
  ["cheese-wedge", cheeseWedge],
  ["cherries", cherries],
  ["chocolate-bar", chocolateBar],
  ["cooked-rice", cookedRice],
  ["cookie", cookie],
  ["cucumber", cucumber],
  ["doughnut", doughnut],
  ["ear-of-corn", earOfCorn],
  ["egg", egg],
  ["eggplant", eggplant],
  ["fish", fish],
  ["french-fries", frenchFries],
  ["grapes", grapes],
  ["green-apple", greenApple],
  ["honey-pot", honeyPot],
  ["kiwi-fruit", kiwiFruit],
  ["lemon", lemon],
  ["lollipop", lollipop],
  ["onion", onion],
  ["pear", pear],
  ["pineapple", pineapple],
  ["pizza", pizza],
  ["popcorn", popcorn],
  ["potato", potato],
  ["pretzel", pretzel],
  ["red-apple", redApple],
  ["salt", salt],
  ["sandwich", sandwich],
  ["soft-ice-cream", softIceCream],
  ["spaghetti", spaghetti],
  ["strawberry", strawberry],
  ["tangerine", tangerine],
  ["tomato", tomato],
  ["watermelon", watermelon],
]);

export const hasPicture = (word: Word) => PICTURES.has(word.picture);

/** A word's picture, or the word itself if it has none. It fills its box. */
export function Picture({ word }: { word: Word }) {
  const svg = PICTURES.get(word.picture);
  if (svg) return <Icon svg={svg} />;
  return (
    <span class="moo-lettered" style={{ "--letters": Math.max(4, word.text.length) }}>
      <span>{word.text}</span>
    </span>
  );
}
