// Hayloft and boardgame.io side by side on loopback.
// docs/contributors/speed.md gives the method. Linux only: it reads /proc.
import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { boardgameIo, hayloft } from "./clients.js";

const { values: flags } = parseArgs({
  options: {
    python: { type: "string", default: join(import.meta.dirname, "../../.venv/bin/python") },
    runs: { type: "string", default: "3" },
    only: { type: "string", default: "busy,paced,many" },
  },
});
const PEER = join(import.meta.dirname, "peer.cjs");
const PLAY = ["-m", "hayloft", "--no-browser", "--host", "127.0.0.1", "--port", "0", "--data-dir"];
const SERVERS = {
  Hayloft: { seat: hayloft, command: (folder) => [flags.python, ...PLAY, folder] },
  "boardgame.io, in memory": { seat: boardgameIo, command: () => [process.execPath, PEER] },
  "boardgame.io, file store": { seat: boardgameIo, command: (folder) => [process.execPath, PEER, folder] },
};
const TICKS_A_SECOND = 100;
/** Longer than Hayloft's first burst of pings, which belongs to connecting and not to moving. */
const SETTLE_MS = 1500;

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** Runs `work` against a fresh server. */
async function withServer(name, work) {
  const folder = mkdtempSync(join(tmpdir(), "benchmark-"));
  const [program, ...words] = SERVERS[name].command(folder);
  const env = { ...process.env, NODE_ENV: "production" };
  const child = spawn(program, words, { env, stdio: ["ignore", "pipe", "inherit"] });
  const ended = new Promise((done) => child.on("exit", done));
  const url = await new Promise((found) =>
    child.stdout.on("data", (text) => /ready at \S+/.test(text) && found(/ready at (\S+)/.exec(text)[1])),
  );
  const read = (file) => readFileSync(`/proc/${child.pid}/${file}`, "utf8");
  const cpu = () => {
    const [user, system] = read("stat").split(") ")[1].split(" ").slice(11, 13);
    return (Number(user) + Number(system)) / TICKS_A_SECOND;
  };
  const megabytes = () => /VmRSS:\s*(\d+)/.exec(read("status"))[1] / 1024;
  try {
    return await work({ seat: (hear) => SERVERS[name].seat(url, hear), cpu, megabytes });
  } finally {
    child.kill("SIGKILL");
    await ended;
    rmSync(folder, { recursive: true });
  }
}

/** A table that plays random dunks, each once both players have heard of the last and `gap` ms have passed. */
async function table(server, delays) {
  let hear;
  const { dunk } = await server.seat((...news) => hear(...news));
  async function play(moves, gap) {
    let turn = 0;
    if (gap) await sleep(Math.random() * gap);
    for (let move = 0; move < moves && turn !== null; move++) {
      const [mover, sent] = [turn, performance.now()];
      turn = await new Promise((done) => {
        let heard = 0;
        hear = (player, next) => {
          if (player !== mover) delays.push(performance.now() - sent);
          if (++heard === 2) done(next);
        };
        dunk(mover, Math.floor(Math.random() * 4));
      });
      if (gap) await sleep(Math.max(0, sent + gap - performance.now()));
    }
  }
  return { play };
}

async function load(server, { tables, moves, gap = 0 }) {
  const [delays, seated, empty] = [[], [], server.megabytes()];
  for (let count = 0; count < tables; count += 10) {
    seated.push(...(await Promise.all(Array.from({ length: 10 }, () => table(server, delays)))));
  }
  await sleep(SETTLE_MS);
  const before = server.cpu();
  await Promise.all(seated.map(({ play }) => play(moves, gap)));
  const [seconds, megabytes] = [server.cpu() - before, server.megabytes()];
  return {
    "moves per CPU-second": delays.length / seconds,
    "median delay, ms": quantile(delays, 0.5),
    "99th percentile, ms": quantile(delays, 0.99),
    "memory, MB": megabytes,
    "KB per table": (1024 * (megabytes - empty)) / tables,
  };
}

/** Takes turns between the servers, so that the machine's moods fall on all alike, and prints medians. */
async function compare(title, names, shape) {
  const results = Object.fromEntries(names.map((name) => [name, []]));
  for (let run = 0; run < Number(flags.runs); run++) {
    for (const name of names) {
      const measure = async (server) => {
        await load(server, { tables: 50, moves: 60 }); // warms up Node's compiler, and stays connected
        return load(server, shape);
      };
      results[name].push(await withServer(name, measure));
    }
  }
  const median = (runs, key) => Number(quantile(runs.map((run) => run[key]), 0.5).toFixed(1));
  const medians = (runs) => Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(runs, key)]));
  console.log(title);
  console.table(Object.fromEntries(names.map((name) => [name, medians(results[name])])));
}

const [ours, inMemory] = Object.keys(SERVERS);
const wanted = (part) => flags.only.split(",").includes(part);
if (wanted("busy")) await compare("200 busy tables", Object.keys(SERVERS), { tables: 200, moves: 50 });
if (wanted("paced")) {
  await compare("200 tables, two moves a second each", [ours, inMemory], { tables: 200, moves: 20, gap: 500 });
}
if (wanted("many")) await compare("2,000 busy tables", [ours], { tables: 2000, moves: 50 });
