// Tells a script where a good player would touch next. It only looks: the touches are the browser driver's.
// Run it before the page opens its socket.
(() => {
  let latest;
  const hear = ({ data }) => {
    const message = JSON.parse(data);
    if (message.type === "view") latest = message;
  };
  addEventListener("table", hear); // on the site
  window.WebSocket = class extends WebSocket {
    constructor(...address) {
      super(...address);
      this.addEventListener("message", hear);
    }
  };

  const find = (testid) => document.querySelector(`[data-testid="${testid}"]`);
  const open = (testid) => (find(testid)?.getAttribute("aria-disabled") === "false" ? find(testid) : null);
  let walk = {};

  const choosers = {
    "moos-code"({ view }) {
      if (!view.call) return null;
      const key = (counts) => String(view.ordered ? counts : [...counts].sort());
      const index = view.call === "mouse" ? "mouse" : view.tiles.findIndex((it) => key(it) === key(view.call));
      return open(`tile-${index}`) ?? open("hand-0");
    },
    // Aims at a feather, and takes the shortest walk home, or else the shortest walk.
    "zoff-im-huehnerhof"({ legal, prompt }) {
      if (!legal.length || find("yard")?.dataset.ready !== "true") return null;
      if (find("yard").dataset.prompt !== String(prompt)) return null;
      const cost = (words) => (words.at(-1) !== "home") * 100 + (words[0] === "stay") * 50 + words.length;
      const moves = legal.map((move) => move.split(" ").slice(1));
      const [verb, ...places] = moves.sort((a, b) => cost(a) - cost(b))[0];
      if (verb !== "walk") return open(verb === "throw" ? "square-3,2" : "stay");
      if (walk.prompt !== prompt) walk = { prompt, places };
      return open(`square-${walk.places[0]}`) && find(`square-${walk.places.shift()}`);
    },
    "milk-and-cookies"({ prompt }) {
      const controls = document.querySelectorAll(".mc [data-hint]");
      return controls[prompt % controls.length];
    },
  };

  /** "over", or the middle of the control to touch, or null while there is nothing to do. */
  window.nextTouch = (game) => {
    if (find("winner")) return "over";
    const control = find("skip") ?? (latest && choosers[game](latest));
    if (!control) return null;
    const { x, y, width, height } = control.getBoundingClientRect();
    return { id: control.dataset.testid, x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  };

  /** Waits for `nextTouch`. Playwright's own waiting takes several frames of a slowed page's time. */
  window.awaitTouch = async (game, patienceMs) => {
    for (const end = performance.now() + patienceMs; performance.now() < end; ) {
      const found = nextTouch(game);
      if (found) return found;
      await new Promise((done) => setTimeout(done, 100));
    }
    throw new Error(`Nothing to touch in ${game} for ${patienceMs} ms`);
  };
})();
