"""What the pages share."""

import hashlib
import re
import zlib
from collections.abc import Callable
from urllib.parse import urlsplit

from flask import abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.errors import RefereeError
from referee.match.acts import Act
from referee.match.match import Match
from referee.messages import Message, capitalised, recalled, unstopped
from referee.record.lines import LONGEST_WORDS
from referee.rules.setup import one_line
from referee.store.log import MatchRow, new_id
from referee_vision.packs import taught_packs
from referee_vision.video.sources import is_live
from referee_web.http.guards import is_this_machine
from referee_web.http.languages import language
from referee_web.http.roles import Visitor, match_asked_for, visitor
from referee_web.pages.links import listening
from referee_web.service.club import club
from referee_web.views.match import MatchView


def sentence(words: str) -> str:
    bare = capitalised(unstopped(words))
    # What has no translation keeps its English full stop.
    return Message("{words}.", words=bare) if isinstance(words, Message) else f"{bare}."


def at_the_laptop() -> None:
    if not is_this_machine(request.remote_addr):
        abort(403, Message("A camera can be chosen only on the computer that runs the referee."))


def host_asked_for() -> str:
    return urlsplit(f"//{request.host}").hostname or ""


def encrypted_address() -> str | None:
    """Of this page, if it came over the network in the clear."""
    if request.is_secure or is_this_machine(host_asked_for()) or not listening().tls_port:
        return None
    return listening().address(host_asked_for(), secure=True) + request.path


def chosen_source() -> str | None:
    # Windows' "Copy as path" adds the quotes.
    if source := request.form.get("camera", "").strip().strip('"'):
        at_the_laptop()
    return source or None


def chosen_pack() -> str | None:
    return taught_packs.known(name) if (name := request.form.get("pack")) else None


def within_the_site(path: str | None, otherwise: str) -> str:
    """Where to go next, if a form may send a browser there."""
    return path if path and re.fullmatch(r"/(?:[\w-][\w/?=&#.-]*)?", path, re.ASCII) else otherwise


def reason_given() -> str:
    """What was typed, or else the button that was tapped."""
    why = one_line(request.form.get("typed", "")) or one_line(request.form.get("why", ""))
    if len(why) > LONGEST_WORDS:
        raise RefereeError(Message("a reason may run to {most} characters", most=LONGEST_WORDS))
    return why


def this_act(id_: int, why: str = "") -> Act:
    """The same form, sent again from the same page, is the same act."""
    stored, form = club().log.match(id_), request.form
    by, seen = visitor().author(stored, why), form.get("seen", type=int)
    sent = form.get("entry") or (new_id() if seen is None else [*form.items(multi=True)])
    name = hashlib.sha256(repr((request.path, by.role, sent)).encode()).hexdigest()[:32]
    at = stored.elapsed if stored.camera and is_live(stored.camera) else None
    return Act(name, by, visitor().may_judge(stored), None if seen is None else max(0, seen), at)


def match_page(template: str, match: Match, deal: int | None = None, /, **more: object) -> str:
    camera, stored = club().cameras.of(match.id), club().log.match(match.id)
    stored = stored._replace(reading=stored.reading and recalled(stored.reading))
    return render_template(
        template,
        match=MatchView.of(match, deal),
        camera=camera.status if camera else None,
        stored=stored,
        role=visitor().role_in(stored),
        judges=visitor().may_judge(stored),
        seen=len(match.by_people),
        **more,
    )


def version_of(*state: object) -> str:
    return f"{zlib.crc32(repr(state).encode()):08x}"


def if_changed(version: str, draw: Callable[[], str]) -> ResponseReturnValue:
    """Open pages keep asking again, which holds no thread; most answers are empty.

    Spectators all see the same, so each change is drawn once for those who ask alike.
    """
    if request.args.get("since") == version:
        return "", 204
    if [*request.args] != ["since"] or visitor() != Visitor():
        return draw()
    return club().matches.remembered((request.path, language()), version, draw)


def live_page(
    template: str,
    id_: int,
    more: Callable[[Match], dict[str, object]] = lambda _: {},
    follows: bool = False,
) -> ResponseReturnValue:
    """One that `follows` its table leads on to the next match there."""
    stored, camera = match_asked_for(), club().cameras.of(id_)
    following = _following(stored) if follows else None
    # A count of entries would show when a tap had set off a second, hidden one (P7).
    state = stored, visitor().role_in(stored), following
    version = version_of(state, camera and camera.status)

    def draw() -> str:
        with club().match(id_) as match:
            deal = request.args.get("deal", type=int)
            return match_page(
                template, match, deal, version=version, following=following, **more(match)
            )

    return if_changed(version, draw)


def _following(stored: MatchRow) -> str | None:
    latest = club().log.at_table(stored.at_table) if stored.at_table else None
    moved_on = latest and latest.id != stored.id
    return url_for(request.endpoint or "", id_=latest.id) if latest and moved_on else None
