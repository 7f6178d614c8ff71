// Runs in the page before its own code, and notes the times that page.py reports on.
(() => {
  const probe = { frames: [], feedback: [], answers: [], calls: [], events: [] };
  window.probe = probe;

  /** The last touch's time, for each list that has not yet had its answer. */
  const awaited = new Map();
  probe.reset = () => {
    Object.assign(probe, { frames: [], feedback: [], answers: [], events: [] });
    awaited.clear();
  };
  const within = (selector) => (node) => (node.closest ? node : node.parentElement)?.closest(selector);
  const [onBoard, isRing] = [within("[data-testid=board]"), within(".touch-marks")];
  // It watches only from a touch to its answer, as watching slows the page.
  const watcher = new MutationObserver((changes) => changed(changes.map((change) => change.target)));
  function touched({ timeStamp }) {
    awaited.set("feedback", timeStamp).set("answers", timeStamp);
    watcher.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  }
  addEventListener("pointerdown", touched, true);
  function changed(nodes) {
    if (!awaited.size) return;
    const seen = nodes.filter(onBoard);
    if (seen.length) timeNextPaint("feedback");
    if (!seen.every(isRing)) timeNextPaint("answers");
    if (!awaited.size) watcher.disconnect();
  }
  function timeNextPaint(list) {
    const since = awaited.get(list);
    if (!awaited.delete(list)) return;
    // A task posted from a frame's callback runs once that frame is painted. At this priority no other runs first.
    const painted = () => probe[list].push(performance.now() - since);
    requestAnimationFrame(() => scheduler.postTask(painted, { priority: "user-blocking" }));
  }
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    changed([this]);
    return animate.apply(this, how);
  };

  requestAnimationFrame(function note(time) {
    probe.frames.push(time);
    requestAnimationFrame(note);
  });

  window.WebSocket = class extends WebSocket {
    constructor(...address) {
      super(...address);
      this.addEventListener("message", ({ data, timeStamp }) => {
        const { events } = JSON.parse(data);
        if (events?.length) probe.events.push([timeStamp, events.map((event) => event.type).join(", ")]);
      });
    }
  };

  // A knock is known by its length. Those of one call are all scheduled within one task.
  const KNOCK_SECONDS = 0.19;
  const { start } = AudioBufferSourceNode.prototype;
  let call = null;
  AudioBufferSourceNode.prototype.start = function (when = 0, ...rest) {
    if (this.context instanceof AudioContext && Math.abs(this.buffer?.duration - KNOCK_SECONDS) < 0.001) {
      if (!call) {
        call = [];
        probe.calls.push(call);
        queueMicrotask(() => (call = null));
      }
      call.push(1000 * Math.max(when, this.context.currentTime));
    }
    start.call(this, when, ...rest);
  };
})();
