"""Every kind of change that the studio can make to a game's files."""

from cardgen._app.changes import cards, files, settings

AnyChange = (
    cards.SetValue
    | cards.AddCards
    | cards.DuplicateCard
    | cards.RemoveCard
    | settings.SetSetting
    | files.WriteText
    | files.AddFile
    | files.RemoveFile
)
