{#- Translators: How many pieces each player starts with, when the host has chosen. {count} is from 10 to 12. -#}
{{- ngettext("{count} chip each", "{count} chips each", pennies) if giant
    else ngettext("{count} penny each", "{count} pennies each", pennies) -}}
