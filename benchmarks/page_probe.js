// Runs in the page before its own code, and notes the times that page.py reports on.
(() => {
  const probe = { frames: [], feedback: [], calls: [], events: [] };
  window.probe = probe;

  let touchedAt = null;
  probe.reset = () => {
    Object.assign(probe, { frames: [], feedback: [] });
    touchedAt = null;
  };
  const onBoard = (node) => (node.closest ? node : node.parentElement)?.closest("[data-testid=board]");
  // It watches only from a touch to its answer, as watching slows the page.
  const watcher = new MutationObserver((changes) => changed(changes.map((change) => change.target)));
  function touched({ timeStamp }) {
    touchedAt = timeStamp;
    watcher.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  }
  addEventListener("pointerdown", touched, true);
  function changed(nodes) {
    if (touchedAt === null || !nodes.some(onBoard)) return;
    const since = touchedAt;
    touchedAt = null;
    watcher.disconnect();
    // A task posted from a frame's callback runs once that frame is painted. At this priority no other runs first.
    const painted = () => probe.feedback.push(performance.now() - since);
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
