{# A table's number in large type, or its name alone. #}
<column class="table-sign {{ 'game-sign' if sign_is_narrow|default(false) else '' }}">
  {# Translators: A table that players sit at. It stands above a table's number, and heads a column of such numbers. #}
  <p class="table-word">{{ _("Table") }}{{ if_numbered }}</p>
  <p class="table-label">{{ table }}</p>
</column>
