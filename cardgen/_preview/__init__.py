"""The live page of `cardgen preview`."""
