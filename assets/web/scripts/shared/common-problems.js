// The problems that hosts meet most, in the maker's other languages. English has the engine's fuller words.

import { isTranslated, say, translatable } from "./words.js";

const WORDINGS = new Map(
  Object.entries({
    no_such_day: translatable("That is no day in the calendar. Write year-month-day, as in 2027-01-31."),
    sits_alone: translatable("These will sit alone: {names}"),
    table_too_large: translatable("A table has {largest} guests, which is more than this sheet has room for."),
    unprintable_names: translatable("These names are too long, or have a character that cannot be printed: {names}"),
    which_column: translatable("Which of these is a guest’s name?"),
  }),
);

export function inVisitorsWords({ kind, values }) {
  const english = WORDINGS.get(kind);
  return isTranslated(english) ? say(english, values) : null;
}
