"""simulate, tune and play."""

import click

COMMANDS: tuple[click.Command, ...] = ()
