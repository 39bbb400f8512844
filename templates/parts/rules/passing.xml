{# Translators: A heading: the choice after a safe roll. You: one player. #}
<h2>{{ _("After a safe roll") }}</h2>
{# Translators: The choice after a safe roll. It explains the word for passing. #}
<p>{{ _("<b>Roll again</b> if you feel lucky, or <b>pass</b> to end your turn. When you pass, leave the chips on the board for the next player.") if giant
 else _("<b>Roll again</b> if you feel lucky, or <b>pass</b> to end your turn. When you pass, leave the pennies on the board for the next player.") }}</p>
