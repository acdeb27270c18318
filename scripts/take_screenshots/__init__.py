"""Takes the manual's pictures from the running product, in an invented club.

.venv/bin/python -m scripts.take_screenshots              every picture, into docs/pictures
.venv/bin/python -m scripts.take_screenshots desk.png     only the scenes that make these
.venv/bin/python -m scripts.take_screenshots --list       the pictures' names

To add a picture, name it in the `@scene` of a function and `save` it there. Each scene has a new
club and a server of its own, so any one can be taken alone. A new file of scenes is imported in
`__main__.py`.
"""
