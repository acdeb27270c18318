"""The `referee` command. Each package offers its own commands, loaded only when called."""

import io
import sys
from importlib.metadata import entry_points
from typing import Any

import click

from referee.errors import RefereeError

BAD_INPUT = 2  # the exit status when a file or an argument could not be used
_COMMANDS = "referee.commands"


def complain(problem: object) -> None:
    click.echo(f"referee: {problem}", err=True)


def explain(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return str(error)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(entry_points(group=_COMMANDS).names)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return next((found.load() for found in entry_points(group=_COMMANDS, name=cmd_name)), None)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly when the reader of a pipe has had enough
        except (RefereeError, OSError) as error:
            complain(explain(error))
        except ImportError as error:
            if "libGL" not in str(error) and "libg" not in str(error):
                raise
            complain(f"OpenCV cannot start ({error}); install libgl1 and libglib2.0-0")
        raise click.exceptions.Exit(BAD_INPUT)


@click.group(cls=_Commands)
@click.version_option(package_name="card-table-referee")
def main() -> None:
    """A camera referee and scoreboard for Twenty-Nine and Thunee."""
    # Records are UTF-8, and a redirected Windows console would otherwise choke on a suit sign.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
