{# Translators: A heading. #}
<h2>{{ _("Winning the round") }}</h2>
<p>
  {# Translators: How a round is won, and how the next one starts. You: one player, but the whole table in the last sentence. #}
  {{ _("If you play your last chip on a safe roll, <b>you win right away</b>. To play again, empty the board and the box, and give everyone the same number of chips.", six=game.drop_hole) if giant
else _("If you play your last penny on a safe roll, <b>you win right away</b>. To play again, empty the board and the box, and give everyone the same number of pennies.", six=game.drop_hole) }}
</p>
