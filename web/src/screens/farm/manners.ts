/** How each thing on the farm moves and sounds, by its picture. */
import type { SoundName } from "../../ui/sound";

type Motion = "hop" | "fly" | "swim" | "roll" | "sway" | "peek";

const MOTIONS: Record<Exclude<Motion, "hop">, string> = {
  fly: "dragonfly butterfly rainbow honeybee owl woodpecker bat kite balloon hot-air-balloon helicopter airplane parrot sun star rocket",
  swim: "duck fish swan sailboat dolphin octopus whale seahorse",
  roll: "tractor wheelbarrow kick-scooter locomotive digger sled snail turtle crab hedgehog lady-beetle",
  // These pictures show only a head, so they look out from behind a bush.
  peek: "frog fox bear wolf chicken moose unicorn polar-bear",
  sway: "rocking-horse barn windmill sunflower birdhouse scarecrow watering-can deciduous-tree mushroom swing playground-slide seesaw tent beehive lighthouse palm-tree sandcastle christmas-tree castle igloo snowman-without-snow",
};

const SOUNDS: Partial<Record<SoundName, string>> = {
  moo: "cow moose deer",
  oink: "pig hedgehog badger",
  baa: "ewe goat llama",
  neigh: "horse donkey unicorn rocking-horse",
  woof: "dog",
  meow: "cat",
  quack: "duck goose swan pelican flamingo penguin",
  croak: "frog",
  hoot: "owl wolf whale locomotive lighthouse",
  growl: "bear polar-bear dragon teddy-bear",
  tweet: "baby-chick birdhouse mouse guinea-pig bat dolphin",
  hum: "honeybee beehive dragonfly lady-beetle airplane",
  chug: "tractor digger helicopter",
  crow: "rooster",
  cluck: "chicken turkey",
  caw: "parrot peacock",
  fox: "fox",
  peck: "woodpecker stork crab beaver",
  splash: "fish sailboat octopus seahorse watering-can",
  boing: "rabbit trampoline seesaw mushroom",
  cowbell: "barn sled christmas-tree",
  slide: "windmill kite hot-air-balloon rocket playground-slide swing kick-scooter wheelbarrow snail",
  land: "drum pumpkin mole",
  ding: "star sun rainbow butterfly castle",
};

const keyOf = <Key extends string>(lists: Partial<Record<Key, string>>, picture: string) =>
  (Object.keys(lists) as Key[]).find((key) => lists[key]?.split(" ").includes(picture));

export const motionOf = (picture: string): Motion => keyOf(MOTIONS, picture) ?? "hop";
export const soundOf = (picture: string): SoundName => keyOf(SOUNDS, picture) ?? "hop";
