{# Translators: The aim of the game, in large type. It must say what runs out. You: one player. #}
<p class="aim">{{ _("Be the first to run out of chips.") if giant else _("Be the first to run out of pennies.") }}</p>
{# Translators: Follows the aim. The number of players is only a recommendation. #}
<p class="even">{{ _("Push your luck, but know when to stop. Best with {fewest} to {most} players.",
        fewest=game.fewest_players, most=game.most_players) }}</p>
