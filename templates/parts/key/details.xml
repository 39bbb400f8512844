{# Translators: In the short key to the scoring, where room is short: those pieces score for nobody. #}
{{ addition("Chips on the board or in the box don’t count.") if giant else addition("Pennies on the board or in the box don’t count.") }}
{# Translators: Between rounds, the board and the box are emptied, and everyone gets the same number of pieces again. Room is short. You: the whole table. #}
{{ addition("Reset between rounds.") }}
{# Translators: In the short key to the scoring, where room is short. A tiebreaker is an extra round for the tied players. You: the whole table. #}
{{ _("Ties stand, unless you agreed on a tiebreaker round.") }}
{# Translators: Ends the short key to the scoring, where room is short. Giant is the large edition, with poker chips. You: the whole table. #}
{% if not giant %}{{ addition("Playing Giant? Count chips.") }}{% endif %}
