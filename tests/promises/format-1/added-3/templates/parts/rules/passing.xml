{# Translators: A heading: the choice after a safe roll. You: one player. #}
<h2 class="{{ heading_style|default('') }}">{{ _("After a safe roll") }}</h2>
{# Translators: The choice after a safe roll. It explains the word for passing. #}
<p>{{ _("<b>Roll again</b> if you dare, or <b>pass</b> to end your turn. If you pass, the chips stay in their holes for the next player to face.") if giant
 else _("<b>Roll again</b> if you dare, or <b>pass</b> to end your turn. If you pass, the pennies stay in their holes for the next player to face.") }}</p>
