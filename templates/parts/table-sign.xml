{# A table's number in large type, or its name alone. #}
<column class="table-sign">
  {# Translators: A table that players sit at. It stands above a table's number, and heads a column of such numbers. #}
  <p class="table-word">{{ _("Table") }}{{ if_numbered }}</p>
  <p class="table-label">{{ table }}</p>
</column>
