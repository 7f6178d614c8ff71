import { useState } from "preact/hooks";
import hourglass from "~icons/fluent-emoji-flat/hourglass-not-done";
import { Icon } from "../../ui/art/Icon";
import { press } from "../../ui/press";
import { Glyph } from "../../ui/widgets/Glyph";
import { Food } from "./Food";
import type { Kitchen } from "./kinds";
import { type Box, styleOf } from "./layout";
import { Dots } from "./props";
import { splitOf } from "./Sheet";
import type { Teaching } from "./teach";
import { t } from "./text";

/** The right tile's words, large, while the cow says and knocks them. A tap anywhere asks to move on. */
export function Lesson({ table, teaching, box }: { table: Kitchen; teaching: Teaching; box: Box }) {
  const [asked, setAsked] = useState(false);
  const { words, at, knocked } = teaching;
  const moveOn = () => {
    table.control("move_on");
    setAsked(true);
  };
  return (
    <button type="button" class="moo-lesson" data-testid="lesson" {...press(moveOn)}>
      <span class="moo-blackboard" style={styleOf(box)} data-tall={box.h > box.w * 0.8}>
        {words.map((word, index) => (
          <span key={index} class="moo-taught" data-now={index === at} data-to-come={index > at}>
            <Food word={word} />
            <Dots
              count={word.syllables.length}
              lit={index === at ? knocked : index < at ? word.syllables.length : 0}
            />
            <b lang={table.info.deck?.language} style={{ "--letters": splitOf(word).length }}>
              {splitOf(word)}
            </b>
          </span>
        ))}
        <span class="knob moo-onward">
          {asked ? <Icon svg={hourglass} /> : <Glyph name="play" />}
          <span class="unseen">{t(asked ? "waitForAll" : "moveOn")}</span>
        </span>
      </span>
    </button>
  );
}
