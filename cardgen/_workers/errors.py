class WorkerDied(Exception):
    """It crashed, or ran out of memory or time, while it had `item`."""

    def __init__(self, item: object) -> None:
        super().__init__("a worker died")
        self.item = item
