{# Translators: A heading: the choice after a safe roll. You: one player. #}
<h2 class="{{ heading_style|default('') }}">{{ _("Roll again or pass?") }}</h2>
{# Translators: What each choice leaves for the next player. #}
<p>{{ _("After a safe roll, you choose. Pass, and the next player faces the board just as you left it. Get caught, and they face empty holes; the box keeps its chips until the round is over.") if giant
 else _("After a safe roll, you choose. Pass, and the next player faces the board just as you left it. Get caught, and they face empty holes; the box keeps its pennies until the round is over.") }}</p>
