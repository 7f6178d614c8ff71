"""Photos as the site takes them, without Pillow."""

import io
from random import Random

import pytest
from PIL import Image, PngImagePlugin

from hayloft.classroom import media
from hayloft.protocol.refusal import Refusal

SECRET = "Ada's house"


@pytest.fixture(autouse=True)
def no_pillow(monkeypatch):
    monkeypatch.setattr(media, "_CAN_REDRAW", False)


def photo(form, mode="RGB", size=(60, 40), **more):
    picture = Image.frombytes("RGBA", size, Random(1).randbytes(size[0] * size[1] * 4)).convert(mode)
    exif, notes, file = Image.Exif(), PngImagePlugin.PngInfo(), io.BytesIO()
    exif[270] = SECRET
    notes.add_text("Comment", SECRET)
    picture.save(file, form, exif=exif, comment=SECRET, pnginfo=notes, **more)
    return file.getvalue() + SECRET.encode()


@pytest.mark.parametrize(
    ("form", "mode", "more"),
    [
        ("JPEG", "RGB", {}),
        ("JPEG", "RGB", {"progressive": True}),
        ("JPEG", "L", {"restart_marker_blocks": 2}),
        ("PNG", "RGBA", {}),
        ("PNG", "P", {}),
    ],
)
def test_only_the_pixels_are_kept(form, mode, more):
    sent = photo(form, mode, **more)
    kind, kept = media.admit(sent)
    assert sent.count(SECRET.encode()) == 3 and SECRET.encode() not in kept
    assert kind == f"image/{form.lower()}"
    before, after = (Image.open(io.BytesIO(each)).convert("RGBA").tobytes() for each in (sent, kept))
    assert before == after


@pytest.mark.parametrize("form", ["JPEG", "PNG"])
def test_a_photo_that_is_large_or_cut_short_is_refused(form):
    with pytest.raises(Refusal, match="at most 768 pixels"):
        media.admit(photo(form, size=(2, media.PHOTO_SIDE + 1)))
    whole = photo(form).removesuffix(SECRET.encode())
    for length in (0, 9, 30, 200, len(whole) // 2, len(whole) - 1):
        with pytest.raises(Refusal, match="damaged"):
            media.admit(whole[:length])
