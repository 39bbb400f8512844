{# Translators: A heading: getting ready to play. #}
<h2 class="{{ heading_style|default('') }}">{{ _("Set up") }}</h2>
<ol>
  {# Translators: The first step of setting up. It introduces the board and the box. You: the whole table. #}
  <li>{{ _("Put out one six-sided die and the board: an empty box with a lid that has holes {low} to {six}.", low=1, six=game.drop_hole) }}</li>
  {# Translators: The second step: the pieces that each player starts with. You: the whole table. #}
  <li>{{ _("Take <b>{usual} chips</b> each, or all agree on {one} or {other}.",
           usual=game.pennies, one=game.other_pennies[0], other=game.other_pennies[1]) if giant
    else _("Bring your own <b>{usual} pennies</b> each, or all agree on {one} or {other}.",
           usual=game.pennies, one=game.other_pennies[0], other=game.other_pennies[1]) }}</li>
  {# Translators: The third step. No official rule covers a tie, so that part must stay a suggestion. #}
  <li>{{ _("Everyone rolls once. The highest starts, and play goes clockwise. For a tie, we suggest rolling again.") }}</li>
</ol>
