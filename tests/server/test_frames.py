"""Our framing, against the websockets library's."""

from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from hayloft.server.frames import owed_after, short_text, text_frame


@pytest.mark.parametrize("size", [0, 125, 126, 65535, 65536])
def test_a_message_is_framed_as_the_library_frames_it(size):
    assert text_frame(b"x" * size) == Frame(Opcode.TEXT, b"x" * size).serialize(mask=False)


def test_only_one_whole_short_text_frame_is_read():
    text = b"\0" + "żółw".encode()
    whole = Frame(Opcode.TEXT, text).serialize(mask=True)
    assert short_text(whole) == text
    others = [Frame(Opcode.BINARY, text), Frame(Opcode.TEXT, text, fin=False), Frame(Opcode.TEXT, b"x" * 126)]
    for data in [whole[:-1], whole * 2, text_frame(text), *(each.serialize(mask=True) for each in others)]:
        assert short_text(data) is None


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([0, 1, 125, 126, 300, 70_000]), min_size=1, max_size=5), st.data())
def test_the_end_of_a_frame_is_known_however_the_stream_is_cut(sizes, data):
    frames = [Frame(Opcode.TEXT, b"x" * size).serialize(mask=True) for size in sizes]
    stream, ends = b"".join(frames), list(accumulate(map(len, frames)))
    cuts = sorted(data.draw(st.sets(st.integers(1, len(stream)), max_size=4)) | {len(stream)})
    owed = 0
    for start, cut in zip([0, *cuts], cuts, strict=False):
        if (owed := owed_after(stream[start:cut], owed)) is None:
            assert any(0 < cut - end < 10 for end in [0, *ends])
            break
        assert owed == min(end - cut for end in ends if end >= cut)
