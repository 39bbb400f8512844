{#- Translators: The first of three short lines on scoring a round. You: one player. About 36 characters fit. -#}
{{- _("Run out of chips first? You score {zero}.", zero=game.winner_score) if giant
    else _("Run out of pennies first? You score {zero}.", zero=game.winner_score) -}}
