"""What to say about an option that a command does not have."""

from collections.abc import Mapping

import click

from cardgen._core.wording import listed, nearest

_COUNTERPARTS = {
    "--vary": "--sweep",
    "--sweep": "--vary",
    "--output": "--html",
    "-o": "--html",
}
"""What does the same job in the commands that lack the option."""


class ExplainingCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            raise _unknown_option(error.option_name, ctx) from None


def _unknown_option(option: str, ctx: click.Context) -> click.UsageError:
    own, root = _options_of(ctx.command), ctx.find_root().command
    commands: Mapping[str, click.Command] = getattr(root, "commands", {})
    owners = [name for name, command in commands.items() if option in _options_of(command)]
    sentences = [f"`{ctx.command_path}` has no option {option}."]
    if owners:
        sentences.append(f"That belongs to {listed(owners, len(owners))}.")
    if owners and ctx.command is root:
        sentences.append("Put it after the command's name.")
    elif _COUNTERPARTS.get(option) in own:
        sentences.append(f"Here, use {_COUNTERPARTS[option]}.")
    elif not owners and (meant := _likely(option, own)):
        sentences.append(f"Did you mean {meant}?")
    return click.UsageError(" ".join(sentences), ctx)


def _options_of(command: click.Command) -> list[str]:
    return [name for p in command.params if isinstance(p, click.Option) for name in p.opts]


def _likely(option: str, known: list[str]) -> str | None:
    # Without their dashes, which would make any two short names seem alike.
    word, words = option.lstrip("-"), [name[2:] for name in known if name.startswith("--")]
    begun = [each for each in words if len(word) > 2 and each.startswith(word)]
    meant = begun[0] if begun else nearest(word, words, 0.7)
    return meant and f"--{meant}"
