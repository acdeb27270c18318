"""Loads fonts, packs and photographs from the Debian packages named in the model card."""

import gzip
import string
from itertools import product
from pathlib import Path

import cv2
import numpy as np
import resvg_py
from PIL import Image, ImageDraw, ImageFont

from referee.cards import RANKS, SUIT_SIGNS, Card
from referee.errors import RefereeError
from referee_models.drawing.art import Art, Sheet
from referee_models.drawing.faces import LENGTH
from referee_models.drawing.paint import trim
from referee_models.layout import Mask, Picture

# Named one by one, so that a seed means the same scenes whatever else is installed.
_FONTS = (
    "truetype/adf truetype/cmu truetype/crosextra truetype/dejavu truetype/freefont "
    "truetype/lato truetype/liberation truetype/open-sans truetype/paratype truetype/quicksand "
    "truetype/roboto/unhinted truetype/routed-gothic truetype/vollkorn truetype/charis "
    "truetype/ancient-scripts fonts-go opentype/urw-base35 opentype/linux-libertine "
    "opentype/roboto/slab opentype/stix-word opentype/dosis opentype/b612 opentype/bebas-neue "
    "opentype/league-spartan truetype/fonts-oldstandard opentype/yanone-kaffeesatz "
    "truetype/clear-sans truetype/roadgeek truetype/opendin truetype/play opentype/courier-prime"
)
_NOT_UPRIGHT = ("ital", "obli", "thin", "hair", "sym", "d0500", "z003", "initial", "keyb", "light")
_PACKS = "anglo anglo_modern anglo_poker bellot dondorf paris plastic"
_COURTS_ONLY = "ancient_french guyenne-classic lattmann rheinland tarocco"  # other indices
_STILL_LIFES = (
    "aloeL.jpg blox.jpg board.jpg box_in_scene.png building.jpg fruits.jpg graf1.png home.jpg "
    "imageTextN.png left01.jpg leuvenA.jpg notes.png rubberwhale1.png smarties.png stuff.jpg "
    "sudoku.png"
)
_PRINT = "1BCDEFGHLMNOPRSTUVWXYZ" + string.ascii_lowercase

_PHOTOGRAPH_HEIGHT = 800  # the most pixels
_MOST_LEAN = 0.04  # the slope of an upright letter
_SOLID_SIGN = 105  # the mean of a suit sign's mask, below which it is only an outline
_AS_TALL = 0.9  # of another figure's height

# Never trained on, so that they measure packs that the networks have not seen.
UNSEEN_FONTS = ("opentype/cabin", "opentype/cantarell", "truetype/karla", "truetype/gentium-basic")
UNSEEN_PACKS = ("atlasnye", "neoclassical", "orell", "tigullio")
UNUSUAL_PACKS = ("berlin", "slavic_costumes", "neoclassical_4_color")


def load_art(share: Path) -> Art:
    """Whatever of the training art is under `share`, normally /usr/share."""
    art = Art()
    for folder in _FONTS.split():
        add_fonts(art, share, folder)
    for name in f"{_PACKS} {_COURTS_ONLY}".split():
        add_pack(art, share, name, whole=name in _PACKS.split())
    files = sorted((share / "backgrounds/mate/nature").glob("*.jpg"))
    files += [share / "doc/opencv-doc/examples/data" / name for name in _STILL_LIFES.split()]
    for file in files:
        if file.exists() and (picture := cv2.imread(str(file))) is not None:
            scale = min(1, _PHOTOGRAPH_HEIGHT / picture.shape[0])
            small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            art.photographs.append(small)
    return art


def unseen_art(share: Path) -> list[Art]:
    """One pack's worth for each held-out pack and font."""
    arts = [Art(font_share=1) for _ in (*UNSEEN_PACKS, *UNSEEN_FONTS)]
    for art, name in zip(arts, (*UNSEEN_PACKS, *UNSEEN_FONTS), strict=True):
        if name in UNSEEN_PACKS:
            add_pack(art, share, name)
        else:
            add_fonts(art, share, name)
        if not (art.sheets or art.letters):
            raise RefereeError(f"{name} is not under {share}; the model card lists the packages")
    return arts


def add_fonts(art: Art, share: Path, folder: str) -> None:
    for font in sorted((share / "fonts" / folder).glob("*.[ot]tf")):
        if not any(word in font.name.lower() for word in _NOT_UPRIGHT):
            _add_font(art, font)


def _add_font(art: Art, path: Path) -> None:
    font = ImageFont.truetype(path, 84)
    if abs(_lean(_letter(font, "H"))) > _MOST_LEAN:
        return
    missing = _letter(font, "\U000f0999")
    two, three, eight = (_letter(font, figure).shape[0] for figure in "238")
    lining = eight > _AS_TALL * three and two > _AS_TALL * eight  # its figures are of one height
    for letter in (*RANKS, *SUIT_SIGNS.values(), *_PRINT):
        shape = _letter(font, letter)
        outlined = letter in SUIT_SIGNS.values() and shape.mean() < _SOLID_SIGN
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


def add_pack(art: Art, share: Path, name: str, whole: bool = True) -> None:
    """A sheet is thirteen columns by five rows, with the courts on the right and a back below."""
    path = share / "aisleriot" / "cards" / f"{name}.svgz"
    if not path.exists():
        return
    svg = gzip.decompress(path.read_bytes()).decode()
    png = resvg_py.svg_to_bytes(svg_string=svg, width=3900, background="white", dpi=96)
    sheet = np.asarray(cv2.imdecode(np.frombuffer(bytes(png), np.uint8), cv2.IMREAD_COLOR))
    height, width = sheet.shape[0] / 5, sheet.shape[1] / 13

    def middle(row: int, column: int, across: float, down: float) -> Picture:
        top, bottom = round((row + down) * height), round((row + 1 - down) * height)
        left, right = round((column + across) * width), round((column + 1 - across) * width)
        return sheet[top:bottom, left:right].copy()

    def face(row: int, column: int) -> Picture:
        size = 2 * round(LENGTH * width / height / 2), LENGTH
        # These are drawn for screens, with less margin than a guillotine needs.
        printed = middle(row, column, 0.02, 0.014)
        paper = np.median(middle(2, 0, 0, 0), (0, 1)).tolist()
        for corner in product((0, printed.shape[1]), (0, printed.shape[0])):
            cv2.circle(printed, corner, 13, paper, -1)
        printed = cv2.copyMakeBorder(printed, 9, 9, 7, 7, cv2.BORDER_CONSTANT, value=paper)
        return cv2.resize(printed, size, interpolation=cv2.INTER_AREA)

    if whole:
        faces: Sheet = {
            Card(rank, suit): face(row, column)
            for row, suit in enumerate("CDHS")
            for column, rank in enumerate(("A", *map(str, range(2, 11)), "J", "Q", "K"))
        }
        art.sheets[name] = faces
    # The margins are cut away, or the sheet's own indices would go unlabelled into the scenes.
    art.courts += [middle(row, column, 0.2, 0.1) for row in range(4) for column in (10, 11, 12)]
    art.backs.append(middle(4, 2, 0.07, 0.05))
