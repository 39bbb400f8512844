// The problems that hosts meet most, in the maker's other languages. English has the engine's fuller words.

import { isTranslated, say } from "./words.js";

// These count as calls of `say` for the translators' file.
const WORDINGS = new Map(
  Object.entries({
    no_such_day: _("That is no day in the calendar. Write year-month-day, as in 2027-01-31."),
    sits_alone: _("These will sit alone: {names}"),
    table_too_large: _("A table has {largest} guests, which is more than this sheet has room for."),
    unprintable_names: _("These names are too long, or have a character that cannot be printed: {names}"),
    which_column: _("Which of these is a guest’s name?"),
  }),
);

function _(english) {
  return english;
}

export function inVisitorsWords({ kind, values }) {
  const english = WORDINGS.get(kind);
  return isTranslated(english) ? say(english, values) : null;
}
