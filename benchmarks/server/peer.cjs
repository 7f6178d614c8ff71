// Milk & Cookies without the cowbell, on boardgame.io: `node peer.cjs [FOLDER]`. A folder means its file store.
const { FlatFile, Server } = require("boardgame.io/server");

const game = {
  name: "cookies",
  disableUndo: true,
  setup: ({ random }) => ({ milk: random.Die(4) - 1, jar: 17, plates: [0, 0], dry: [] }),
  playerView: ({ G: { milk, ...shown } }) => shown,
  moves: {
    dunk: {
      client: false,
      move({ G, ctx, events, random }, glass) {
        if (glass !== G.milk) {
          if (!G.dry.includes(glass)) G.dry.push(glass);
          events.endTurn();
          return;
        }
        G.plates[ctx.currentPlayer] += 1;
        G.jar -= 1;
        G.dry = [glass];
        G.milk = (glass + random.Die(3)) % 4;
      },
    },
  },
  endIf: ({ G }) => (G.jar === 0 ? { scores: G.plates } : undefined),
};

const db = process.argv[2] && new FlatFile({ dir: process.argv[2], logging: false });
Server({ games: [game], db, origins: false })
  .run(0)
  .then(({ appServer }) => console.log(`ready at http://127.0.0.1:${appServer.address().port}/`));
