"""Every kind of change that the studio can make to a game's files."""

from cardgen._studio.changes import (
    allowances,
    cards,
    columns,
    decks,
    files,
    first_layouts,
    kept_elsewhere,
    layouts,
    redesign,
    rescaling,
    rules,
    setting_names,
    settings,
    translations,
)

AnyChange = (
    cards.SetValue
    | cards.AddCards
    | cards.FinishCard
    | cards.DuplicateCard
    | cards.RemoveCard
    | columns.AddColumn
    | columns.RenameColumn
    | columns.RemoveColumn
    | columns.RequireColumn
    | decks.AddDeck
    | decks.RenameDeck
    | kept_elsewhere.LoadNewerCopy
    | kept_elsewhere.MoveCards
    | translations.AddLanguage
    | translations.SetTranslation
    | translations.SetWord
    | translations.ConfirmTranslation
    | settings.SetSetting
    | settings.AddSymbols
    | setting_names.RenameSetting
    | rules.SaveRule
    | rules.RemoveRule
    | rules.Silence
    | rules.Unsilence
    | layouts.EditLayout
    | layouts.CopyLayout
    | first_layouts.StartLayout
    | redesign.ChangeDesign
    | rescaling.ScaleLayouts
    | allowances.AllowValue
    | files.WriteText
    | files.AddFile
)
