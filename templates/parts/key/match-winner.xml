{#- Translators: The third of three short lines. {count} is from 1 to 7, and usually 5. -#}
{{- ngettext("After {count} round, <b>the lowest total wins</b>.", "After {count} rounds, <b>the lowest total wins</b>.", rounds, rounds=rounds) -}}
