"""The command line."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from playwright.sync_api import sync_playwright

from . import at_the_table, filmed, laptop, reviewing, season, tournament  # noqa: F401  they add scenes
from .scenes import SCENES
from .served_club import served_club

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@click.command()
@click.argument("names", nargs=-1)
@click.option("--list", "only_list", is_flag=True, help="Name the pictures, and take none.")
def main(names: tuple[str, ...], only_list: bool) -> None:
    """Write the manual's pictures to docs/pictures: those that are named, or else all."""
    known = [name for scene in SCENES for name in scene.pictures]
    if unknown := set(names) - set(known):
        raise click.UsageError(f"no scene makes {', '.join(sorted(unknown))}")
    if only_list:
        click.echo("\n".join(known))
        return
    installed = next(filter(None, map(shutil.which, BROWSERS)), None)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=installed)
        for scene in SCENES:
            if names and not set(names) & set(scene.pictures):
                continue
            click.echo(" ".join(scene.pictures))
            with TemporaryDirectory() as folder:
                if scene.prepare:
                    scene.prepare(Path(folder))
                with served_club(Path(folder), browser, scene.in_a_hall) as club:
                    scene.take(club)


main()
