"""The sounds, rendered offline, and the player and voice against mock devices on a hand-wound clock."""

import json
import subprocess
from pathlib import Path

import pytest

WEB = Path(__file__).parents[2] / "web"
READY = "startSound(); tap();"
VOICED = "mock(); engine.load({lang: 'en-GB'});" + READY


@pytest.fixture(scope="module")
def rig(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sound")
    library = {"entry": "src/ui/sound/test-rig.js", "name": "rig", "formats": ["iife"], "fileName": "rig"}
    build = {"outDir": str(folder), "lib": library}
    config = json.dumps({"configFile": False, "publicDir": False, "logLevel": "error", "build": build})
    script = f"import('vite').then((vite) => vite.build({config}))"
    subprocess.run(["node", "-e", script], cwd=WEB, check=True)
    (folder / "index.html").write_text('<!doctype html><script src="rig.iife.js"></script>')
    page = browser.new_page()
    page.goto((folder / "index.html").as_uri())
    yield page
    page.close()


@pytest.fixture
def run(rig):
    """Runs a script in a freshly loaded page, and fails the test if the page throws."""
    errors = []

    def note(error):
        errors.append(error)

    rig.on("pageerror", note)
    rig.reload()
    yield lambda script: rig.evaluate(f"async () => {{ {script} }}")
    rig.evaluate("localStorage.clear()")
    rig.remove_listener("pageerror", note)
    assert not errors


@pytest.fixture(scope="module")
def sounds(rig):
    rig.reload()
    names = rig.evaluate("Object.keys(SOUNDS)")
    return dict(zip(names, rig.evaluate("(names) => Promise.all(names.map(measure))", names), strict=True))


def test_no_sound_alone_reaches_the_limiter(sounds):
    assert {name: m["peak"] for name, m in sounds.items() if not 0.1 < m["peak"] <= 0.76} == {}


def test_loudness_is_even(sounds):
    assert {name: m["loudness"] for name, m in sounds.items() if abs(m["loudness"] + 17.5) > 3} == {}


@pytest.mark.parametrize(("edge", "limit"), [("start", 0.02), ("end", 0.01), ("overrun", 0.001)])
def test_no_sound_clicks_or_is_cut_off(sounds, edge, limit):
    assert {name: m[edge] for name, m in sounds.items() if m[edge] > limit} == {}


def test_all_sounds_at_once_do_not_clip(run):
    script = "for (const name in SOUNDS) play(name); return peakOf(await samplesOf(speaker))"
    assert 0.9 < run("mock(0.5);" + READY + script) < 0.98


def test_knocks_and_stirs_stand_apart_and_on_the_beat_at_every_tempo(run):
    calls, time = [], 100
    for tempo in (300, 500, 800):
        for name in ("knock", "knock", "stir", "knock", "knock", "knock", "knock"):
            calls.append((name, time))
            time += tempo * (2 if name == "stir" else 1)
    heard = run(f"""mock({time / 1000}); {READY} await prerender(RATE);
        for (const [name, time] of {json.dumps(calls)}) play(name, speaker.zero + time);
        return onsets()""")
    assert len(heard) == len(calls)
    for (name, time), onset in zip(calls, heard, strict=True):
        assert 0 <= onset - time < (1 if name == "knock" else 50)


@pytest.mark.parametrize("timestamp", ["undefined", "() => ({contextTime: 1e-5, performanceTime: 9000})"])
def test_the_beat_holds_with_a_coarse_clock_and_no_usable_timestamp(run, timestamp):
    heard = run(f"""mock(); {READY} speaker.getOutputTimestamp = {timestamp};
        for (const time of [100, 400, 700]) {{ play('knock', speaker.zero + time); advance(11); }}
        return onsets()""")
    assert heard == pytest.approx([100, 400, 700], abs=1)


def test_a_call_that_starts_late_keeps_its_rhythm(run):
    first, second = run(f"""mock(); {READY}
        for (const time of [-50, 250]) play('knock', performance.now() + time);
        return onsets()""")
    assert second - first == pytest.approx(300, abs=1)


MOO = "play('moo'); play('knock', speaker.zero + 500);"
LOST = {
    "before the first touch": f"startSound(); advance(99); speaker.resume(); {MOO} tap();",
    "muted": f"{READY} setMuted(true); {MOO} setMuted(false);",
    "muted later": f"{READY} play('moo', speaker.zero + 99); setMuted(true); setMuted(false);",
    "quiet": f"{READY} setQuiet(true); {MOO} setQuiet(false);",
    "interrupted": f"{READY} {MOO} speaker.become('interrupted'); {MOO} tap();",
    "hidden": f"{READY} play('moo', speaker.zero + 99); setHidden(true); {MOO} setHidden(false);",
    "device closed": f"{READY} speaker.close(); {MOO} tap();",
    "cancelled": f"{READY} play('moo', speaker.zero + 99)();",
    "long past or no time": f"{READY} play('moo', performance.now() - 500); play('moo', NaN);",
}


@pytest.mark.parametrize("case", LOST)
def test_sound_returns_with_no_backlog(run, case):
    heard = run(f"mock(1); {LOST[case]} play('knock', speaker.zero + 800); return onsets()")
    assert heard == pytest.approx([800], abs=1)


def test_a_device_whose_clock_froze_is_replaced_and_a_healthy_one_is_kept(run):
    assert run(f"""mock(); {READY} const first = speaker;
        tap(); advance(2000); speaker.currentTime = 2; tap();
        const kept = speaker === first;
        advance(2000); tap();
        return [kept, first.state, speaker.state]""") == [True, "closed", "running"]


def test_a_real_click_starts_a_real_device_and_asks_for_playback(run, rig):
    run("""navigator.audioSession = {type: 'auto'};
        window.AudioContext = class extends AudioContext {
            constructor(options) { super(options); window.speaker = this; } };
        startSound()""")
    rig.mouse.click(5, 5)
    rig.wait_for_function("() => window.speaker?.state === 'running'")
    assert run("return navigator.audioSession.type") == "playback"


def test_a_browser_with_no_audio_speech_or_storage_stays_usable(run):
    assert run(f"""for (const name of ['AudioContext', 'speechSynthesis', 'SpeechSynthesisUtterance'])
            delete window[name];
        Storage.prototype.setItem = () => {{ throw new Error('full'); }};
        {READY} play('moo')(); setVolume(0.5); hush();
        return [await settled(say('Hello', 'en')), canSpeak('en'), getVolume()]""") == [True, False, 0.5]


def test_volume_and_mute_are_remembered_and_quiet_is_not(run, rig):
    run("setVolume(7); setVolume(getVolume() / 2); setVolume(NaN); setMuted(true); setQuiet(true)")
    rig.reload()
    assert run(f"""{VOICED} const muted = isMuted(); setMuted(false); say('Hello', 'en');
        return [getVolume(), muted, engine.queue[0].volume]""") == [0.5, True, 0.25]


def test_only_a_plain_local_voice_of_the_language_speaks(run):
    assert run(f"""mock(); {READY}
        engine.load({{lang: 'de-DE', localService: false}}, {{lang: 'en-US', name: 'Bad News'}},
                    {{lang: 'en-GB'}}, {{lang: 'pl_PL'}});
        const skipped = await settled(say('Hallo', 'de'));
        say('Hello', 'en');
        return [skipped, ['de', 'en', 'pl'].map(canSpeak), engine.queue.map((line) => line.voice.name)]
    """) == [True, [False, True, True], ["en-GB"]]


def test_late_voices_are_announced_and_say_only_new_lines(run):
    assert run(f"""mock(); {READY} const seen = [];
        onSoundChange(() => seen.push(canSpeak('en')));
        const skipped = await settled(say('Early', 'en'));
        engine.load({{lang: 'en-GB'}}); say('Late', 'en');
        return [skipped, seen, engine.queue.map((line) => line.text)]""") == [True, [True], ["Late"]]


def test_a_new_line_replaces_the_old_and_outlives_its_late_report(run):
    assert run(f"""{VOICED} const lines = [say('One', 'en')], [old] = engine.queue;
        lines.push(say('Two', 'en'), say('Three', 'en'));
        advance(100); old.onerror();
        return [await Promise.all(lines.map(settled)), engine.queue.map((line) => line.text)]
    """) == [[True, True, False], ["Three"]]


ENDINGS = {
    "it ends": "engine.queue.pop().onend()",
    "it fails": "engine.queue.pop().onerror()",
    "it never reports its end": "advance(2000)",
    "hushed": "hush()",
    "muted": "setMuted(true); say('More', 'en'); advance(100)",
    "hidden": "setHidden(true)",
}


@pytest.mark.parametrize("case", ENDINGS)
def test_a_line_resolves_and_falls_silent_when(run, case):
    assert run(f"""{VOICED} const line = say('Hello', 'en'); advance(1000);
        const early = await settled(line); {ENDINGS[case]};
        return [early, await settled(line), engine.queue.length]""") == [False, True, 0]


def test_a_line_resolves_when_the_engine_throws(run):
    script = "engine.speak = () => { throw new Error('busy'); }; return settled(say('Hello', 'en'))"
    assert run(VOICED + script)


def test_a_touch_screen_unlocks_speech_once_silently_as_the_finger_lifts(run):
    assert run("""mock(); define(navigator, 'maxTouchPoints', 5); engine.load({lang: 'en-GB'}); startSound();
        dispatchEvent(new PointerEvent('pointerdown', {pointerType: 'touch'}));
        say('Too soon', 'en'); tap(); tap();
        return engine.queue.map((line) => [line.text, line.volume])""") == [["", 0]]
