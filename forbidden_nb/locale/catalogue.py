"""Looks messages up with gettext. The English text is each message's id."""

import gettext

_translations = gettext.NullTranslations()


def _(message: str) -> str:
    """The message in the current language."""
    return _translations.gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    """The form of a message that suits a count, in the current language."""
    return _translations.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a message for the catalogue now, to be translated when it is shown."""
    return message
