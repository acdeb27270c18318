"""The manual, as the product serves it."""

import re
from html import unescape
from urllib.parse import urldefrag, urljoin

from referee_web.views.manual import CONTENTS, page_names


def test_every_page_and_picture_is_reached_from_the_contents_with_no_internet(app):
    client = app.test_client()
    bodies, to_visit, anchors = {}, ["/help/"], set()
    while to_visit:
        path = to_visit.pop()
        if path in bodies:
            continue
        answer = client.get(path)
        assert (answer.status_code, path[:6]) == (200, "/help/"), path
        is_a_page = answer.mimetype == "text/html"
        bodies[path] = answer.text.partition("<article")[2] if is_a_page else ""
        answer.close()
        for link in re.findall(r'<(?:a|img) [^>]*?(?:href|src)="([^"]*)"', bodies[path]):
            target, anchor = urldefrag(urljoin(path, unescape(link)))
            to_visit.append(target)
            anchors.add((target, anchor))
    assert {f"/help/{name}" for name in page_names() - {CONTENTS}} <= bodies.keys()
    assert [(to, at) for to, at in anchors if at and f'id="{at}"' not in bodies[to]] == []
    assert any(path.endswith((".png", ".jpg")) for path in bodies)


def test_it_serves_nothing_but_the_manual(app):
    for path in ("nothing", "../README", "../web/referee_web/static/icon.svg", "table.md"):
        assert app.test_client().get(f"/help/{path}").status_code == 404
