{#- Translators: Which table of players this sheet is for. {table} is a number or a name. About 9 characters fit best. -#}
{{- _("Table {table}", table=table) -}}
