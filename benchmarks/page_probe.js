// Runs in the page before its own code, and notes the times that page.py reports on.
(() => {
  const probe = { frames: [], feedback: [], calls: [] };
  window.probe = probe;

  let touchedAt = null;
  probe.reset = () => {
    Object.assign(probe, { frames: [], feedback: [] });
    touchedAt = null;
  };
  const onBoard = (node) => (node.closest ? node : node.parentElement)?.closest("[data-testid=board]");
  addEventListener("pointerdown", (event) => (touchedAt = event.timeStamp), true);
  function changed(nodes) {
    if (touchedAt === null || !nodes.some(onBoard)) return;
    const since = touchedAt;
    touchedAt = null;
    // A message posted from a frame's callback arrives once that frame's style, layout and paint are done.
    const painted = new MessageChannel();
    painted.port1.onmessage = () => probe.feedback.push(performance.now() - since);
    requestAnimationFrame(() => painted.port2.postMessage(null));
  }
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver((changes) => changed(changes.map((change) => change.target))).observe(document, everything);
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    changed([this]);
    return animate.apply(this, how);
  };

  requestAnimationFrame(function note(time) {
    probe.frames.push(time);
    requestAnimationFrame(note);
  });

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
