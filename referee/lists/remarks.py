"""Tells the talk in a chat from the names in it."""

import re

from referee.lists.headings import vocabulary, words_in
from referee.messages import Message

A_REMARK = Message("it reads like a remark")
_MOST_WORDS = 5  # in a player's name
_SIGNS = re.compile(r"[!?]|:$|\d[/:]\d|https?:|\d ?[ap]m\b|\d(?:st|nd|rd|th)\b|^<.*>$")
# None of these is a common name, as Will and May are.
_TALK = vocabulary(
    "hi hello hey dear morning afternoon evening greetings namaste everyone everybody guys "
    "folks thanks thank thx cheers regards welcome congrats congratulations luck sorry please pls "
    "plz kindly ok okay yes noted see you your we our us they there here this that is are was be "
    "been have has not for from at to if when what who how let send add bring pay reply join "
    "joined added left changed deleted omitted message messages provided served included "
    "available starts start closes entry entries fee fees prize prizes venue tea snacks lunch "
    "supper dinner refreshments drinks tournament today tonight tomorrow yesterday "
    "monday tuesday wednesday thursday friday saturday sunday dhanyavad shukriya "
    "ধন্যবাদ নমস্কার সবাই সবাইকে শুভেচ্ছা শুভ দয়া করুন দিন হবে থাকবে আছে চা আজ আগামীকাল "
    "धन्यवाद नमस्ते नमस्कार शुक्रिया सभी सबको कृपया है हैं होगा मिलेगा चाय आज कल"
)
_ABOUT_THE_EVENT = vocabulary(
    "venue where when date day time start starts place address location hall fee fees cost prize "
    "prizes format rules note notes nb ps rsvp contact contacts phone cell mobile email organiser "
    "organisers organizer organizers host hosts director referee deadline closing closes food "
    "refreshments sponsor sponsors winners champions subject from regards thanks "
    "স্থান তারিখ সময় যোগাযোগ চাঁদা পুরস্কার ফোন स्थान जगह तारीख़ तारीख दिनांक समय संपर्क शुल्क इनाम"
)
_FILLERS = vocabulary("entry entries the of and by person no number last year s first st reg")
_ABOUT_THE_LIST = vocabulary(
    "entries entered teams pairs players names list far confirmed registered playing তালিকা सूची"
)
_ASKING = re.compile(
    r"^(?:(?:hi|hello|hey)(?: all)?\W+)?(?:(?:please|pls|plz|kindly)\W+)?"
    r"(?:(?:add|enter|count|register|put down|put|sign up) )?",
    re.IGNORECASE,
)
_THANKING = re.compile(
    r"(?:[ ,.]+(?:please|pls|plz|thanks|thank you|thx|too|also|as well|(?:are |is )?in|down"
    r"|will (?:play|come)|(?:are|is) (?:playing|coming)))+[ .!]*$",
    re.IGNORECASE,
)
_PARTICLES = vocabulary("van von der den de du da di la le bin binti al el ul ud")


def reads_like_a_remark(name: str) -> bool:
    bare = re.sub(r"\s*\(.*\)", "", name)
    return bool(_SIGNS.search(bare) or len(bare.split()) > _MOST_WORDS or words_in(bare) & _TALK)


def count_small_words(text: str) -> int:
    """Those with no capital, of which a sentence has more than a name has."""
    words = re.sub(r"\s*\(.*?\)", "", text).split()
    return sum(word.islower() and word not in _PARTICLES for word in words)


def is_about_the_event(label: str) -> bool:
    """Such as the "Venue" of "Venue: the hall"."""
    words = words_in(label)
    return bool(words & _ABOUT_THE_EVENT) and words <= _ABOUT_THE_EVENT | _FILLERS


def is_about_the_list(label: str) -> bool:
    """Such as "Entries so far"."""
    words = words_in(label)
    return bool(words & _ABOUT_THE_LIST) and words <= _ABOUT_THE_LIST | _TALK | {"so", "the"}


def without_courtesies(line: str) -> str:
    """
    >>> without_courtesies("Please add Roy and Mala, thanks")
    'Roy and Mala'
    """
    return _THANKING.sub("", _ASKING.sub("", line))
