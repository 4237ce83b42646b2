"""What the studio's command can be asked for."""

from cardgen._core.options import Request, option, switch


class PreviewRequest(Request):
    port: int | None = option(
        "The port to serve the page on. By default that of the last time, if it is free.",
        "N",
        "whole",
        least=0,
        most=65535,
    )
    no_open: bool = switch("Print the address, and open no browser.")


class StudioRequest(Request):
    page: PreviewRequest = PreviewRequest()
    quit: bool = switch("Stop the studio that is running.")
