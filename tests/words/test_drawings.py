"""Hayloft's own pictures are served from the page's origin, so each must be plain shapes and no more."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

WEB = Path(__file__).parents[2] / "web"
DRAWINGS = sorted((WEB / "drawings").glob("[!.]*"))
LARGEST_FILE = 4096
SVG = "{http://www.w3.org/2000/svg}"
SHAPES = {SVG + name for name in ("g", "path", "rect", "circle", "ellipse")}
COLOUR = r"none|#[0-9a-f]{3}|#[0-9a-f]{6}"
ATTRIBUTES = {
    **dict.fromkeys(("x", "y", "cx", "cy"), r"-?\d*\.?\d+"),
    **dict.fromkeys(("r", "rx", "ry", "width", "height", "stroke-width"), r"\d*\.?\d+"),
    "fill": COLOUR,
    "stroke": COLOUR,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    "viewBox": "0 0 32 32",
    "d": r"M[-\d. MLHVCSQTAZmlhvcsqtaz]+",
    "transform": r"((rotate|translate|scale|matrix)\([-\d. ]+\) ?)+",
}


def faults(text):
    root = ElementTree.fromstring(text)
    found = ["a declaration or a comment"] if re.search(r"<[!?]", text) else []
    if len(text) > LARGEST_FILE:
        found.append("too large")
    if root.tag != SVG + "svg" or "viewBox" not in root.attrib or not len(root):
        found.append("not a picture")
    if "".join(root.itertext()).strip():
        found.append("text")
    found += [shape.tag for shape in root.iterfind(".//*") if shape.tag not in SHAPES]
    for element in root.iter():
        for name, value in element.items():
            if name not in ATTRIBUTES or not re.fullmatch(ATTRIBUTES[name], value):
                found.append(f"{name}={value}")
    return found


def test_every_drawing_is_a_small_file_of_plain_shapes():
    found = {file.name: faults(file.read_text("ascii")) for file in DRAWINGS}
    assert found
    assert {name: each for name, each in found.items() if each} == {}


def test_no_drawing_takes_the_name_of_an_emoji():
    emoji = json.loads((WEB / "node_modules/@iconify-json/fluent-emoji-flat/icons.json").read_bytes())
    assert {file.stem for file in DRAWINGS} & {*emoji["icons"], *emoji["aliases"]} == set()
    assert [file.name for file in DRAWINGS if not re.fullmatch(r"[a-z]+(-[a-z]+)*\.svg", file.name)] == []


@pytest.mark.parametrize(
    "body",
    [
        "",
        "<script/>",
        "<g>a word</g>",
        '<circle r="1" onclick="go()"/>',
        '<circle r="1" fill="url(other.svg#paint)"/>',
        '<circle r="1"/>' * 300,
    ],
    ids=["empty", "script", "text", "handler", "link", "large"],
)
def test_anything_else_is_a_fault(body):
    assert faults(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">{body}</svg>')
