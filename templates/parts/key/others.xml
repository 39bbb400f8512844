{#- Translators: The second of three short lines. The others write down one point for each piece that they still hold, and are given nothing. About 36 characters fit. -#}
{{- _("Others score 1 per chip left.") if giant else _("Others score 1 per penny left.") -}}
