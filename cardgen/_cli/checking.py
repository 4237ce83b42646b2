"""validate."""

from dataclasses import asdict

import click

from cardgen._app.head_start import expect_faces, read_early
from cardgen._app.requests import Loader
from cardgen._app.validating import ValidateRequest, Validation, validate_game
from cardgen._cli.common import CardgenCommand
from cardgen._cli.findings_view import counts_in_words, show_findings
from cardgen._cli.options import games_argument, json_option, loader_players, loads_games, takes
from cardgen._cli.output import echo_json, plain, print_table, progress_bar
from cardgen._cli.summaries import game_summary
from cardgen._core.findings import Finding, OptionError


@click.command(cls=CardgenCommand)
@games_argument
@takes(ValidateRequest)
@click.option("--rules", "show_rules", is_flag=True, help="Show every rule with its figures.")
@click.option("--each", is_flag=True, help="Show every card's finding, not one for each cause.")
@click.option("--github", is_flag=True, help="Also write annotations for GitHub Actions.")
@json_option
@loader_players
@loads_games
def validate_command(
    games: tuple[str, ...],
    loader: Loader,
    request: ValidateRequest,
    show_rules: bool,
    each: bool,
    github: bool,
    as_json: bool,
) -> None:
    """Check a game's files, rules, economy, text and laid-out cards.

    \b
    Example:
      cardgen validate shopgifting-kinder --strict --rules
    """
    if github and as_json:
        raise OptionError("Choose --github or --json: both write to standard output.")
    results: list[Validation] = []
    for game in read_early(lambda: loader.each(games), "cardgen._app.games"):
        expect_faces(game, use_cache=False)
        with progress_bar() as progress:
            report = validate_game(game, request, progress)
        results.append(report)
        if as_json:
            continue
        if show_rules:
            rows = ([v.name, "holds" if v.passed else "FAILS", v.figures] for v in report.verdicts)
            print_table(game.title, ["rule", "result", "figures"], rows)
        show_findings(report.findings, notes=True, each=each)
        *guesses, heading = (
            game_summary(game, report.printed_counts, after_notes=True)
            if game.decks
            else [f"{game.title}:"]
        )
        for line in (*guesses, f"{heading} {counts_in_words(report.findings).capitalize()}."):
            click.echo(plain(line), err=True)
    findings = [finding for report in results for finding in report.findings]
    if as_json:
        rules = {"rules": [asdict(verdict) for report in results for verdict in report.verdicts]}
        echo_json({"findings": [f.as_json() for f in findings]} | (rules if show_rules else {}))
    for finding in findings if github else ():
        click.echo(_annotation(finding))
    if not all(report.passed for report in results):
        raise click.exceptions.Exit(1)


def _annotation(finding: Finding) -> str:
    def escaped(text: str, also: str = "") -> str:
        return "".join(f"%{ord(c):02X}" if c in "%\r\n" + also else c for c in text)

    file = finding.file and finding.file.replace("\\", "/")
    properties = {"file": file, "line": finding.line, "title": finding.code}
    given = ",".join(
        f"{key}={escaped(str(value), ':,')}" for key, value in properties.items() if value
    )
    card = f" (card {finding.card})" if finding.card else ""
    message = "\n".join(filter(None, (finding.message + card, finding.hint)))
    return f"::{finding.severity.replace('note', 'notice')} {given}::{escaped(message)}"
