// Two players at a new table of either server. `seat(url, hear)` resolves to `dunk(player, glass)`, and
// calls `hear(player, turn)` whenever a player learns of a move: `turn` is who is next, or null at the end.
import WebSocket from "ws";

async function post(url, body) {
  const headers = { "content-type": "application/json" };
  const answer = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!answer.ok) throw new Error(`${url}: ${answer.status} ${await answer.text()}`);
  return answer.json();
}

/** Resolves once `read(text, socket)` has returned true. */
function connect(url, greeting, read) {
  return new Promise((ready, failed) => {
    const socket = new WebSocket(url.replace("http", "ws"), { perMessageDeflate: false });
    socket.on("open", () => greeting && socket.send(greeting));
    socket.on("message", (data) => read(data.toString(), socket) && ready(socket));
    socket.on("error", failed);
  });
}

export async function hayloft(url, hear) {
  const seats = [{ name: "Ada" }, { open: true }];
  const host = await post(`${url}api/tables`, { game: "milk-and-cookies", options: { cowbell: 0 }, seats });
  const guest = await post(`${url}api/tables/${host.code}/seats`, { name: "Ben" });
  let prompt;
  const join = ({ token }, player) =>
    connect(`${url}api/tables/${host.code}/socket`, JSON.stringify({ type: "hello", token }), (text, socket) => {
      const message = JSON.parse(text);
      if (message.type === "error") throw new Error(text);
      if (message.type === "ping") return socket.send(JSON.stringify({ type: "pong", id: message.id }));
      prompt = message.prompt;
      if (message.events.length) hear(player, message.result ? null : message.asked[0]);
      return true;
    });
  const sockets = await Promise.all([host, guest].map(join));
  const dunk = (player, glass) =>
    sockets[player].send(JSON.stringify({ type: "move", prompt, move: `${player} dunk ${glass}` }));
  return { dunk };
}

/** Speaks socket.io's framing itself, so that both servers face an equally light client. */
export async function boardgameIo(url, hear) {
  const { matchID } = await post(`${url}games/cookies/create`, { numPlayers: 2 });
  const emit = (socket, ...event) => socket.send(`42/cookies,${JSON.stringify(event)}`);
  const [keys, sockets] = [[], []];
  let stateID = 0;
  for (const player of [0, 1]) {
    const body = { playerID: `${player}`, playerName: `player ${player}` };
    keys[player] = (await post(`${url}games/cookies/${matchID}/join`, body)).playerCredentials;
    sockets[player] = await connect(`${url}socket.io/?EIO=4&transport=websocket`, null, (text, socket) => {
      if (text[0] === "0") return socket.send("40/cookies,");
      if (text === "2") return socket.send("3");
      if (text.startsWith("40")) return void emit(socket, "sync", matchID, `${player}`, keys[player], 2);
      const [name, , state] = JSON.parse(text.slice(text.indexOf(",") + 1));
      if (name !== "update") return name === "sync";
      stateID = state._stateID;
      hear(player, state.ctx.gameover ? null : Number(state.ctx.currentPlayer));
    });
  }
  const dunk = (player, glass) => {
    const payload = { type: "dunk", args: [glass], playerID: `${player}`, credentials: keys[player] };
    emit(sockets[player], "update", { type: "MAKE_MOVE", payload }, stateID, matchID, `${player}`);
  };
  return { dunk };
}
