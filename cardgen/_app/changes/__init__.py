"""Every kind of change that the studio can make to a game's files."""

from cardgen._app.changes import cards, files, first_layouts, layouts, redesign, rules, settings

AnyChange = (
    cards.SetValue
    | cards.AddCards
    | cards.DuplicateCard
    | cards.RemoveCard
    | settings.SetSetting
    | settings.RenameSetting
    | rules.SaveRule
    | rules.RemoveRule
    | rules.Silence
    | rules.Unsilence
    | layouts.EditLayout
    | layouts.CopyLayout
    | first_layouts.StartLayout
    | redesign.ChangeDesign
    | files.WriteText
    | files.AddFile
    | files.RemoveFile
)
