"""Loads fonts, court figures and wallpapers from the Debian packages named in the model card."""

import gzip
import string
from pathlib import Path

import cv2
import numpy as np
import resvg_py
from PIL import Image, ImageDraw, ImageFont

from referee.cards import RANKS, SUIT_SIGNS
from referee_models.drawing.art import Art
from referee_models.drawing.paint import trim
from referee_models.layout import Mask, Picture

# Named one by one, so that a seed means the same scenes whatever else is installed.
_FONTS = (
    "truetype/adf truetype/cmu truetype/crosextra truetype/dejavu truetype/freefont "
    "truetype/lato truetype/liberation truetype/open-sans truetype/paratype truetype/quicksand "
    "truetype/roboto/unhinted truetype/routed-gothic truetype/vollkorn truetype/charis "
    "truetype/ancient-scripts fonts-go opentype/urw-base35 opentype/linux-libertine "
    "opentype/roboto/slab opentype/stix-word opentype/dosis opentype/cabin opentype/b612"
)
_NOT_UPRIGHT = ("ital", "obli", "thin", "hair", "sym", "d0500", "z003", "initial", "keyb", "light")
_SHEETS = "anglo anglo_modern anglo_poker bellot neoclassical paris plastic tigullio"
_PRINT = "BCDEFGHLMNOPRSTUVWXYZ" + string.ascii_lowercase


def load_art(share: Path) -> Art:
    """Whatever of the borrowed art is under `share`, normally /usr/share."""
    art = Art()
    for folder in _FONTS.split():
        for font in sorted((share / "fonts" / folder).glob("*.[ot]tf")):
            if not any(word in font.name.lower() for word in _NOT_UPRIGHT):
                _add_font(art, font)
    for name in _SHEETS.split():
        if (sheet := share / "aisleriot" / "cards" / f"{name}.svgz").exists():
            _add_sheet(art, sheet)
    for wallpaper in sorted((share / "backgrounds" / "mate" / "nature").glob("*.jpg")):
        if (picture := cv2.imread(str(wallpaper))) is not None:
            art.photographs.append(cv2.resize(picture, (1200, 800), interpolation=cv2.INTER_AREA))
    return art


def _add_font(art: Art, path: Path) -> None:
    font = ImageFont.truetype(path, 84)
    if abs(_lean(_letter(font, "H"))) > 0.04:
        return
    missing = _letter(font, "\U000f0999")
    lining = _letter(font, "8").shape[0] > 0.9 * _letter(font, "3").shape[0] and (
        _letter(font, "2").shape[0] > 0.9 * _letter(font, "8").shape[0]
    )
    for letter in (*RANKS, *SUIT_SIGNS.values(), *_PRINT):
        shape = _letter(font, letter)
        outlined = letter in SUIT_SIGNS.values() and shape.mean() < 105
        old_style = letter.isdigit() and not lining
        if shape.any() and not (outlined or old_style or np.array_equal(shape, missing)):
            art.letters.setdefault(letter, []).append(shape)


def _letter(font: ImageFont.FreeTypeFont, text: str) -> Mask:
    page = Image.new("L", (170, 150))
    ImageDraw.Draw(page).text((20, 105), text, 255, font, anchor="ls")
    return trim(np.array(page)).copy()


def _lean(letter: Mask) -> float:
    moments = cv2.moments(letter)
    return moments["mu11"] / moments["mu02"] if moments["mu02"] else 1.0


def _add_sheet(art: Art, path: Path) -> None:
    """A sheet is thirteen columns by five rows, with the courts on the right and a back below."""
    svg = gzip.decompress(path.read_bytes()).decode()
    png = resvg_py.svg_to_bytes(svg_string=svg, width=2600, background="white", dpi=96)
    sheet = np.asarray(cv2.imdecode(np.frombuffer(bytes(png), np.uint8), cv2.IMREAD_COLOR))
    height, width = sheet.shape[0] / 5, sheet.shape[1] / 13

    def middle(row: int, column: int, across: float, down: float) -> Picture:
        top, bottom = round((row + down) * height), round((row + 1 - down) * height)
        left, right = round((column + across) * width), round((column + 1 - across) * width)
        return sheet[top:bottom, left:right].copy()

    # The margins are cut away, or the sheet's own indices would go unlabelled into the scenes.
    art.courts += [middle(row, column, 0.2, 0.1) for row in range(4) for column in (10, 11, 12)]
    art.backs.append(middle(4, 2, 0.07, 0.05))
