{#- Translators: The game's name. Keep it as it is, unless the game is sold under another name in your language. -#}
{{- _("Penny Drop Giant") if giant else _("Penny Drop") -}}
