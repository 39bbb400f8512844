{% set hand = pennies or game.pennies %}
{# Translators: A heading: getting ready to play. #}
<h2>{{ _("Set up") }}</h2>
<ol>
  {# Translators: The first step of setting up. A picture beside it shows the board and the box. You: the whole table. #}
  <li>{{ _("Set out the game and one six-sided die. Start with the board and the box empty.", low=1, six=game.drop_hole) }}</li>
  <li>
    {# Translators: The second step: the pieces that each player starts with. {count} is from 10 to 12. #}
    {{ ngettext("Give each player <b>{count} poker chip</b>.", "Give each player <b>{count} poker chips</b>.", hand,
                usual=hand, one=game.other_pennies[0], other=game.other_pennies[1]) if giant
    else ngettext("Each player brings <b>{count} penny</b>.", "Each player brings <b>{count} pennies</b>.", hand,
                usual=hand, one=game.other_pennies[0], other=game.other_pennies[1]) }}
    {# Translators: Ends the second step. Everyone must start with the same number. You: the whole table. #}
    {% if not pennies %}{{ addition("Or you can all agree to start with {one} or {other}.", one=game.other_pennies[0], other=game.other_pennies[1]) }}{% endif %}
  </li>
  {# Translators: The third step. Say nothing about a tie, since no official rule covers one. #}
  <li>{{ _("Everyone rolls once. The highest roll goes first, and play moves clockwise.") }}</li>
</ol>
